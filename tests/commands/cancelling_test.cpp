#include "editor/commands/objects/properties.hpp"
#include "tests/commands/workbench.hpp"

#include <filesystem>

namespace bramble::editor {
namespace {

class Cancelling : public Workbench, public testing::WithParamInterface<const char*> {
protected:
    /// Cancels `action` at its first report, then at its second, and so on until it gets done.
    void cancel_at_each_report(FunctionRef<void()> action, FunctionRef<void()> expect_no_change) {
        for (int report = 1; !HasFailure(); ++report) {
            int left = report;
            const ProgressListener listener([&](const ProgressReport&) { return --left != 0; });
            const bool done = attempt(editor, [&] {
                const Cancellable cancellable;
                action();
            });
            ASSERT_TRUE(editor.requests.empty());
            if (done) {
                EXPECT_GT(report, 3);
                return;
            }
            EXPECT_EQ(editor.status, "Cancelled");
            expect_no_change();
        }
    }
};

TEST_P(Cancelling, AnOpeningLeavesNoTabAndNoGap) {
    open_case(GetParam());
    const Path path = map().path();
    const std::string whole = text();
    close_all(editor);
    for (const Path& source : editor.workspace.library().sources())
        editor.workspace.library().forget(source);
    cancel_at_each_report([&] { open_map(editor, path); },
                          [&] {
                              EXPECT_TRUE(editor.workspace.documents().empty());
                              EXPECT_TRUE(editor.tabs.empty());
                          });
    EXPECT_EQ(text(), whole);
    EXPECT_TRUE(editor.compiled_map()->gaps.empty());
}

TEST_P(Cancelling, ASaveLeavesTheFileAndTheChanges) {
    open_case(GetParam());
    const Path path = map().path();
    const std::string on_disk = read_file(path);
    set_field(editor, map().root_ref(), "class", "changed");
    const std::string changed = text();
    const auto expect_no_change = [&] {
        EXPECT_EQ(read_file(path), on_disk);
        EXPECT_EQ(map().path(), path);
        EXPECT_EQ(text(), changed);
        EXPECT_TRUE(map().modified());
    };
    const Path elsewhere = folder / ("far/away" + extension_of(path));
    cancel_at_each_report([&] { write_document(editor, map().id(), elsewhere); },
                          [&] {
                              expect_no_change();
                              EXPECT_FALSE(is_file(elsewhere));
                          });
    EXPECT_EQ(read_file(elsewhere), text());

    const std::string before_second = read_file(elsewhere);
    set_field(editor, map().root_ref(), "class", "again");
    cancel_at_each_report([&] { save(editor, map().id()); },
                          [&] {
                              EXPECT_EQ(read_file(elsewhere), before_second);
                              EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "far"), {}), 1);
                          });
    EXPECT_FALSE(map().modified());
}

TEST_P(Cancelling, AReloadLeavesTheMapMarkedAsDifferentFromItsFile) {
    open_case(GetParam());
    const std::string before = text();
    write_file(map().path(), read_file(map().path()) + "\n");
    {
        const ProgressListener listener([](const ProgressReport&) { return false; });
        const Cancellable cancellable;
        watch_files(editor);
    }
    EXPECT_EQ(text(), before);
    EXPECT_TRUE(map().modified());
    EXPECT_TRUE(test::mentions(editor.status, {"not reloaded"}));
}

TEST_P(Cancelling, IsOverOnceAStepIsCommittedOrUndone) {
    open_case(GetParam());
    const std::function<void()> actions[] = {[&] { set_field(editor, map().root_ref(), "class", "changed"); },
                                             [&] { travel(editor, -1); }};
    for (const auto& action : actions) {
        const Cancellable cancellable;
        action();
        const ProgressListener listener([](const ProgressReport&) { return false; });
        EXPECT_NO_THROW(report_progress());
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, Cancelling,
                         testing::Values("good/external-tilesets-from-tmx", "good/infinite-negative-chunks",
                                         "good/base64-zstd", "good/template-overrides"),
                         [](const auto& row) { return std::to_string(row.index); });

} // namespace
} // namespace bramble::editor
