#include "engine/content/maps/map_edit.hpp"
#include "tests/content/sample_maps.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

namespace bramble::test {
namespace {

using Ids = std::multiset<int>;

/// An ObjectList beside a plain vector that is given the same changes.
struct Twins {
    std::mt19937 random{7};
    ObjectList list;
    std::vector<MapObject> plain;
    int next_id = 0;

    int below(std::size_t limit) { return static_cast<int>(random() % limit); }
    Rect any_area(int largest) { return to_rect({below(1000), below(1000), below(largest), below(largest)}); }

    /// Gives the ids that came or went.
    Ids change(int largest) {
        std::vector<ObjectList::Splice> splices;
        for (std::size_t index = below(plain.size() + 1); index <= plain.size() && splices.size() < 3;) {
            splices.push_back({index, std::min<std::size_t>(below(largest), plain.size() - index), {}});
            for (int count = below(2 * largest); count > 0; --count)
                splices.back().added.push_back({.id = ++next_id,
                                                .shape = {below(2) ? ShapeKind::Tile : ShapeKind::Point},
                                                .bounds = any_area(20)});
            index += splices.back().removed + below(1500);
        }
        Ids changed;
        const std::vector<ObjectList::Splice> reversed(splices.rbegin(), splices.rend());
        for (const ObjectList::Splice& splice : reversed) {
            const auto first = plain.begin() + splice.index;
            std::for_each_n(first, splice.removed, [&](const MapObject& object) { changed.insert(object.id); });
            plain.insert(plain.erase(first, first + splice.removed), splice.added.begin(), splice.added.end());
            for (const MapObject& object : splice.added)
                changed.insert(object.id);
        }
        list.splice(splices);
        return changed;
    }
};

TEST(ObjectList, AgreesWithAPlainVectorThroughRandomChanges) {
    Twins twins;
    for (int round = 0; round < 60; ++round) {
        const ObjectList before = twins.list;
        const Ids changed = twins.change(round % 10 == 0 ? 1200 : 3);
        ASSERT_TRUE(std::ranges::equal(twins.list, twins.plain, {}, &MapObject::id, &MapObject::id));

        Ids reported;
        twins.list.for_each_changed(before, [&](const MapObject& object) { reported.insert(object.id); });
        ASSERT_EQ(reported, changed);

        const Rect area = twins.any_area(200);
        Ids found;
        twins.list.for_each_in(area, [&](int index, const MapObject& object) {
            EXPECT_EQ(twins.plain[index].id, object.id);
            found.insert(object.id);
        });
        Ids touching;
        for (const MapObject& object : twins.plain)
            if (object.bounds.grown(0.5F).overlaps(area))
                touching.insert(object.id);
        ASSERT_EQ(found, touching);
    }
    EXPECT_GT(twins.plain.size(), 3000);
}

TEST(MapEdit, CellsBringAndClearTheirGapsAndGrowAnInfiniteMap) {
    Map map = SampleMaps().compile(R"({"infinite": true, "layers": [{"type": "tilelayer", "chunks": [
        {"x": 0, "y": 0, "width": 1, "height": 1, "data": [1]}]}]})");
    TileGrid cells = map.layers[0].cells;
    cells.set({-40, 3}, 77);
    set_cells(map, 0, cells);
    EXPECT_TRUE(map.cells.contains(IVec2(-40, 3)));
    EXPECT_EQ(map.gaps.size(), 1);
    cells.set({-40, 3}, 2);
    set_cells(map, 0, cells);
    EXPECT_TRUE(map.gaps.empty());
}

TEST(MapEdit, ObjectsAreCompiledAsByAWholeLoadAndTheOldMapStays) {
    SampleMaps maps;
    const Path kind = maps.folder.write("npc.tj", R"({"type": "template", "object": {"name": "Ada"}})");
    save_file(maps.file(R"({"layers": [{"type": "objectgroup", "offsetx": 2, "objects": [{"id": 1}, {"id": 2}]}]})"));
    const MapRef old = maps.library.get<Map>(maps.folder / "map.tmj");

    Map next = *old;
    const Node moved{{"id", 2}, {"gid", 3}, {"x", 10}, {"y", 20}, {"template", "npc.tj"}};
    edit_objects(maps.library, next, 0, std::array{ObjectEdit{1, 1, {&moved}}});
    const MapRef now = publish_map(maps.library, std::move(next));

    EXPECT_EQ(maps.library.get<Map>(old->file), now);
    EXPECT_EQ(now->layers[0].objects[1].name, "Ada");
    EXPECT_TRUE(now->layers[0].objects[1].bounds == (Rect{12, 12, 8, 8}));
    EXPECT_EQ(&now->layers[0].objects[0], &old->layers[0].objects[0]);
    EXPECT_EQ(old->layers[0].objects[1].name, "");
    EXPECT_TRUE(maps.library.sources_of(old->file).contains(kind));
    EXPECT_TRUE(maps.library.sources_of(old->file).contains(maps.folder / "tiles.png"));
}

} // namespace
} // namespace bramble::test
