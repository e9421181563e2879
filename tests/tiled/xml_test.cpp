#include "engine/core/files/files.hpp"
#include "engine/tiled/references.hpp"
#include "engine/tiled/xml_extras.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/folders.hpp"
#include "tests/tiled/samples.hpp"

namespace bramble::test {
namespace {

const Path old_map = source_path("tests/fuzz/seeds/old.tmx");

testing::AssertionResult refuses_xml(std::string_view text, std::initializer_list<std::string_view> parts) {
    return fails_with([&] { parse_file(text, "/maps/map.tmx", FileKind::Map); }, parts);
}

TEST(Xml, KeepsUnknownAttributesElementsAndCommentsWhereTheyStood) {
    for (const Path& path : {old_map, source_path("tests/fuzz/seeds/chunks.tmx")})
        EXPECT_EQ(format_file(load_file(path, FileKind::Map)), read_file(path));
}

TEST(Xml, AnUnknownElementOutlivesItsNeighbours) {
    File map = load_file(old_map, FileKind::Map);
    EXPECT_TRUE(has_xml_extras(map));
    map.root.set("layers", List{});
    map.root.set("tilesets", List{});
    EXPECT_TRUE(mentions(format_file(map), {"<lights count=\"2\">", "<?tool note?>"}));
    EXPECT_FALSE(has_xml_extras(saved_as(map, ".tmj")));
}

TEST(Xml, AnUnknownElementMayNestDeeperThanTheStack) {
    std::string opened;
    std::string closed;
    for (int depth = 0; depth < 500'000; ++depth) {
        opened += "<a>";
        closed += "</a>";
    }
    const std::string deep = opened + "x" + closed;
    const std::string text = R"(<map width="1" height="1" tilewidth="8" tileheight="8">)" + deep + "</map>";
    EXPECT_NE(format_file(parse_file(text, "/maps/map.tmx", FileKind::Map)).find(deep), std::string::npos);
}

TEST(Xml, OldFormsArriveInTheShapeOfJson) {
    const File map = saved_as(load_file(old_map, FileKind::Map), ".tmj");
    const Value& tileset = map.root["tilesets"].as_list().at(0);
    EXPECT_EQ(map.root["author"], Value("me"));
    EXPECT_EQ(tileset["transparentcolor"], Value("#ff00ff"));
    EXPECT_EQ(embedded_image(tileset["image"].as_string()), std::string("\0\1\2\3", 4));
    EXPECT_EQ(tileset["terrains"].as_list().at(0)["name"], Value("grass"));
    EXPECT_EQ(tileset["tiles"].as_list().at(0)["terrain"], Value(List{0, -1, 0, -1}));
    EXPECT_EQ(tileset["wangsets"].as_list().at(0)["wangtiles"].as_list().at(0)["wangid"],
              Value(List{2, 0, 1, 0, 2, 0, 1, 0}));
    EXPECT_EQ(map.root["layers"].as_list().at(1)["width"], Value(2));
}

TEST(Xml, AnImageLayersOffsetIsReadAndWrittenAsTiledTakesIt) {
    File old = parse_map(xml_map(R"(<imagelayer x="3" y="4"/>)"));
    EXPECT_EQ(layer_at(old, 0)["offsety"], Value(4));
    File map = saved_as(parse_map(json_map(R"("layers": [{"type": "imagelayer", "offsety": 5}])")), ".tmx");
    EXPECT_EQ(layer_at(map, 0)["offsetx"], Value(0));
}

TEST(Xml, ATileObjectWithoutASizeGetsItsTilesInJson) {
    const File old =
        parse_map(xml_map(R"(<tileset firstgid="1" tilewidth="8" tileheight="24"><image source="a.png"/></tileset>
        <tileset firstgid="9" source="b.tsx"/><objectgroup><object gid="2147483650"/><object gid="9"/></objectgroup>)"));
    File json = saved_as(old, ".tmj");
    EXPECT_EQ(layer_at(json, 0)["objects"],
              parse_data(R"({"o": [{"gid": 2147483650, "width": 8, "height": 24}, {"gid": 9}]})")["o"]);
    EXPECT_TRUE(mentions(format_file(old), {R"(<object gid="2147483650"/>)"}));
}

TEST(Xml, ReadsLatin1AndUtf16) {
    const std::string latin1 = R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + xml_map("", "class=\"caf\xe9\"");
    EXPECT_EQ(saved_as(parse_map(latin1), ".tmx").root["class"], Value("café"));
    std::string utf16 = "\xff\xfe";
    for (const char letter : xml_map("", "class=\"caf\xe9\""))
        utf16 += {letter, '\0'};
    EXPECT_EQ(parse_map(utf16).root["class"], Value("café"));
}

TEST(Xml, NamesFaultsWithTheirLine) {
    EXPECT_TRUE(refuses_xml(xml_map("\n<layer name=\"caf\xe9 \"/>"), {"line 2", "not UTF-8"}));
    EXPECT_TRUE(refuses_xml(xml_map("\n\n<group></layer>\n"), {"line 3", "closing tag"}));
    EXPECT_TRUE(refuses_xml(xml_map("", "width=\"3\""), {"duplicate attribute width"}));
    EXPECT_TRUE(refuses_xml(xml_map("") + "\n<map/>", {"line 2", "more follows"}));
    EXPECT_TRUE(refuses_xml("<map width=\"2\">\n<layer name=\"gro", {"line 2", "ends early"}));
    EXPECT_TRUE(refuses_xml("<svg/>", {"not a Tiled map", "<svg>"}));
    EXPECT_TRUE(refuses_xml(json_map(R"("layers": [])"), {"holds JSON", ".tmj"}));
    EXPECT_TRUE(refuses_xml(xml_map(R"(<objectgroup name="o"><object id="4" x="1,5"/></objectgroup>)"),
                            {"layer \"o\", object 4", "x is \"1,5\"", "a number"}));
    EXPECT_TRUE(refuses_xml(xml_map(R"(<layer><data encoding="base46"/></layer>)"), {"did you mean \"base64\""}));
    EXPECT_TRUE(refuses_xml(xml_map("", R"(orientation="isometrik")"), {"did you mean \"isometric\""}));
}

TEST(Xml, TextThatItCannotHoldIsRefusedAndNotDropped) {
    File map = parse_map(xml_map(""));
    map.root.set("class", "bell\a");
    EXPECT_TRUE(fails_with([&] { format_file(map); }, {"map.tmx", "bell\\u0007", "JSON"}));
}

TEST(Xml, AClassKeepsItsMembersTypesThroughAnEdit) {
    File map = parse_map(xml_map(R"(<properties><property name="c" type="class"><properties>
        <property name="speed" type="float" value="2"/><property name="n" type="int" value="1"/>
        </properties></property></properties>)"));
    map.root.find("properties")->list()->at(0).node()->set("value", Node{{"speed", 3}, {"n", 0.5}, {"new", true}});
    EXPECT_TRUE(mentions(format_file(map), {R"(name="speed" type="float" value="3")", R"(name="n" type="float")",
                                            R"(name="new" type="bool" value="true")"}));
}

} // namespace
} // namespace bramble::test
