// Whatever an author and another program do, in any order, and wherever the editor is killed.

#include "engine/core/files/file_names.hpp"
#include "engine/core/random.hpp"
#include "tests/safety/author.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <climits>

namespace bramble::editor {
namespace {

using testing::IsEmpty;
using testing::IsSubsetOf;

class RandomWork : public Author, public testing::WithParamInterface<int> {
protected:
    struct Action {
        std::string name;
        int weight = 0;
        std::function<void()> act;
        bool may_save = false;
        bool may_give_up = false;
    };

    template <class Items>
    auto one_of(const Items& items) {
        return *std::next(items.begin(), random.below(static_cast<int>(items.size())));
    }
    std::string fresh(std::string_view stem) { return fmt::format("{} {}", stem, ++count); }
    Path noted(Path file) {
        story += " " + name_of(file);
        return file;
    }
    /// One that is on the disk, and has one of these endings.
    Path any_file(const Words& endings, bool game_too) {
        std::vector<Path> files = files_below(folder.path());
        std::erase_if(files, [&](const Path& file) {
            return (!endings.empty() && !endings.contains(extension_of(file))) || (file == game && !game_too);
        });
        return noted(one_of(files));
    }
    Path any_document() { return any_file({".tmj", ".tmx", ".json"}, true); }
    DocumentId front() {
        if (app().tabs.empty())
            open_tab(any_document());
        noted(app().workspace.find(app().workspace.active)->path());
        return app().workspace.active;
    }

    void rename_one(FieldKind kind, const std::string& first) {
        if (const Words names = names_in(project_of(app(), game), first); !names.empty())
            rename(app(), game, {kind, *names.begin()}, fresh(first));
    }
    void move_one() {
        const Path from = any_file({}, false);
        const Path into = random.below(2) == 0 ? folder_of(from) : folder / one_of(Words{"a", "a/b", "maps"});
        move_project_file(app(), game, from, join_path(into, fresh("file") + extension_of(from)));
    }
    void delete_one() {
        const Path file = any_file({".tmj"}, false);
        if (uses_of(project_of(app(), game), {FieldKind::Any, file}).empty() &&
            !test::mentions(read_file(file), {"door"}))
            delete_file(app(), game, file);
    }
    void remove_outside() {
        const Path file = any_file({".tmx", ".json"}, false);
        if (removed.size() >= 2)
            return;
        forget_marks_in(file);
        mine_on_disk.reset();
        remove_file(file);
        removed.insert(file);
        once_removed.insert(file);
    }
    void forget_marks_in(const Path& file) {
        for (const std::string& name : marks_in(read_file(file), "theirs"))
            theirs.erase(name);
    }

    Path path_named_in(const Question& question) {
        for (const Document* const document : app().workspace.documents())
            if (question.text.starts_with(document->title()))
                return document->path();
        return {};
    }
    /// At random, but "Save as...", which would leave two copies of a file.
    void answer_all() {
        while (!app().requests.empty() && !test::FailingDisk::has_failed()) {
            Question question = take_question();
            std::erase_if(question.answers, [](const Answer& one) { return one.label == "Save as..."; });
            const Answer given = one_of(question.answers);
            story += fmt::format("\n    {} -> {}", question.text, given.label);
            if (given.label == "Overwrite")
                forget_marks_in(path_named_in(question));
            if (given.label == "Put it back")
                removed.erase(path_named_in(question));
            const bool accepts = given.label == "Don't save" || given.label == "Reload" || given.label == "Not now";
            warned = warned || (accepts && test::mentions(question.text, {"half done"}));
            if (given.act)
                attempt(app(), [&] { given.act(app()); });
        }
    }

    Words mine_in_editor() {
        Words marks = marks_on_disk("mine");
        for (const Document* const document : app().workspace.documents())
            marks.merge(marks_in(format_file(document->file()), "mine"));
        return marks;
    }

    void restart(const Words& unsaved) {
        story += "\n    killed";
        EXPECT_THAT(missing_on_disk(), IsSubsetOf(once_removed));
        while (killed_in(random.below(40), [&] { start_up(app()); }))
            story += ", and again";
        if (app().requests.empty()) {
            EXPECT_THAT(unsaved, IsSubsetOf(mine_in_editor()));
        } else if (random.below(4) == 0) {
            story += ", discarded";
            answer("Discard them");
        } else {
            answer("Recover");
            EXPECT_THAT(unsaved, IsSubsetOf(mine_in_editor()));
        }
        EXPECT_THAT(app().requests, IsEmpty());
    }

    void take(const Action& action) {
        story += "\n" + action.name;
        mine_on_disk = marks_on_disk("mine");
        const bool is_outside = action.name.ends_with("outside");
        const bool may_kill = !is_outside && random.below(8) == 0;
        const Words unsaved = may_kill && !action.may_give_up ? mine_in_editor() : Words();
        const auto act = [&] {
            action.act();
            answer_all();
        };
        if (killed_in(may_kill ? random.below(24) : INT_MAX, act))
            restart(unsaved);
        answer_all();
        if (!action.may_save && mine_on_disk) {
            EXPECT_EQ(marks_on_disk("mine"), *mine_on_disk) << "an unrelated change was saved";
        }
    }

    void expect_nothing_lost() {
        EXPECT_THAT(theirs, IsSubsetOf(marks_on_disk("theirs"))) << "another program's work was overwritten";
        EXPECT_TRUE(std::ranges::none_of(removed, is_file)) << "a removed file was put back";
        Library library;
        const Project on_disk(library, game);
        for (const Project& project : {on_disk, project_of(app(), game)}) {
            EXPECT_THAT(missing_files(project), IsSubsetOf(once_removed)) << "a move is half done";
            for (const char* const first : {"met", "key"})
                EXPECT_TRUE(warned || names_in(project, first).size() <= 1) << "a rename is half done: " << first;
        }
    }

    const std::vector<Action> actions{
        {"rename flag", 3, [this] { rename_one(FieldKind::Flag, "met"); }},
        {"rename item", 3, [this] { rename_one(FieldKind::Item, "key"); }},
        {"move", 8, [this] { move_one(); }},
        {"delete", 2, [this] { delete_one(); }},
        {"open", 3, [this] { open_tab(any_document()); }},
        {"edit", 7, [this] { mark(any_document(), fresh("mine")); }},
        {"undo", 14, [this] { travel(app(), -1); }, false, true},
        {"redo", 6, [this] { travel(app(), 1); }, false, true},
        {"revert", 1, [this] { revert(app(), front()); }, false, true},
        {"close", 4, [this] { close_tab(app(), front()); }, true, true},
        {"save", 5, [this] { save(app(), front()); }, true, true},
        {"save all", 3, [this] { save_all(app()); }, true, true},
        {"watch", 5, [this] { watch(); }, false, true},
        {"edit outside", 4, [this] { mark_outside(any_document(), *theirs.insert(fresh("theirs")).first); }},
        {"remove outside", 1, [this] { remove_outside(); }}};

    Random random{static_cast<std::uint64_t>(GetParam())};
    int count = 0;
    std::string story;
    /// The other program's marks that the author has not agreed to overwrite.
    Words theirs;
    /// Likewise, the files that it has removed.
    Words removed;
    Words once_removed;
    /// Before the action.
    std::optional<Words> mine_on_disk;
    /// The author has been told that a step would be left half done, and has gone on.
    bool warned = false;
};

TEST_P(RandomWork, LosesNothingAndLeavesTheGameWhole) {
    std::vector<const Action*> weighted;
    for (const Action& action : actions)
        weighted.insert(weighted.end(), action.weight, &action);
    for (int turn = 0; turn < 50; ++turn) {
        take(*one_of(weighted));
        expect_nothing_lost();
        ASSERT_FALSE(HasFailure()) << story;
    }
}

/// Set BRAMBLE_SEEDS to try more.
int seeds() {
    const char* const given = std::getenv("BRAMBLE_SEEDS");
    return given ? std::stoi(given) : 40;
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomWork, testing::Range(0, seeds()));

} // namespace
} // namespace bramble::editor
