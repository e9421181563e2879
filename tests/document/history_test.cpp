#include "tests/document/sample_documents.hpp"
#include "tests/support/errors.hpp"

namespace bramble::editor {
namespace {

using test::set_in_root;

class Steps : public testing::Test {
protected:
    Steps() { workspace.active = a.id(); }

    const Document& data(std::string_view name) {
        return workspace.open(folder.write(name, R"({"first": 1, "items": [{"n": 1}, {"n": 2}], "last": 1})"),
                              FileKind::Data);
    }
    const UndoStep* undo() { return workspace.take_step(Direction::Undo); }
    const UndoStep* redo() { return workspace.take_step(Direction::Redo); }
    void change_both() {
        Transaction transaction(workspace, "both");
        set_in_root(workspace, a, "shared", 1);
        set_in_root(workspace, b, "shared", 1);
        transaction.commit();
    }

    test::EditorFolder folder;
    Workspace workspace;
    const Document& a = data("a.json");
    const Document& b = data("b.json");
    const std::string original = format_file(a.file());
};

TEST_F(Steps, RollBackUnlessCommitted) {
    {
        Transaction transaction(workspace, "never");
        transaction.erase(a.root_ref(), "first");
        transaction.remove(a.root_ref(), "items", 0);
        transaction.insert(a.root_ref(), "new list", -1, 5);
        EXPECT_TRUE(a.modified());
    }
    EXPECT_EQ(format_file(a.file()), original);
    EXPECT_FALSE(a.modified());
    EXPECT_EQ(undo(), nullptr);
}

TEST_F(Steps, LeaveOutWhatChangesNothing) {
    set_in_root(workspace, a, "first", 1);
    EXPECT_FALSE(a.modified());
    EXPECT_EQ(undo(), nullptr);
}

TEST_F(Steps, BringBackTheSameIds) {
    const NodeId item = a.root()["items"].as_list()[0].as_node().id;
    Transaction transaction(workspace, "remove");
    transaction.remove(a.ref(item));
    transaction.commit();
    EXPECT_EQ(a.find(item), nullptr);
    undo();
    EXPECT_EQ((*a.find(item))["n"].as_int(), 1);
    EXPECT_EQ(a.parent_of(item), a.root().id);
}

TEST_F(Steps, RefuseAnEditThatDoesNotFit) {
    set_in_root(workspace, a, "first", 2);
    Transaction transaction(workspace, "bad");
    const NodeRef item = a.ref(a.root()["items"].as_list()[0].as_node().id);
    EXPECT_THROW(transaction.remove(a.root_ref(), "items", 7), Error);
    EXPECT_THROW(transaction.move(item, item.node, "inside", 0), Error);
    transaction.rewind();
    transaction.commit();
    EXPECT_EQ(test::after_crash(workspace).at(0).file.root, a.root());
}

TEST_F(Steps, AreUnmodifiedOnlyAtTheSavedState) {
    set_in_root(workspace, a, "first", 2);
    workspace.save(a.id(), a.path());
    EXPECT_FALSE(a.modified());
    undo();
    EXPECT_TRUE(a.modified());
    redo();
    EXPECT_FALSE(a.modified());
    undo();
    set_in_root(workspace, a, "first", 3);
    EXPECT_TRUE(a.modified());
    EXPECT_EQ(redo(), nullptr);
}

TEST_F(Steps, MergeWhileTheSameWidgetIsInUse) {
    for (const char* const typed : {"h", "he", "hey"})
        set_in_root(workspace, a, "first", typed, 7);
    set_in_root(workspace, a, "first", "other", 8);
    undo();
    EXPECT_EQ(a.root()["first"].as_string(), "hey");
    undo();
    EXPECT_EQ(format_file(a.file()), original);
    redo();
    EXPECT_EQ(a.root()["first"].as_string(), "hey");
}

TEST_F(Steps, StayInTheirOwnDocument) {
    set_in_root(workspace, a, "first", 2);
    workspace.active = b.id();
    set_in_root(workspace, b, "first", 2);
    workspace.active = a.id();
    undo();
    workspace.active = b.id();
    set_in_root(workspace, b, "first", 3);
    EXPECT_FALSE(a.modified());
    workspace.active = a.id();
    EXPECT_NE(redo(), nullptr);
    EXPECT_EQ(b.root()["first"].as_int(), 3);
}

TEST_F(Steps, ThatSpanDocumentsUndoAsOneFromEither) {
    change_both();
    workspace.active = b.id();
    EXPECT_EQ(undo()->label, "both");
    EXPECT_FALSE(a.modified() || b.modified());
    set_in_root(workspace, b, "first", 2);
    workspace.active = a.id();
    EXPECT_EQ(redo(), nullptr);
}

TEST_F(Steps, ThatStandInTheWayGoFirst) {
    change_both();
    workspace.active = b.id();
    set_in_root(workspace, b, "shared", 2);
    workspace.active = a.id();
    EXPECT_EQ(undo()->home, b.id());
    EXPECT_EQ(b.root()["shared"].as_int(), 1);
    undo();
    EXPECT_FALSE(a.modified() || b.modified());
}

TEST_F(Steps, AreNotHalfUndoneOnceOneOfTheirDocumentsHasClosed) {
    change_both();
    workspace.close(b.id());
    EXPECT_TRUE(test::fails_with([&] { undo(); }, {"both", "b.json has been closed"}));
    EXPECT_TRUE(a.root().has("shared"));
}

TEST_F(Steps, MakeAndUnmakeDocuments) {
    const Path path = folder / "scripts/new.json";
    Transaction transaction(workspace, "make");
    const DocumentId made = transaction.create({path, FileKind::Data, {{"format", 1}}}).id();
    EXPECT_THROW(transaction.create({a.path(), FileKind::Data, {}}), Error);
    transaction.commit();
    EXPECT_TRUE(workspace.library().exists(path));
    undo();
    EXPECT_FALSE(workspace.library().exists(path));
    EXPECT_TRUE(test::after_crash(workspace).empty());
    redo();
    EXPECT_EQ(test::after_crash(workspace).size(), 1);
    workspace.save(made, path);
    EXPECT_TRUE(is_file(path));
}

TEST_F(Steps, RenameFilesAndBack) {
    const Path old_path = b.path();
    const Path picture = folder.write("old.png", "pixels");
    Transaction transaction(workspace, "rename");
    transaction.move_on_disk(old_path, folder / "deep/c.json");
    transaction.move_on_disk(picture, folder / "new.png");
    EXPECT_TRUE(
        test::fails_with([&] { transaction.move_on_disk(folder / "new.png", a.path()); }, {"a.json", "already"}));
    transaction.commit();
    EXPECT_EQ(b.path(), folder / "deep/c.json");
    EXPECT_FALSE(is_file(old_path) || workspace.changed_outside(b.id()));

    undo();
    EXPECT_EQ(b.path(), old_path);
    EXPECT_EQ(read_file(picture), "pixels");

    folder.write("new.png", "another's");
    EXPECT_THROW(redo(), Error);
    EXPECT_TRUE(is_file(old_path));
    EXPECT_EQ(read_file(folder / "new.png"), "another's");
}

TEST_F(Steps, ShowInTheLibraryAtOnce) {
    const auto first = [&] {
        Library& library = workspace.library();
        return *library.get<int>(a.path(), "",
                                 [&] { return library.file(a.path(), FileKind::Data)->root["first"].as_int(); });
    };
    EXPECT_EQ(first(), 1);
    Transaction transaction(workspace, "drag");
    transaction.set(a.root_ref(), "first", 2);
    EXPECT_EQ(first(), 2);
    transaction.commit();
    undo();
    EXPECT_EQ(first(), 1);
}

} // namespace
} // namespace bramble::editor
