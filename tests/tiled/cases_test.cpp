#include "engine/core/files/files.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/folders.hpp"
#include "tests/tiled/samples.hpp"

#include <nlohmann/json.hpp>

namespace bramble::test {
namespace {

TEST(GoodCases, SavedJsonEqualsTheOriginal) {
    int compared = 0;
    for (const Path& path : good_maps()) {
        if (syntax_for(path) != Syntax::Json || name_of(folder_of(path)) == "absent-keys")
            continue;
        const std::string saved = format_file(load_file(path, FileKind::Map));
        EXPECT_TRUE(nlohmann::json::parse(saved) == nlohmann::json::parse(read_file(path))) << path;
        ++compared;
    }
    EXPECT_GT(compared, 20);
}

TEST(GoodCases, ASaveAddsOnlyWhatTiledNeeds) {
    const Path path = case_map("good/absent-keys");
    auto wanted = nlohmann::json::parse(read_file(path));
    for (auto& layer : wanted["layers"]) {
        layer["opacity"] = 1;
        layer["visible"] = true;
    }
    File map = load_file(path, FileKind::Map);
    map.root.erase("orientation");
    EXPECT_TRUE(nlohmann::json::parse(format_file(map)) == wanted);
    EXPECT_EQ(saved_as(map, ".tmx").root["orientation"], Value("orthogonal"));
}

TEST(GoodCases, XmlInTiledsLayoutIsSavedByteForByte) {
    for (const char* const name : {"properties-every-type-tmx", "xml-tile-elements", "external-tilesets-from-tmx"}) {
        const Path path = case_map(join_path("good", name));
        EXPECT_EQ(format_file(load_file(path, FileKind::Map)), read_file(path));
    }
}

TEST(GoodCases, BothSyntaxesGiveTheSameProperties) {
    const File json = load_file(case_map("good/properties-every-type-tmj"), FileKind::Map);
    const File xml = load_file(case_map("good/properties-every-type-tmx"), FileKind::Map);
    ASSERT_EQ(json.root["properties"].as_list().size(), 20U);
    EXPECT_EQ(without_kept(xml.root["properties"]), json.root["properties"]);
}

TEST(GoodCases, PaintingOneCellChangesOneLine) {
    int painted = 0;
    for (const Path& path : good_maps()) {
        File map = load_file(path, FileKind::Map);
        if (!layer_at(map, 0).has("data"))
            continue;
        const std::string before = format_file(map);
        cells_at(map, 0).set({0, 0}, 777);
        EXPECT_EQ(lines_changed(before, format_file(map)), 1) << path;
        File again = saved_as(map, extension_of(path));
        EXPECT_TRUE(cells_at(again, 0) == cells_at(map, 0)) << path;
        ++painted;
    }
    EXPECT_GT(painted, 30);
}

testing::AssertionResult refuses_case(std::string_view name, std::initializer_list<std::string_view> parts) {
    return fails_with([&] { load_file(case_map(join_path("broken", name)), FileKind::Map); }, parts);
}

TEST(BrokenCases, GetTheMessageThatTheirNoteDescribes) {
    EXPECT_TRUE(refuses_case("bad-base64", {"map.tmj", "layer \"ground\"", "not valid base64"}));
    EXPECT_TRUE(refuses_case("cut-short-json", {"map.tmj", "line 9", "ends early"}));
    EXPECT_TRUE(refuses_case("cut-short-xml", {"map.tmx", "line 11", "ends early"}));
    EXPECT_TRUE(refuses_case("data-too-long-zlib", {"map.tmx", "layer \"ground\"", "more data than the 8 cells"}));
    EXPECT_TRUE(refuses_case("data-too-short", {"map.tmj", "layer \"ground\"", "7 cells", "needs 8"}));
    EXPECT_TRUE(refuses_case("deep-group-nesting", {"map.tmj", "groups", "100 allowed"}));
    EXPECT_TRUE(refuses_case("empty-file", {"map.tmj", "is empty"}));
    EXPECT_TRUE(refuses_case("git-conflict-markers", {"map.tmj", "line 9", "unresolved merge conflict"}));
    EXPECT_TRUE(refuses_case("huge-header", {"map.tmj", "100000x100000", "16384"}));
    EXPECT_TRUE(refuses_case("ldtk-as-map", {"map.tmj", "not a Tiled map", "LDtk"}));
    EXPECT_TRUE(refuses_case("negative-width", {"map.tmx", "width is -4"}));
    EXPECT_TRUE(refuses_case("rpg-maker-as-map", {"map.tmj", "not a Tiled map", "RPG Maker"}));
    EXPECT_TRUE(refuses_case("tileset-as-map", {"map.tmj", "is a tileset, not a map"}));
    EXPECT_TRUE(refuses_case("zero-tile-size", {"tileset \"tiles\"", "tilewidth is 0"}));
}

TEST(BrokenCases, MissingFilesAndUnknownGidsSurviveASave) {
    for (const char* const name : {"missing-tileset", "missing-template", "gid-past-every-tileset"}) {
        const Path path = case_map(join_path("broken", name));
        EXPECT_TRUE(nlohmann::json::parse(format_file(load_file(path, FileKind::Map))) ==
                    nlohmann::json::parse(read_file(path)))
            << name;
    }
}

} // namespace
} // namespace bramble::test
