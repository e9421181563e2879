// A kill or a refusal by the disk, at each file operation of a step across files.

#include "tests/safety/author.hpp"

#include <gmock/gmock.h>

#include <filesystem>

namespace bramble::editor {
namespace {

using test::contents_of;
using test::mentions;
using testing::AnyOf;
using testing::IsEmpty;

enum class Work { Move, MoveAway, MoveSound, Undo, Redo, Delete, UndoDelete, SaveRename };

class Interrupting : public Author, public testing::WithParamInterface<Work> {
protected:
    Interrupting() { original.copy(folder.path(), "game"); }

    /// Starts again from the sample game, with an unsaved mark in the town, and does what comes before the work.
    void prepare() {
        running.reset();
        for (const Path& place : {folder.path(), state.path()})
            std::filesystem::remove_all(place);
        folder.copy(original / "game", ".");
        running.emplace();
        if (GetParam() != Work::SaveRename)
            mark(town, "mine");
        if (GetParam() == Work::Undo || GetParam() == Work::Redo)
            move_project_file(app(), game, cave, folder / "deep/cave.tmx");
        if (GetParam() == Work::Redo)
            undo();
        if (GetParam() == Work::UndoDelete)
            delete_file(app(), game, spare);
        if (GetParam() == Work::SaveRename)
            rename(app(), game, {FieldKind::Item, "key"}, "key 1");
    }

    void work() {
        switch (GetParam()) {
        case Work::Move:
            return move_project_file(app(), game, cave, folder / "maps/grotto.tmx");
        case Work::MoveAway:
            return move_project_file(app(), game, town, folder / "a/b/town.tmj");
        case Work::MoveSound:
            return move_project_file(app(), game, folder / "sounds/bell.ogg", folder / "bell.ogg");
        case Work::Undo:
        case Work::UndoDelete:
            return travel(app(), -1);
        case Work::Redo:
            return travel(app(), 1);
        case Work::Delete:
            return delete_file(app(), game, spare);
        case Work::SaveRename:
            return save_all(app());
        }
    }

    void SetUp() override {
        prepare();
        before = contents_of(folder.path());
        work();
        after = contents_of(folder.path());
        ASSERT_NE(before, after);
    }

    const Path spare = folder / "maps/spare.tmj";
    test::ScratchFolder original;
    std::map<Path, std::string> before;
    std::map<Path, std::string> after;
};

TEST_P(Interrupting, ByAKillLeavesItDoneOrNotWhateverIsAnswered) {
    int operations = 0;
    for (; prepare(), killed_in(operations / 2, [&] { work(); }); ++operations) {
        SCOPED_TRACE(operations);
        ASSERT_THAT(missing_on_disk(), IsEmpty());
        start_up(app());
        const bool recovers = operations % 2 == 0;
        if (!app().requests.empty())
            answer(recovers ? "Recover" : "Discard them");
        ASSERT_THAT(contents_of(folder.path()), AnyOf(before, after));
        save_all(app());
        ASSERT_THAT(app().requests, IsEmpty());
        ASSERT_THAT(missing_on_disk(), IsEmpty());
        ASSERT_EQ(names_on_disk("key").size(), 1);
        ASSERT_EQ(marks_on_disk("mine").size(), recovers && GetParam() != Work::SaveRename ? 1 : 0);
    }
    EXPECT_GE(operations, 4);
}

TEST_P(Interrupting, ByARefusalChangesNothingAndItCanBeTriedAgain) {
    for (int operations = 0;; ++operations) {
        SCOPED_TRACE(operations);
        prepare();
        app().workspace.journal().wait();
        bool done = false;
        {
            const test::FailingDisk disk(test::Fault::Refusal, operations);
            done = attempt(app(), [&] { work(); });
            if (!test::FailingDisk::has_failed())
                return;
        }
        if (!done) {
            ASSERT_EQ(contents_of(folder.path()), before);
            ASSERT_THAT(missing_files(project_of(app(), game)), IsEmpty());
            work();
        }
        ASSERT_EQ(contents_of(folder.path()), after);
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Interrupting,
                         testing::Values(Work::Move, Work::MoveAway, Work::MoveSound, Work::Undo, Work::Redo,
                                         Work::Delete, Work::UndoDelete, Work::SaveRename),
                         [](const auto& row) { return std::to_string(row.index); });

TEST_F(Author, AnInterruptedMoveIsNotFinishedOverLaterWork) {
    const Path grotto = folder / "maps/grotto.tmx";
    const std::string old = read_file(town);
    const DiskChange change{{{cave, grotto}}, {{town, old, "would name the grotto"}}};
    mark_outside(town, "theirs");
    EXPECT_TRUE(test::fails_with([&] { change.finish(); }, {"town.tmj", "changed since"}));
    EXPECT_EQ(marks_on_disk("theirs").size(), 1);
    EXPECT_TRUE(is_file(cave) && is_file(grotto));
}

TEST_F(Author, AMoveIsFinishedOnlyOnceThoughItsJournalIsKept) {
    const Path grotto = folder / "maps/grotto.tmx";
    mark(town, "mine");
    ASSERT_TRUE(killed_in(3, [&] { move_project_file(app(), game, cave, grotto); }));
    start_up(app());
    EXPECT_TRUE(mentions(app().status, {"Finished moving cave.tmx"}));
    answer("Ask next time");
    move_project_file(app(), game, grotto, cave);
    running.emplace();
    start_up(app());
    EXPECT_EQ(app().requests.size(), 1);
    EXPECT_TRUE(is_file(cave) && !is_file(grotto));
}

} // namespace
} // namespace bramble::editor
