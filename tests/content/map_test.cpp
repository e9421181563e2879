#include "tests/content/sample_maps.hpp"
#include "tests/support/errors.hpp"

#include <algorithm>

namespace bramble::test {
namespace {

Map load(const Path& path) {
    Library library;
    return Map::load(library, path);
}

Map load_broken(const std::string& name) {
    return load(source_path("tests/cases/broken/" + name));
}

void expect_values(const Node& found, const Value& wanted) {
    for (const auto& [key, value] : wanted.as_node().members)
        EXPECT_TRUE(found[key] == value) << key << ": " << format_json(found[key]) << " is not " << format_json(value);
}

Node values_of(const std::string& type, const Properties& properties) {
    Node by_name;
    for (const Property& one : properties)
        by_name.set(one.name, one.value);
    return {{"class", type}, {"properties", by_name}};
}

Node values_of_object(const Map& map, int id) {
    for (const Layer& layer : map.layers)
        for (const MapObject& object : layer.objects)
            if (object.id == id) {
                Node values = values_of(object.type, object.properties);
                values.set("name", object.name);
                values.set("x", double{object.shape.position.x});
                values.set("y", double{object.shape.position.y});
                return values;
            }
    return {};
}

TEST(Map, MatchesTheValuesOfEveryCase) {
    int matched = 0;
    for (const PictureCase& sample : picture_cases()) {
        const Path path = resolve_reference(sample.map, "values.json");
        if (!is_file(path))
            continue;
        SCOPED_TRACE(sample.name);
        ++matched;
        const Map map = load(sample.map);
        const Node wanted = load_file(path, FileKind::Data).root;
        expect_values(values_of(map.type, map.properties), wanted["map"]);
        for (const auto& [name, values] : wanted["layers"].as_node().members) {
            const auto layer = std::ranges::find(map.layers, name, &Layer::name);
            ASSERT_NE(layer, map.layers.end());
            expect_values(values_of(layer->type, layer->properties), values);
        }
        for (const auto& [id, values] : wanted["objects"].as_node().members)
            expect_values(values_of_object(map, std::stoi(id)), values);
    }
    EXPECT_EQ(matched, 7);
}

TEST(Map, FramesEveryCaseAsTiledDoes) {
    for (const PictureCase& sample : picture_cases()) {
        const Map map = load(sample.map);
        EXPECT_TRUE(picture_bounds(map) == sample.area) << sample.name;
        EXPECT_TRUE(map.gaps.empty()) << sample.name;
    }
}

TEST(Map, FramesAnInfiniteMapByTheSquaresThatHoldTiles) {
    const Map map = SampleMaps().compile(R"({"infinite": true, "layers": [{"type": "tilelayer", "chunks": [
        {"x": -2, "y": 17, "width": 1, "height": 1, "data": [1]}, {"x": 90, "y": 0, "width": 1, "height": 1, "data": [0]}]}]})");
    EXPECT_TRUE(picture_bounds(map) == (IRect{-128, 128, 128, 128}));
}

TEST(Map, WorksGroupsIntoTheirLayers) {
    const Map map = SampleMaps().compile(R"({"layers": [{"type": "group", "name": "outer", "offsetx": 3,
        "opacity": 0.5, "parallaxx": 0.5, "tintcolor": "#ff8000", "mode": "multiply", "visible": false,
        "properties": [{"name": "a", "type": "int", "value": 1}, {"name": "b", "type": "int", "value": 1}],
        "layers": [{"type": "objectgroup", "offsetx": 4, "opacity": 0.5, "parallaxx": 0.5, "tintcolor": "#808080",
                    "properties": [{"name": "b", "type": "int", "value": 2}]}]}]})");
    const Layer& layer = map.layers.at(0);
    EXPECT_EQ(layer.offset, Vec2(7, 0));
    EXPECT_EQ(layer.opacity, 0.25F);
    EXPECT_EQ(layer.parallax, Vec2(0.25, 1));
    EXPECT_EQ(layer.tint, (Color{128, 64, 0}));
    EXPECT_EQ(layer.blend, BlendMode::Normal) << "a group's mode does not reach its layers";
    EXPECT_FALSE(layer.visible);
    EXPECT_EQ(layer.groups, std::vector<std::string>{"outer"});
    EXPECT_EQ(property(layer.properties, "a").as_int(), 1);
    EXPECT_EQ(property(layer.properties, "b").as_int(), 2);
}

TEST(Map, InheritedPathsLeadFromTheMap) {
    SampleMaps maps;
    maps.folder.write("kinds/npc.tj", R"({"type": "template", "object": {"type": "npc", "point": true,
        "properties": [{"name": "script", "type": "file", "value": "talk.json"}]}})");
    const Map map =
        maps.compile(R"({"layers": [{"type": "objectgroup", "objects": [{"template": "kinds/npc.tj", "x": 5}]}]})");
    const MapObject& object = map.layers.at(0).objects[0];
    EXPECT_EQ(property(object.properties, "script").as_string(), "kinds/talk.json");
    EXPECT_EQ(object.shape.kind, ShapeKind::Point);
}

TEST(Map, NamesEachMissingFileAndWhoAsksForIt) {
    const auto fails = [](const std::string& name, std::initializer_list<std::string_view> parts) {
        const Map map = load_broken(name);
        return fails_with([&] { require_files(map); }, parts);
    };
    EXPECT_TRUE(fails("missing-image/map.tmx", {"sets/tiles.tsx", "art/tiles.png", "does not exist"}));
    EXPECT_TRUE(fails("missing-tileset/map.tmj", {"map.tmj", "sets/cave.tsj", "does not exist"}));
    EXPECT_TRUE(fails("missing-template/map.tmj", {"object 1", "templates/chest.tj", "does not exist"}));
    EXPECT_TRUE(fails("image-is-lfs-pointer/map.tmj", {"tiles.png", "not an image", "Git LFS"}));
}

TEST(Map, TheGidsOfAMissingTilesetAreNoGapsOfTheirOwn) {
    EXPECT_EQ(load_broken("missing-tileset/map.tmj").gaps.size(), 1);
    EXPECT_EQ(load_broken("missing-image/map.tmx").gaps.size(), 1);
}

TEST(Map, AnUnknownGidIsAGapButNoMissingFile) {
    const Map map = load_broken("gid-past-every-tileset/map.tmj");
    ASSERT_EQ(map.gaps.size(), 1);
    EXPECT_TRUE(mentions(map.gaps[0].error.what(), {"\"ground\"", "column 2, row 1", "gid 99"}));
    EXPECT_NO_THROW(require_files(map));
}

TEST(Map, FindsAGidThatFallsInAHoleOfACollection) {
    const Map map = SampleMaps().compile(R"({"tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8,
        "tiles": [{"id": 0, "image": "tiles.png"}, {"id": 2, "image": "tiles.png"}, {"id": 3, "image": "tiles.png"}]}],
        "layers": [{"type": "tilelayer", "width": 4, "height": 2, "data": [1, 2, 3, 0, 0, 0, 0, 2]}]})");
    ASSERT_EQ(map.gaps.size(), 1);
    EXPECT_TRUE(mentions(map.gaps[0].error.what(), {"column 1, row 0", "gid 2", "1 more"}));
}

TEST(Map, IsLoadedAgainOnceAMissingFileAppears) {
    SampleMaps maps;
    save_file(maps.file(R"({"tilesets": [{"firstgid": 1, "source": "later.tsj"}]})"));
    EXPECT_EQ(maps.library.get<Map>(maps.folder / "map.tmj")->gaps.size(), 1);
    maps.library.forget(maps.folder.write("later.tsj", "{" + std::string(SampleMaps::tileset) + "}"));
    EXPECT_TRUE(maps.library.get<Map>(maps.folder / "map.tmj")->gaps.empty());
}

} // namespace
} // namespace bramble::test
