#include "engine/core/files/places.hpp"
#include "tests/document/sample_documents.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <libdeflate.h>

namespace bramble::editor {
namespace {

using test::set_in_root;

class Journals : public testing::Test {
protected:
    /// An editor that sets "n" in the file, and ends without saving.
    void crash_with(int n) const {
        Workspace workspace;
        set_in_root(workspace, workspace.open(path, FileKind::Data), "n", n);
    }

    test::EditorFolder folder;
    const Path path = folder.write("game/a.json", R"({"n": 0})");
    std::vector<Error> trouble;
};

TEST_F(Journals, NeedNothingFromTheUsersFile) {
    crash_with(1);
    write_file(path, "ruined");
    std::vector<LostWork> lost = find_lost_work(trouble);
    ASSERT_EQ(lost.size(), 1);

    Workspace workspace;
    const Document& document = *workspace.find(workspace.recover(lost[0]).at(0));
    EXPECT_EQ(document.root()["n"].as_int(), 1);
    EXPECT_TRUE(document.modified());
    EXPECT_TRUE(workspace.changed_outside(document.id()));
    EXPECT_EQ(read_file(path), "ruined");
    EXPECT_EQ(files_in(folder / "game"), std::vector{path});
    EXPECT_EQ(files_in(journal_folder()), std::vector{workspace.journal().path()});
    EXPECT_EQ(test::after_crash(workspace).size(), 1);
}

TEST_F(Journals, ReachTheDiskUnaskedInTheMiddleOfADrag) {
    Workspace workspace;
    const Document& document = workspace.open(path, FileKind::Data);
    Transaction drag(workspace, "drag");
    for (const int n : {1, 2}) {
        drag.set(document.root_ref(), "n", n);
        workspace.flush();
        const Path& journal = workspace.journal().path();
        EXPECT_TRUE(test::eventually([&] {
            return is_file(journal) && replay_journal(read_file(journal), journal).at(0).file.root["n"].as_int() == n;
        }));
    }
}

TEST_F(Journals, GoOnceNothingIsUnsaved) {
    {
        Workspace workspace;
        const Document& document = workspace.open(path, FileKind::Data);
        set_in_root(workspace, document, "n", 1);
        workspace.save(document.id(), path);
        EXPECT_TRUE(test::after_crash(workspace).empty());
        set_in_root(workspace, document, "n", 2);
        EXPECT_EQ(test::after_crash(workspace).size(), 1);
        workspace.close(document.id());
        EXPECT_TRUE(test::after_crash(workspace).empty());
    }
    EXPECT_TRUE(files_in(journal_folder()).empty());
}

TEST_F(Journals, AreNotOfferedIfTheSaveGotThrough) {
    crash_with(1);
    save_file({path, FileKind::Data, {{"n", 1}}});
    EXPECT_TRUE(find_lost_work(trouble).empty());
}

TEST_F(Journals, OfALiveEditorAreLeftAlone) {
    Workspace live;
    set_in_root(live, live.open(path, FileKind::Data), "n", 1);
    live.journal().wait();
    crash_with(2);
    const std::vector<LostWork> lost = find_lost_work(trouble);
    ASSERT_EQ(lost.size(), 1);
    EXPECT_EQ(lost[0].documents.at(0).file.root["n"].as_int(), 2);
    EXPECT_TRUE(find_lost_work(trouble).empty());
    EXPECT_EQ(test::after_crash(live).at(0).file.root["n"].as_int(), 1);
}

TEST_F(Journals, OfTwoEditorsOnOneFileBothComeBack) {
    crash_with(1);
    crash_with(2);
    Workspace workspace;
    for (LostWork& work : find_lost_work(trouble))
        workspace.recover(work);
    std::set<int> found;
    for (const Document* const document : workspace.documents())
        found.insert(document->root()["n"].as_int());
    EXPECT_EQ(found, (std::set{1, 2}));
    EXPECT_EQ(test::after_crash(workspace).size(), 2);
}

TEST_F(Journals, OutlastAReloadOverChanges) {
    Workspace workspace;
    const Document& document = workspace.open(path, FileKind::Data);
    set_in_root(workspace, workspace.open(folder.write("game/b.json", "{}"), FileKind::Data), "n", 1);
    set_in_root(workspace, document, "n", 1);
    workspace.reload(document.id());
    EXPECT_EQ(test::after_crash(workspace).size(), 1);
    set_in_root(workspace, document, "n", 2);
    EXPECT_EQ(test::after_crash(workspace).size(), 2);
}

TEST_F(Journals, StopAtARecordThatIsDamaged) {
    Workspace workspace;
    const Document& document = workspace.open(path, FileKind::Data);
    for (const int n : {1, 2})
        set_in_root(workspace, document, "n", n);
    workspace.journal().wait();
    std::string bytes = read_file(workspace.journal().path());
    EXPECT_EQ(replay_journal(bytes + std::string(4096, '\0'), "").at(0).file.root["n"].as_int(), 2);
    bytes.back() ^= 1;
    EXPECT_EQ(replay_journal(bytes, "").at(0).file.root["n"].as_int(), 1);
}

TEST_F(Journals, OfANewerFormatAreRefusedAndKept) {
    const Path newer = folder.write("state/bramble/journals/1.journal", "Bramble journal, format 4\nwho knows");
    EXPECT_TRUE(find_lost_work(trouble).empty());
    EXPECT_TRUE(test::mentions(trouble.at(0).what(), {"1.journal", "format 4", "newer"}));
    EXPECT_TRUE(is_file(newer));
}

TEST_F(Journals, ReportAFailureAndThenCatchUp) {
    const Path in_the_way = folder.write("state/bramble/journals", "a file where the folder should be");
    Workspace workspace;
    const Document& document = workspace.open(path, FileKind::Data);
    set_in_root(workspace, document, "n", 1);
    workspace.journal().wait();
    EXPECT_TRUE(workspace.journal().failure());

    rename_file(in_the_way, folder / "elsewhere");
    set_in_root(workspace, document, "m", 2);
    EXPECT_EQ(test::after_crash(workspace).at(0).file.root, document.root());
    EXPECT_FALSE(workspace.journal().failure());
}

TEST_F(Journals, StartAfreshOnceLong) {
    Workspace workspace;
    const Document& document = workspace.open(path, FileKind::Data);
    constexpr std::size_t large = 24 << 20;
    for (const char letter : {'a', 'b', 'c', 'd'})
        set_in_root(workspace, document, "n", std::string(large, letter));
    EXPECT_EQ(test::after_crash(workspace).at(0).file.root, document.root());
    EXPECT_LT(stamp_of(workspace.journal().path())->size, 2 * large);
}

// The sample holds every kind of entry, edit and value. Never write it again: it stands for journals already out there.
TEST(JournalFormats, OneStillOpens) {
    const Path sample = test::source_path("tests/formats/1/editor.journal");
    const std::vector<LostDocument> lost = replay_journal(read_file(sample), sample);
    ASSERT_EQ(lost.size(), 2);
    const Node& map = lost[0].file.root;
    EXPECT_EQ(lost[0].file.path, "/game/maps/cave.tmj");
    EXPECT_EQ(lost[0].stamp, (FileStamp{1, 2, 3}));
    EXPECT_EQ(format_json(map["notes"]), R"([null, true, -3, 0.5, "é"])");
    const List& layers = map["layers"].as_list();
    ASSERT_EQ(layers.size(), 2);
    EXPECT_EQ(layers[0]["name"].as_string(), "added");
    EXPECT_EQ(layers[1]["data"].as_grid().at({-40, 3}), 7);
    EXPECT_EQ(layers[1]["data"].as_grid().at({2, 1}), 5 | flip_horizontal);
    EXPECT_FALSE(map.has("gone"));
    EXPECT_EQ(lost[1].file.root, (Node{{"format", 1}}));
}

TEST(JournalFormats, TwoStillOpens) {
    const Path sample = test::source_path("tests/formats/2/editor.journal");
    const std::vector<LostDocument> lost = replay_journal(read_file(sample), sample);
    ASSERT_EQ(lost.size(), 1);
    EXPECT_EQ(format_json(lost[0].file.root), R"({"steps": [12, 11, 13, 10]})");
}

TEST(JournalFormats, ThreeStillOpens) {
    const Path sample = test::source_path("tests/formats/3/editor.journal");
    DiskChange change;
    const std::vector<LostDocument> lost = replay_journal(read_file(sample), sample, &change);
    ASSERT_EQ(lost.size(), 1);
    EXPECT_EQ(format_json(lost[0].file.root), R"({"map": "town.tmj"})");
    EXPECT_TRUE(lost[0].tied);
    ASSERT_EQ(change.moves.size(), 1);
    EXPECT_EQ(change.moves[0].from + " " + change.moves[0].to, "/game/village.tmj /game/town.tmj");
    ASSERT_EQ(change.writes.size(), 2);
    EXPECT_EQ(change.writes[0].path, "/game/a.json");
    EXPECT_EQ(change.writes[0].before, "village");
    EXPECT_EQ(change.writes[0].after, "town");
    EXPECT_EQ(change.writes[1].before, std::nullopt);
}

TEST(JournalFormats, ARecordOfAnyBytesIsReadOrRefused) {
    const std::string sample = read_file(test::source_path("tests/formats/3/editor.journal"));
    Unpacker records(std::string_view(sample).substr(journal_header().size()));
    records.number();
    const std::string whole(records.text());
    int refused = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        for (const char byte : {'\0', '\1', '\4', '\x7f', '\xff'}) {
            std::string body = whole;
            body[at] = byte;
            Packer record;
            record.number(libdeflate_crc32(0, body.data(), body.size()));
            record.text(body);
            try {
                replay_journal(journal_header() + record.finished(), "damaged");
            } catch (const Error& error) {
                refused += error.file() == "damaged" ? 1 : 0;
            }
        }
    }
    EXPECT_GT(refused, 20);
}

} // namespace
} // namespace bramble::editor
