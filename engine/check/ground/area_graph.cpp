#include "engine/check/ground/area_graph.hpp"

#include "engine/sim/maps/live_map.hpp"

#include <numeric>

namespace bramble::checker {
namespace {

constexpr int tiles_per_mark_cell = 8;

bool always_blocks(const PlotEntity& entity) {
    return entity.entity->blocking && !entity.roams() && entity.when.empty() && entity.post == none &&
           !entity.stops_blocking_when_done();
}

/// All that could matter before it is known what can be walked round.
Focus widest_focus(const Plot& plot) {
    std::vector<int> variables;
    for (const PlotEntity& entity : plot.entities)
        if (entity.entity->blocking || entity.entity->on(Cause::Confirm) || entity.entity->is_spawn() ||
            entity.post != none)
            add_variables_of(entity, variables);
    return focus_on(plot, Query::Reach, variables);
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
    GroundMaker(AreaGraph& graph, const Plot& plot, const Focus& focus, int map)
        : graph_(graph), plot_(plot), focus_(focus), map_(map), game_map_(*plot.game_maps[map]),
          ground_(graph.maps[map]) {}

    void make(Effort& effort) {
        std::vector<IRect> bounds;
        for (const MapInView& seen : ground_.view) {
            bounds.push_back(plot_.game_maps[seen.map]->bounds.moved(seen.offset));
            add_entities(seen);
        }
        edges_ = edges_around(bounds);
        entity_grid_ = BoxGrid(game_map_.bounds, game_map_.tile * tiles_per_mark_cell);
        entity_grid_.fill(entity_boxes_);
        const auto gather_block = [&](const IRect& block, std::vector<FixedBox>& boxes) {
            gather(block, boxes);
            effort.spend(100 + 20 * boxes.size());
        };
        ground_.floor = Floor(game_map_.bounds, game_map_.tile, gather_block,
                              [&](const std::vector<int>& marks) { return label_of(marks); });
        make_areas(effort);
    }

private:
    struct Mark {
        Placement placement;
        bool senses = false;
    };

    void add_entities(const MapInView& seen) {
        for (int i = 0; i < count_of(plot_.game_maps[seen.map]->entities); ++i) {
            const int index = plot_.first_entity[seen.map] + i;
            const PlotEntity& entity = plot_.entities[index];
            if (always_blocks(entity))
                add_boxes({index}, seen.offset, FixedBox::no_entity);
            else if (entity.entity->blocking && !entity.roams())
                for (int post = 0; post < std::max(count_of(entity.posts), 1); ++post)
                    add_mark({{index, post}}, seen.offset);
            if (seen.map == map_ && focus_.has_hook(entity.enter))
                add_mark({{index}, true}, seen.offset);
        }
    }

    void add_mark(const Mark& mark, IVec2 offset) {
        add_boxes(mark.placement, offset, count_of(marks_));
        marks_.push_back(mark);
    }

    void add_boxes(Placement placement, IVec2 offset, int mark) {
        for (const IRect& box : boxes_of(plot_, placement))
            entity_boxes_.push_back({points_touching(box.moved(offset), ground_.feet), mark});
    }

    void gather(const IRect& block, std::vector<FixedBox>& boxes) const {
        const IRect felt = covered_from(block, ground_.feet);
        for (const MapInView& seen : ground_.view) {
            const auto add_wall = [&](const FixedBox& box) {
                if (box.entity == FixedBox::no_entity)
                    boxes.push_back({points_touching(box.area.moved(seen.offset), ground_.feet)});
            };
            plot_.game_maps[seen.map]->tile_boxes.for_each_in(felt.moved(-seen.offset), add_wall);
            plot_.game_maps[seen.map]->object_boxes.for_each_in(felt.moved(-seen.offset), add_wall);
        }
        for (const IRect& edge : edges_)
            if (edge.overlaps(felt))
                boxes.push_back({points_touching(edge, ground_.feet)});
        entity_grid_.for_each_in(block, [&](const FixedBox& box) { boxes.push_back(box); });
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
        std::vector<FloorPatch>& patches = ground_.floor.patches;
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
        ground_.areas.first = count_of(graph_.areas);
        std::vector<int> area_of_root(patches.size(), none);
        for (int i = 0; i < count_of(patches); ++i) {
            int& area = area_of_root[sets.root_of(i)];
            if (area == none)
                area = add_area(patches[i]);
            patches[i].area = area;
            graph_.areas[area].bounds = graph_.areas[area].bounds.united(patches[i].box);
        }
        ground_.areas.end = count_of(graph_.areas);
        for (const auto& [from, to] : borders)
            graph_.areas[patches[from].area].links.push_back(patches[to].area);
    }

    int add_area(const FloorPatch& labelled) {
        Area area{map_, labelled.box.centre()};
        for (const int mark : marks_by_label_[labelled.area]) {
            if (marks_[mark].senses)
                area.sensors.push_back(marks_[mark].placement.entity);
            else
                area.blockers.push_back(marks_[mark].placement);
        }
        graph_.areas.push_back(std::move(area));
        return count_of(graph_.areas) - 1;
    }

    AreaGraph& graph_;
    const Plot& plot_;
    const Focus& focus_;
    int map_;
    const GameMap& game_map_;
    MapGround& ground_;
    std::vector<IRect> edges_;
    std::vector<Mark> marks_;
    std::vector<FixedBox> entity_boxes_;
    BoxGrid entity_grid_;
    std::map<std::vector<int>, int> labels_;
    std::vector<std::vector<int>> marks_by_label_{{}};
};

void add_seams(AreaGraph& graph, const Plot& plot, int map) {
    const MapGround& ground = graph.maps[map];
    const IRect& bounds = plot.game_maps[map]->bounds;
    for (const MapInView& seen : std::span(ground.view).subspan(1)) {
        const Floor& beyond = graph.maps[seen.map].floor;
        ground.floor.for_each_in(plot.game_maps[seen.map]->bounds.moved(seen.offset).grown(1), [&](int index) {
            const FloorPatch& patch = ground.floor.patches[index];
            const IRect& box = patch.box;
            for (const IRect& rim : {IRect{box.x - 1, box.y, 1, box.height}, IRect{box.right(), box.y, 1, box.height},
                                     IRect{box.x, box.y - 1, box.width, 1}, IRect{box.x, box.bottom(), box.width, 1}})
                if (!bounds.overlaps(rim))
                    beyond.for_each_in(rim.moved(-seen.offset), [&](int other) {
                        graph.areas[patch.area].seams.push_back(beyond.patches[other].area);
                    });
        });
    }
}

MapGround bare_ground(GameContent& content, const Plot& plot, int map) {
    const Map& compiled = *plot.game_maps[map]->map;
    const SpriteRef hero = content.library().get<Sprite>(content.game()->hero_sprite);
    MapGround ground{.feet = box_around({}, feet_size(hero.get(), compiled.tile_size)), .view = {{map}}};
    for (const auto neighbours = content.neighbours(compiled.file); const Neighbour& neighbour : *neighbours)
        if (const int other = plot.map_of(neighbour.map); other != none)
            ground.view.push_back({other, neighbour.offset * subpixels});
    return ground;
}

} // namespace

std::vector<int> AreaGraph::variables_of_place(const Plot& plot) const {
    std::vector<int> variables = placing;
    for (int entity = 0; entity < count_of(plot.entities); ++entity)
        if (in_the_way[entity])
            add_variables_of(plot.entities[entity], variables);
    return variables;
}

AreaGraph make_area_graph(GameContent& content, const Plot& plot, Effort& effort) {
    const Focus focus = widest_focus(plot);
    AreaGraph graph;
    for (int map = 0; map < count_of(plot.game_maps); ++map) {
        graph.maps.push_back(bare_ground(content, plot, map));
        GroundMaker(graph, plot, focus, map).make(effort);
    }
    for (int map = 0; map < count_of(plot.game_maps); ++map)
        add_seams(graph, plot, map);
    for (Area& area : graph.areas) {
        sort_unique(area.links);
        sort_unique(area.seams);
    }
    add_stands(graph, plot, focus, effort);
    find_who_is_in_the_way(graph, plot, focus);
    graph.title = count_of(graph.areas);
    graph.elsewhere = graph.title + 1;
    graph.areas.resize(graph.areas.size() + 2);
    return graph;
}

std::vector<IRect> boxes_of(const Plot& plot, Placement placement) {
    const PlotEntity& entity = plot.entities[placement.entity];
    if (entity.entity->is_actor())
        return {box_around(entity.posts[placement.post], entity.entity->actor.feet)};
    return entity.entity->boxes;
}

} // namespace bramble::checker
