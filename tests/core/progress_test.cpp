#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/task.hpp"
#include "tests/support/folders.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace bramble {
namespace {

bool refuse(const ProgressReport&) {
    return false;
}

TEST(Progress, AnInnerLoopIsPartOfOneStepOfTheOuter) {
    std::vector<float> shares;
    const ProgressListener listener([&](const ProgressReport& report) {
        EXPECT_EQ(report.what, "Outer");
        shares.push_back(report.share.value_or(-1));
        return true;
    });
    const std::vector<std::vector<int>> lists{{1, 2}, {3, 4, 5, 6}};
    int sum = 0;
    for (const std::vector<int>& list : reported("Outer", lists))
        for (const int number : reported("Inner", list))
            sum += number;
    EXPECT_EQ(sum, 21);
    EXPECT_THAT(shares, testing::ElementsAre(0.25, 0.5, 0.5, 0.625, 0.75, 0.875, 1, 1));
}

TEST(Progress, ALongLoopReportsOftenButNotAtEachStep) {
    int reports = 0;
    const ProgressListener listener([&](const ProgressReport&) { return ++reports > 0; });
    Progress progress("Counting", 1'000'000);
    for (int step = 0; step < 1'000'000; ++step)
        progress.advance();
    EXPECT_THAT(reports, testing::AllOf(testing::Gt(1000), testing::Le(1024)));
}

TEST(Progress, PhasesSpeakForTheLoopsInsideThem) {
    ProgressReport last;
    const ProgressListener listener([&](const ProgressReport& report) { return last = report, true; });
    Phases phases("First");
    phases.begin("Second", 0.25F);
    phases.count = 7;
    Progress("A loop", 2).advance();
    EXPECT_EQ(last.what, "Second");
    EXPECT_EQ(last.share, 0.25F);
    EXPECT_EQ(last.count, 7U);
}

TEST(Task, TellsHowFarItIsAndStopsWhenCancelled) {
    std::promise<void> half_way;
    Task<void> task([&] {
        Progress progress("Counting", 2);
        progress.advance();
        half_way.set_value();
        for (;;)
            report_progress();
    });
    half_way.get_future().wait();
    EXPECT_EQ(task.progress().what, "Counting");
    EXPECT_EQ(task.progress().share, 0.5F);
    EXPECT_FALSE(task.is_over());
    task.cancel();
    EXPECT_THROW(task.take(), Cancelled);
    EXPECT_EQ(Task<int>([] { return 3; }).take(), 3);
}

TEST(Progress, OnlyWorkThatAllowsItIsCancelled) {
    const ProgressListener listener(refuse);
    EXPECT_NO_THROW(report_progress());
    {
        const Cancellable cancellable;
        std::thread([] { EXPECT_NO_THROW(report_progress()); }).join();
        EXPECT_THROW(report_progress(), Cancelled);
        EXPECT_NO_THROW(report_progress()) << "what cleans up must run to its end";
    }
    const Cancellable cancellable;
    {
        const Cancellable inner;
        forbid_cancelling();
    }
    EXPECT_NO_THROW(report_progress());
}

TEST(Progress, ACancelInsideAnIndivisibleChangeComesAfterIt) {
    bool goes_on = false;
    const ProgressListener listener([&](const ProgressReport&) { return std::exchange(goes_on, true); });
    const Cancellable cancellable;
    {
        const Indivisible whole;
        EXPECT_NO_THROW(report_progress());
    }
    EXPECT_THROW(report_progress(), Cancelled);
}

TEST(Progress, ACallThatCannotReportIsReportedFor) {
    std::atomic<bool> heard = false;
    const ProgressListener listener([&](const ProgressReport&) { return heard = true; });
    const auto wait_to_be_heard_and_fail = [&] {
        while (!heard)
            std::this_thread::yield();
        throw Error("it failed");
    };
    EXPECT_THROW(report_during(1 << 30, wait_to_be_heard_and_fail), Error);
}

TEST(Progress, ACancelledWriteLeavesTheOldFileAndAFinishedOneCannotBeCancelled) {
    const test::ScratchFolder folder;
    const Path path = folder.write("a.txt", "old");
    {
        const ProgressListener listener(refuse);
        const Cancellable cancellable;
        EXPECT_THROW(write_file(path, "new"), Cancelled);
    }
    EXPECT_EQ(read_file(path), "old");

    const Cancellable cancellable;
    write_file(path, "new");
    const ProgressListener listener(refuse);
    EXPECT_EQ(read_file(path), "new");
}

} // namespace
} // namespace bramble
