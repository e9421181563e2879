#include "engine/tiled/old_form.hpp"
#include "engine/tiled/properties.hpp"
#include "engine/tiled/schema.hpp"
#include "tests/tiled/samples.hpp"

#include <gtest/gtest.h>

namespace bramble::test {
namespace {

TEST(Properties, ListsAndClassesBecomePlainData) {
    const Properties read = properties_of(parse_data(R"({"properties": [
        {"name": "loot", "type": "list", "value": [{"type": "int", "value": 3}, {"type": "list", "value": []}]},
        {"name": "home", "type": "class", "value": {"x": 1}}, {"name": "untyped", "value": "7"}]})"));
    EXPECT_EQ(read, (Properties{{"loot", "list", List{3, Value(List{})}},
                                {"home", "class", Node{{"x", 1}}},
                                {"untyped", "string", "7"}}));
    EXPECT_EQ(property(read, "untyped"), Value("7"));
    EXPECT_TRUE(property(read, "absent").is_null());
}

TEST(Properties, TheOldFormReadsTheSame) {
    const Node owner = parse_data(R"({"properties": {"hp": "3", "tag": "3"}, "propertytypes": {"hp": "int"}})");
    EXPECT_EQ(properties_of(owner), (Properties{{"hp", "int", 3}, {"tag", "string", "3"}}));
}

TEST(Properties, YesIsSaidInSeveralWays) {
    for (const Value& yes : List{true, "true", "TRUE", " 1", 2, 0.5})
        EXPECT_TRUE(says_yes(yes)) << format_json(yes);
    for (const Value& no : List{false, "false", "", "0", 0, Value()})
        EXPECT_FALSE(says_yes(no)) << format_json(no);
}

TEST(OldForm, ATilesetsTilesAndTheirPropertiesBecomeOneList) {
    Node tileset = parse_data(R"({"tilewidth": 8, "tiles": {"10": {"probability": 0.5}},
        "tileproperties": {"2": {"solid": true}}, "tilepropertytypes": {"2": {"solid": "bool"}}})");
    EXPECT_TRUE(is_old_form(tileset));
    upgrade_old_form(tileset);
    EXPECT_FALSE(is_old_form(tileset));
    EXPECT_EQ(Value(tileset), Value(parse_data(R"({"tilewidth": 8, "tiles": [
        {"id": 2, "properties": [{"name": "solid", "type": "bool", "value": true}]}, {"id": 10, "probability": 0.5}]})")));
}

TEST(OldForm, IsUpgradedOnTheWayToXml) {
    const File old = load_file(case_map("good/json-before-1-2"), FileKind::Map);
    ASSERT_FALSE(properties_of(old.root).empty());
    EXPECT_EQ(properties_of(saved_as(old, ".tmx").root), properties_of(old.root));
}

TEST(Schema, AnAbsentKeyMeansTiledsDefault) {
    const Node layer{{"type", "imagelayer"}, {"parallaxx", 0.5}};
    EXPECT_EQ(value_of(layer, layer_kind(layer), "parallaxx"), Value(0.5));
    EXPECT_EQ(value_of(layer, layer_kind(layer), "parallaxy"), Value(1));
    EXPECT_EQ(value_of(layer, layer_kind(layer), "repeatx"), Value(false));
    EXPECT_EQ(class_of({{"type", "npc"}, {"class", "door"}}), "door");
    EXPECT_EQ(class_of({{"type", "npc"}, {"class", ""}}), "npc");
}

} // namespace
} // namespace bramble::test
