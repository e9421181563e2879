#include "editor/project/project.hpp"
#include "editor/project/world/arrows.hpp"
#include "engine/content/maps/map_world.hpp"
#include "tests/document/sample_documents.hpp"
#include "tests/support/errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace bramble::editor {
namespace {

class Atlases : public testing::Test {
protected:
    Path write_map(std::string_view name, IVec2 size, std::string_view objects = "") const {
        return folder.write(name,
                            fmt::format(R"({{"orientation": "orthogonal", "width": {}, "height": {}, "tilewidth": 16,
            "tileheight": 16, "layers": [{{"type": "objectgroup", "objects": [{}]}}]}})",
                                        size.x, size.y, objects));
    }

    const Atlas& look() {
        atlas = make_atlas(editor.workspace.library(), game, project_of(editor, game).files(Role::Map), atlas.shelves);
        return atlas;
    }

    test::EditorFolder folder;
    Path game = folder.write("game.json", R"({"format": 1, "start": {"map": "a.tmj"}})");
    Editor editor;
    Atlas atlas;
};

TEST_F(Atlases, MapsNeverOverlapAndPlayFindsEverySeam) {
    std::mt19937 random(6);
    const auto below = [&](int end) { return static_cast<int>(random() % end); };
    for (int number = 0; number < 6; ++number)
        write_map(fmt::format("{}.tmj", number), {4 + below(20), 4 + below(20)});
    int seams = 0;
    for (int turn = 0; turn < 60; ++turn) {
        const AtlasMap& map = look().maps[below(6)];
        const IVec2 wish = atlas.maps[below(6)].area.position() + IVec2(below(600), below(600)) - 300;
        const std::optional<IRect> rest = settle_map(atlas, map, wish, 40);
        if (!rest)
            continue;
        const Path moved = map.file;
        place_map(editor, atlas, map, *rest);
        ASSERT_EQ(look().find(moved)->area, *rest);
        const std::vector<Neighbour> near = neighbours_of(editor.workspace.library(), atlas.worlds, moved);
        for (const AtlasMap& other : atlas.maps) {
            EXPECT_EQ(other.area.overlaps(*rest), other.file == moved);
            if (!seam_between(other.area, *rest))
                continue;
            const auto found = std::ranges::find(near, other.file, &Neighbour::map);
            ASSERT_NE(found, near.end());
            EXPECT_EQ(found->offset, other.position - rest->position());
            ++seams;
        }
    }
    EXPECT_GT(seams, 10);
}

TEST_F(Atlases, AMapMovesToTheWorldThatItTouches) {
    const Path a = write_map("a.tmj", {10, 10});
    const Path b = write_map("b.tmj", {10, 10});
    folder.write("one.world", R"({"maps": [{"fileName": "a.tmj", "x": 0, "y": 0}]})");
    const Path two = folder.write("two.world", R"({"maps": [{"fileName": "b.tmj", "x": 7, "y": 0}]})");
    const IRect beside = look().find(b)->area.moved({160, 0});
    place_map(editor, atlas, *atlas.find(a), beside);
    EXPECT_EQ(look().find(a)->world, two);
    EXPECT_EQ(editor.workspace.library().get<MapWorld>(two)->maps.back().position, IVec2(167, 0));
}

TEST_F(Atlases, BadFilesAreShownAndPatternsAreLeftAlone) {
    const Path placed = write_map("m_1_0.tmj", {10, 10});
    const Path broken = folder.write("broken.tmj", "{");
    folder.write("bad.world", "[");
    folder.write("grid.world",
                 R"json({"patterns": [{"regexp": "m_(\\d+)_(\\d+)", "multiplierX": 160, "multiplierY": 160}]})json");
    EXPECT_EQ(look().faults.size(), 1U);
    EXPECT_FALSE(atlas.find(broken)->fault.empty());
    EXPECT_EQ(atlas.find(placed)->position, IVec2(160, 0));
    EXPECT_TRUE(test::fails_with([&] { place_map(editor, atlas, *atlas.find(placed), {0, -900, 160, 160}); },
                                 {"a pattern places"}));
}

TEST_F(Atlases, ArrowsFollowWarpsAndScripts) {
    folder.write(
        "go.json",
        R"({"format": 1, "steps": [{"do": "call", "script": "go.json"}, {"do": "warp", "map": "b.tmj", "to": "in"}]})");
    write_map("a.tmj", {10, 10}, R"(
        {"type": "warp", "x": 0, "y": 0, "width": 16, "height": 16, "properties": [{"name": "map", "value": "b.tmj"}, {"name": "to", "value": "in"}]},
        {"type": "warp", "x": 32, "y": 0, "properties": [{"name": "to", "value": "nowhere"}]},
        {"type": "npc", "x": 64, "y": 64, "properties": [{"name": "script", "value": "go.json"}]})");
    const Path b = write_map("b.tmj", {10, 10}, R"({"type": "spawn", "name": "in", "point": true, "x": 40, "y": 24})");
    const std::vector<WarpArrow> arrows = warp_arrows(editor.workspace.library(), look());
    ASSERT_EQ(arrows.size(), 3U);
    EXPECT_EQ(arrows[0].start, Vec2(8, 8));
    EXPECT_EQ(arrows[0].end, Vec2(40, 24));
    EXPECT_EQ(arrows[1].to, nullptr);
    EXPECT_EQ(arrows[2].to, atlas.find(b));
    EXPECT_TRUE(arrows[2].scripted);
}

} // namespace
} // namespace bramble::editor
