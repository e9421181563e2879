#include "engine/features/features.hpp"
#include "engine/tiled/references.hpp"
#include "tests/support/folders.hpp"
#include "tests/tiled/samples.hpp"

#include <gmock/gmock.h>

namespace bramble::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::vector<std::string> written_paths(const File& file) {
    std::vector<std::string> paths;
    for_each_reference(file, path_properties(),
                       [&](const Reference& found) { paths.push_back(found.holder[found.key].as_string()); });
    return paths;
}

TEST(References, MovingAFileKeepsWhereEachLeads) {
    File map = parse_map(json_map(R"(
        "tilesets": [{"firstgid": 1, "source": "sets\\a.tsx"},
                     {"firstgid": 9, "tilewidth": 8, "tileheight": 8, "tiles": [{"id": 0, "image": "../b.png"}]}],
        "layers": [{"type": "group", "layers": [
            {"type": "imagelayer", "image": "/art/sky.png"}, {"type": "imagelayer", "image": "C:/art/sky.png"},
            {"type": "imagelayer", "image": ""}, {"type": "imagelayer", "image": "https://example.com/a.png"},
            {"type": "objectgroup", "objects": [{"template": "out/c.tj", "properties": [
                {"name": "all", "type": "list", "value": [{"type": "file", "value": "d.txt"}]}]}]}]}])"));
    move_file(map, "/maps/out/map.tmx", path_properties());
    EXPECT_THAT(written_paths(map),
                ElementsAre("../sets/a.tsx", "../../b.png", "/art/sky.png", "C:/art/sky.png", "c.tj", "../d.txt"));
}

TEST(References, TiledsExportTargetMovesWithThem) {
    File map = parse_map(xml_map(R"(<editorsettings><export target="out.lua"/></editorsettings>)"));
    move_file(map, "/map.tmx", path_properties());
    EXPECT_EQ(map.root["editorsettings"]["export"]["target"], Value("maps/out.lua"));
}

TEST(References, StayAsWrittenWithinOneFolder) {
    File map = parse_map(xml_map(R"(<tileset firstgid="1" source=".\sets\a.tsx"/>)"));
    move_file(map, "/maps/other.tmj", path_properties());
    EXPECT_THAT(written_paths(map), ElementsAre(".\\sets\\a.tsx"));
}

TEST(References, AreFoundInClassesAndInTheOldForm) {
    EXPECT_THAT(written_paths(load_file(source_path("tests/fuzz/seeds/old.tmx"), FileKind::Map)),
                ElementsAre("a.txt", "icon.png"));
    const File old = parse_map(json_map(R"("layers": [], "properties": {"a": "a.txt", "b": "b.txt"},
        "propertytypes": {"a": "file"},
        "tilesets": [{"tilewidth": 8, "tileheight": 8, "tiles": {"0": {"image": "t.png"}},
                      "tileproperties": {"0": {"c": "c.txt"}}, "tilepropertytypes": {"0": {"c": "file"}}}])"));
    EXPECT_THAT(written_paths(old), UnorderedElementsAre("a.txt", "t.png", "c.txt"));
}

TEST(References, TextCountsOnlyWhereAGameReadsItAndTheFileExists) {
    const ScratchFolder folder;
    for (const char* const name : {"theme.ogg", "talk.json", "other.json", "icon.png"})
        folder.write(name, "");
    const std::string text = json_map(R"(
        "properties": [{"name": "music", "value": "theme.ogg"}, {"name": "note", "value": "theme.ogg"},
                       {"name": "look", "type": "class", "value": {"inner": {"icon": "icon.png", "word": "hello"}}}],
        "layers": [{"type": "objectgroup", "objects": [
            {"type": "npc", "properties": [{"name": "script", "value": "talk.json"}, {"name": "sprite", "value": "no"}]},
            {"type": "theirs", "properties": [{"name": "script", "value": "other.json"}]}]}])");
    EXPECT_THAT(written_paths(parse_file(text, folder / "map.tmj", FileKind::Map)),
                ElementsAre("theme.ogg", "icon.png", "talk.json"));
}

} // namespace
} // namespace bramble::test
