#include "engine/check/ground/atlas.hpp"

#include "engine/sim/maps/place.hpp"

#include <numeric>

namespace bramble::checker {
namespace {

constexpr int tiles_per_mark_cell = 8;

bool always_blocks(const Prop& prop) {
    return prop.thing->blocking && !prop.roams() && prop.when.empty() && prop.post == none &&
           !prop.stops_blocking_when_done();
}

/// All that could matter before it is known what can be walked round.
Focus widest_focus(const Plot& plot) {
    std::vector<int> variables;
    for (const Prop& prop : plot.props)
        if (prop.thing->blocking || prop.thing->on(Cause::Confirm) || prop.thing->is_spawn() || prop.post != none)
            add_variables_of(prop, variables);
    return focus_on(plot, Question::Reach, variables);
}

class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    int root_of(int member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void join(int a, int b) { parents_[root_of(std::max(a, b))] = root_of(std::min(a, b)); }

private:
    std::vector<int> parents_;
};

/// Cuts one map's floor, and joins its patches into areas.
class GroundMaker {
public:
    GroundMaker(Atlas& atlas, const Plot& plot, const Focus& focus, int map)
        : atlas_(atlas), plot_(plot), focus_(focus), map_(map), stage_(*plot.stages[map]), ground_(atlas.maps[map]) {}

    void make(Effort& effort) {
        std::vector<IRect> bounds;
        for (const MapInView& seen : ground_.view) {
            bounds.push_back(plot_.stages[seen.map]->bounds.moved(seen.offset));
            add_props(seen);
        }
        edges_ = edges_around(bounds);
        prop_grid_ = BoxGrid(stage_.bounds, stage_.tile * tiles_per_mark_cell);
        prop_grid_.fill(prop_boxes_);
        const auto gather_block = [&](const IRect& block, std::vector<FixedBox>& boxes) {
            gather(block, boxes);
            effort.spend(100 + 20 * boxes.size());
        };
        ground_.floor = Floor(stage_.bounds, stage_.tile, gather_block,
                              [&](const std::vector<int>& marks) { return label_of(marks); });
        make_areas(effort);
    }

private:
    struct Mark {
        Body body;
        bool senses = false;
    };

    void add_props(const MapInView& seen) {
        for (int i = 0; i < count_of(plot_.stages[seen.map]->things); ++i) {
            const int index = plot_.first_prop[seen.map] + i;
            const Prop& prop = plot_.props[index];
            if (always_blocks(prop))
                add_boxes({index}, seen.offset, FixedBox::no_thing);
            else if (prop.thing->blocking && !prop.roams())
                for (int post = 0; post < std::max(count_of(prop.posts), 1); ++post)
                    add_mark({{index, post}}, seen.offset);
            if (seen.map == map_ && focus_.has_hook(prop.enter))
                add_mark({{index}, true}, seen.offset);
        }
    }

    void add_mark(const Mark& mark, IVec2 offset) {
        add_boxes(mark.body, offset, count_of(marks_));
        marks_.push_back(mark);
    }

    void add_boxes(Body body, IVec2 offset, int mark) {
        for (const IRect& box : boxes_of(plot_, body))
            prop_boxes_.push_back({points_touching(box.moved(offset), ground_.feet), mark});
    }

    void gather(const IRect& block, std::vector<FixedBox>& boxes) const {
        const IRect felt = covered_from(block, ground_.feet);
        for (const MapInView& seen : ground_.view) {
            const auto add_wall = [&](const FixedBox& box) {
                if (box.thing == FixedBox::no_thing)
                    boxes.push_back({points_touching(box.area.moved(seen.offset), ground_.feet)});
            };
            plot_.stages[seen.map]->tile_boxes.for_each_in(felt.moved(-seen.offset), add_wall);
            plot_.stages[seen.map]->object_boxes.for_each_in(felt.moved(-seen.offset), add_wall);
        }
        for (const IRect& edge : edges_)
            if (edge.overlaps(felt))
                boxes.push_back({points_touching(edge, ground_.feet)});
        prop_grid_.for_each_in(block, [&](const FixedBox& box) { boxes.push_back(box); });
    }

    int label_of(const std::vector<int>& marks) {
        if (marks.empty())
            return 0;
        const auto [entry, is_new] = labels_.try_emplace(marks, count_of(marks_by_label_));
        if (is_new)
            marks_by_label_.push_back(marks);
        return entry->second;
    }

    void make_areas(Effort& effort) {
        std::vector<Patch>& patches = ground_.floor.patches;
        DisjointSets sets(patches.size());
        std::vector<std::pair<int, int>> borders;
        for (int i = 0; i < count_of(patches); ++i) {
            effort.spend(20);
            ground_.floor.for_each_beside(patches[i].box, [&](int other) {
                if (patches[other].area == patches[i].area)
                    sets.join(i, other);
                else
                    borders.emplace_back(i, other);
            });
        }
        ground_.areas.first = count_of(atlas_.areas);
        std::vector<int> area_of_root(patches.size(), none);
        for (int i = 0; i < count_of(patches); ++i) {
            int& area = area_of_root[sets.root_of(i)];
            if (area == none)
                area = add_area(patches[i]);
            patches[i].area = area;
            atlas_.areas[area].bounds = atlas_.areas[area].bounds.united(patches[i].box);
        }
        ground_.areas.end = count_of(atlas_.areas);
        for (const auto& [from, to] : borders)
            atlas_.areas[patches[from].area].links.push_back(patches[to].area);
    }

    int add_area(const Patch& labelled) {
        Area area{map_, labelled.box.centre()};
        for (const int mark : marks_by_label_[labelled.area]) {
            if (marks_[mark].senses)
                area.sensors.push_back(marks_[mark].body.prop);
            else
                area.blockers.push_back(marks_[mark].body);
        }
        atlas_.areas.push_back(std::move(area));
        return count_of(atlas_.areas) - 1;
    }

    Atlas& atlas_;
    const Plot& plot_;
    const Focus& focus_;
    int map_;
    const Stage& stage_;
    MapGround& ground_;
    std::vector<IRect> edges_;
    std::vector<Mark> marks_;
    std::vector<FixedBox> prop_boxes_;
    BoxGrid prop_grid_;
    std::map<std::vector<int>, int> labels_;
    std::vector<std::vector<int>> marks_by_label_{{}};
};

void add_seams(Atlas& atlas, const Plot& plot, int map) {
    const MapGround& ground = atlas.maps[map];
    const IRect& bounds = plot.stages[map]->bounds;
    for (const MapInView& seen : std::span(ground.view).subspan(1)) {
        const Floor& beyond = atlas.maps[seen.map].floor;
        ground.floor.for_each_in(plot.stages[seen.map]->bounds.moved(seen.offset).grown(1), [&](int index) {
            const Patch& patch = ground.floor.patches[index];
            const IRect& box = patch.box;
            for (const IRect& rim : {IRect{box.x - 1, box.y, 1, box.height}, IRect{box.right(), box.y, 1, box.height},
                                     IRect{box.x, box.y - 1, box.width, 1}, IRect{box.x, box.bottom(), box.width, 1}})
                if (!bounds.overlaps(rim))
                    beyond.for_each_in(rim.moved(-seen.offset), [&](int other) {
                        atlas.areas[patch.area].seams.push_back(beyond.patches[other].area);
                    });
        });
    }
}

MapGround bare_ground(GameContent& content, const Plot& plot, int map) {
    const Level& level = *plot.stages[map]->level;
    const SpriteRef hero = content.library().get<Sprite>(content.game()->hero_sprite);
    MapGround ground{.feet = box_around({}, feet_size(hero.get(), level.tile_size)), .view = {{map}}};
    for (const auto neighbours = content.neighbours(level.file); const Neighbour& neighbour : *neighbours)
        if (const int other = plot.map_of(neighbour.map); other != none)
            ground.view.push_back({other, neighbour.offset * subpixels});
    return ground;
}

} // namespace

std::vector<int> Atlas::variables_of_place(const Plot& plot) const {
    std::vector<int> variables = placing;
    for (int prop = 0; prop < count_of(plot.props); ++prop)
        if (in_the_way[prop])
            add_variables_of(plot.props[prop], variables);
    return variables;
}

Atlas make_atlas(GameContent& content, const Plot& plot, Effort& effort) {
    const Focus focus = widest_focus(plot);
    Atlas atlas;
    for (int map = 0; map < count_of(plot.stages); ++map) {
        atlas.maps.push_back(bare_ground(content, plot, map));
        GroundMaker(atlas, plot, focus, map).make(effort);
    }
    for (int map = 0; map < count_of(plot.stages); ++map)
        add_seams(atlas, plot, map);
    for (Area& area : atlas.areas) {
        sort_unique(area.links);
        sort_unique(area.seams);
    }
    add_stands(atlas, plot, focus, effort);
    find_who_is_in_the_way(atlas, plot, focus);
    atlas.title = count_of(atlas.areas);
    atlas.elsewhere = atlas.title + 1;
    atlas.areas.resize(atlas.areas.size() + 2);
    return atlas;
}

std::vector<IRect> boxes_of(const Plot& plot, Body body) {
    const Prop& prop = plot.props[body.prop];
    if (prop.thing->is_actor())
        return {box_around(prop.posts[body.post], prop.thing->actor.feet)};
    return prop.thing->boxes;
}

} // namespace bramble::checker
