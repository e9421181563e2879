#include "engine/check/ground/area_graph.hpp"
#include "engine/sim/maps/reach.hpp"

namespace bramble::checker {
namespace {

constexpr int tiles_per_cell = 4;
/// Past this many, an NPC is taken to roam whole areas.
constexpr int most_roamed_patches = 400;
/// A shape cut into more boxes than this is compared with its rivals at fewer points.
constexpr std::size_t most_lines = 24;

void thin_out(std::vector<int>& lines, int first, int end) {
    for (int& line : lines)
        line = std::clamp(line, first, end - 1);
    sort_unique(lines);
    const std::size_t count = lines.size();
    for (std::size_t i = 0; count > most_lines && i < most_lines; ++i)
        lines[i] = lines[i * (count - 1) / (most_lines - 1)];
    lines.resize(std::min(count, most_lines));
}

bool is_among(const std::vector<IRect>& zones, IVec2 point) {
    return std::ranges::any_of(zones, [&](const IRect& zone) { return zone.contains(point); });
}

/// Whether the story can take it away, or stop it from answering.
bool comes_and_goes(const PlotEntity& entity) {
    return !entity.when.empty() || entity.done != none || entity.post != none;
}

/// Finds the spots and meetings in one map's areas.
class SpotFinder {
public:
    SpotFinder(AreaGraph& graph, const Plot& plot, const Focus& focus, int map, IndexSet& areas_seen)
        : graph_(graph), plot_(plot), focus_(focus), game_map_(*plot.game_maps[map]), ground_(graph.maps[map]),
          over_counters_(std::ranges::any_of(
              ground_.view, [&](const MapInView& seen) { return plot.game_maps[seen.map]->has_counters(); })),
          sight_(sight_round(game_map_.bounds, ground_.feet.size(), game_map_.tile, over_counters_)
                     .grown(game_map_.tile.x)),
          patches_seen_(ground_.floor.patches.size()), areas_seen_(areas_seen) {}

    void find(Effort& effort) {
        std::vector<FixedBox> boxes;
        for_each_entity([&](int entity, IVec2 offset) { add_answerers(entity, offset, boxes); });
        grid_ = BoxGrid(sight_, game_map_.tile * tiles_per_cell);
        grid_.fill(boxes);
        for_each_entity([&](int entity, IVec2 offset) {
            effort.spend(200);
            add_entity(entity, offset);
        });
    }

private:
    using Visit = FunctionRef<void(int entity, IVec2 offset)>;
    /// The points from which confirm reaches a box, by Facing.
    using Zones = std::array<std::vector<IRect>, 4>;

    /// A wall that comes and goes, and what is left of a box's zones while it is there.
    struct Screen {
        Placement placement;
        Zones zones;
    };

    /// One box of a placement that stays put and may answer to confirm.
    struct Answerer {
        Placement placement;
        /// Worked out when first needed.
        std::optional<Zones> zones;
    };

    void for_each_entity(Visit visit) const {
        for (const MapInView& seen : ground_.view)
            for (int i = 0; i < count_of(plot_.game_maps[seen.map]->entities); ++i)
                visit(plot_.first_entity[seen.map] + i, seen.offset);
    }

    int posts_of(int entity) const { return std::max(count_of(plot_.entities[entity].posts), 1); }

    void add_answerers(int entity, IVec2 offset, std::vector<FixedBox>& boxes) {
        if (!plot_.entities[entity].entity->on(Cause::Confirm) || plot_.entities[entity].roams())
            return;
        for (int post = 0; post < posts_of(entity); ++post) {
            for (const IRect& box : boxes_of(plot_, {entity, post})) {
                boxes.push_back({box.moved(offset), count_of(answerers_)});
                answerers_.push_back({{entity, post}});
            }
        }
    }

    /// Where a box of `entity` is reached from, past the walls that are always there and those of the entity `screen`.
    /// The others that come and go near it are added to `screens`.
    Zones zones_of(const IRect& box, int plot_entity, int screen = none, std::vector<int>* screens = nullptr) const {
        Partitions partitions;
        const IRect area = sight_round(box, ground_.feet.size(), game_map_.tile, over_counters_);
        for (const MapInView& seen : ground_.view) {
            const GameMap& game_map = *plot_.game_maps[seen.map];
            partitions.add(game_map, *game_map.map, game_map.tile_boxes, seen.offset, area, [&](int entity) {
                const int other = plot_.first_entity[seen.map] + entity;
                if (other == plot_entity || !plot_.entities[other].entity->blocking)
                    return false;
                if (screens && comes_and_goes(plot_.entities[other]) && !has(*screens, other))
                    screens->push_back(other);
                return other == screen || !comes_and_goes(plot_.entities[other]);
            });
        }
        Zones zones;
        for (int facing = 0; facing < count_of(zones); ++facing)
            zones[facing] =
                points_reaching(box, ground_.feet.size(), game_map_.tile, static_cast<Facing>(facing), partitions);
        return zones;
    }

    const std::vector<IRect>& zones_of(const FixedBox& box, Facing facing) {
        Answerer& answerer = answerers_[box.entity];
        if (!answerer.zones)
            answerer.zones = zones_of(box.area, answerer.placement.entity);
        return (*answerer.zones)[static_cast<int>(facing)];
    }

    void add_entity(int index, IVec2 offset) {
        const PlotEntity& entity = plot_.entities[index];
        const bool matters = focus_.has_hook(entity.confirm);
        const bool is_own = entity.map == ground_.view.front().map;
        if (!matters && entity.meeting == none)
            return;
        const bool met_by_reach = entity.meeting != none && entity.enter == none;
        for (int post = 0; post < posts_of(index); ++post) {
            for (const IRect& box : boxes_of(plot_, {index, post})) {
                if (entity.enter != none && is_own)
                    ground_.floor.for_each_in(points_touching(box, ground_.feet),
                                              [&](int patch) { meet(ground_.floor.patches[patch].area, index); });
                std::vector<int> walls;
                const Zones zones = zones_of(box.moved(offset), index, none, matters ? &walls : nullptr);
                screens_.clear();
                for (const int wall : walls)
                    if (Zones rest = zones_of(box.moved(offset), index, wall); rest != zones)
                        screens_.push_back({{wall}, std::move(rest)});
                for_each_reaching(zones, [&](int area, const IRect& points, Facing facing) {
                    if (met_by_reach)
                        meet(area, index);
                    if (matters && entity.roams())
                        add_stand(area, {{index}, points.centre()});
                    else if (matters)
                        weigh(area, {index, post}, points, facing);
                });
            }
            if (is_own && (entity.roams() || entity.post != none))
                roam(index, entity.posts[post]);
        }
    }

    void for_each_reaching(const Zones& zones, FunctionRef<void(int, const IRect&, Facing)> visit) const {
        IRect all;
        for (const std::vector<IRect>& one_way : zones)
            for (const IRect& zone : one_way)
                all = all.united(zone);
        ground_.floor.for_each_in(all, [&](int index) {
            const FloorPatch& patch = ground_.floor.patches[index];
            for (int facing = 0; facing < count_of(zones); ++facing)
                for (const IRect& zone : zones[facing])
                    if (patch.box.overlaps(zone))
                        visit(patch.area, patch.box.intersection(zone), static_cast<Facing>(facing));
        });
    }

    void meet(int area, int entity) {
        std::vector<int>& meets = graph_.areas[area].meets;
        if (meets.empty() || meets.back() != entity)
            meets.push_back(entity);
    }

    /// The spots of `entity` are the last that its areas got.
    static auto stands_of(std::vector<ConfirmSpot>& spots, int entity) {
        return std::find_if(spots.rbegin(), spots.rend(),
                            [&](const ConfirmSpot& one) { return one.placement.entity != entity; })
            .base();
    }

    bool is_outdone(int area, const ConfirmSpot& spot) {
        std::vector<ConfirmSpot>& spots = graph_.areas[area].spots;
        return std::any_of(stands_of(spots, spot.placement.entity), spots.end(), [&](const ConfirmSpot& other) {
            return other.placement == spot.placement && std::ranges::includes(spot.rivals, other.rivals);
        });
    }

    void add_stand(int area, ConfirmSpot spot) {
        if (is_outdone(area, spot))
            return;
        std::vector<ConfirmSpot>& spots = graph_.areas[area].spots;
        const auto is_worse = [&](const ConfirmSpot& other) {
            return other.placement == spot.placement && std::ranges::includes(other.rivals, spot.rivals);
        };
        spots.erase(std::remove_if(stands_of(spots, spot.placement.entity), spots.end(), is_worse), spots.end());
        spots.push_back(std::move(spot));
    }

    /// Tries the points at which the order of nearness can change.
    void weigh(int area, Placement placement, const IRect& points, Facing facing) {
        if (is_outdone(area, {placement}))
            return;
        const IRect reach = reach_of(ground_.feet, facing, game_map_.tile, over_counters_);
        std::vector<FixedBox> near;
        grid_.for_each_in(covered_from(points, reach), [&](const FixedBox& box) { near.push_back(box); });
        std::vector<int> columns{points.x, points.right()};
        std::vector<int> rows{points.y, points.bottom()};
        const auto add_lines = [&](const IRect& zone, IVec2 centre) {
            columns.insert(columns.end(), {zone.x - 1, centre.x, zone.right()});
            rows.insert(rows.end(), {zone.y - 1, centre.y, zone.bottom()});
        };
        for (const FixedBox& box : near) {
            add_lines(points_touching(box.area, ground_.feet), box.area.centre());
            for (const IRect& zone : zones_of(box, facing))
                add_lines(zone, box.area.centre());
        }
        for (const Screen& screen : screens_)
            for (const IRect& zone : screen.zones[static_cast<int>(facing)])
                add_lines(zone, zone.position());
        thin_out(columns, points.x, points.right());
        thin_out(rows, points.y, points.bottom());
        try_point(area, placement, points.centre(), facing, near);
        for (const int y : rows)
            for (const int x : columns)
                try_point(area, placement, {x, y}, facing, near);
    }

    void try_point(int area, Placement placement, IVec2 point, Facing facing, const std::vector<FixedBox>& near) {
        if (is_outdone(area, {placement}))
            return;
        // Of two that are equally near, the game meets what is no actor first.
        const auto rank_of = [&](const FixedBox& box) {
            const Placement other = answerers_[box.entity].placement;
            return std::tuple(nearness(ground_.feet.moved(point), box.area),
                              plot_.entities[other.entity].entity->is_actor(), other.entity);
        };
        std::optional<decltype(rank_of({}))> own;
        for (const FixedBox& box : near)
            if (answerers_[box.entity].placement == placement && is_among(zones_of(box, facing), point) &&
                (!own || rank_of(box) < *own))
                own = rank_of(box);
        ConfirmSpot spot{placement, point};
        for (const FixedBox& box : near) {
            const Placement other = answerers_[box.entity].placement;
            if (!own || other.entity == placement.entity || !is_among(zones_of(box, facing), point) ||
                rank_of(box) > *own)
                continue;
            if (!comes_and_goes(plot_.entities[other.entity]))
                return;
            spot.rivals.push_back(other);
        }
        for (const Screen& screen : screens_)
            if (!is_among(screen.zones[static_cast<int>(facing)], point))
                spot.rivals.push_back(screen.placement);
        sort_unique(spot.rivals);
        add_stand(area, std::move(spot));
    }

    /// Where an NPC may stray before the story has opened any way.
    bool lets_npc_through(int area, int npc) const {
        return std::ranges::none_of(graph_.areas[area].blockers, [&](Placement placement) {
            return placement.entity != npc && placement.post == 0 &&
                   state_of(*plot_.entities[placement.entity].entity, {}).blocks;
        });
    }

    IRect range_of(const PlotEntity& entity, IVec2 start) const {
        const ActorPlan& plan = entity.entity->actor;
        IRect range = IRect::at(start, {1, 1}).united(IRect::at(entity.posts.front(), {1, 1}));
        for (const IVec2 point : plan.route)
            range = range.united(IRect::at(point, {1, 1}));
        if (plan.ground == ActorPlan::Route)
            return range;
        return plan.ground == ActorPlan::Near ? range.grown(std::min(plan.range, 1 << 28)) : game_map_.bounds;
    }

    /// Whether an area that is not among `areas` comes so near `box` that confirm might reach it from there.
    bool has_other_area_near(const IRect& box, const std::vector<int>& areas) const {
        bool other = false;
        ground_.floor.for_each_in(sight_round(box, ground_.feet.size(), game_map_.tile, over_counters_).grown(1),
                                  [&](int patch) { other = other || !has(areas, ground_.floor.patches[patch].area); });
        return other;
    }

    /// An NPC that walks is taken to be found anywhere that it could walk to.
    void roam(int index, IVec2 start) {
        const PlotEntity& entity = plot_.entities[index];
        const Floor& floor = ground_.floor;
        std::vector<int> found;
        const auto find_in = [&](int area, IVec2 point) {
            meet(area, index);
            if (focus_.has_hook(entity.confirm))
                add_stand(area, {{index, entity.roams() ? 0 : PlotEntity::adrift}, point});
        };
        const IRect range = range_of(entity, start).grown(1);
        std::vector<int> seeds;
        floor.for_each_in(IRect::at(start, {1, 1}).grown(floor.patch_at(start) == none ? game_map_.tile.y / 2 : 0),
                          [&](int patch) { seeds.push_back(patch); });
        int followed = 0;
        std::vector<int> unfinished;
        flood(seeds, patches_seen_, [&](int patch, const auto& add) {
            if (++followed > most_roamed_patches)
                return unfinished.push_back(floor.patches[patch].area);
            const IRect centres = floor.patches[patch].box.intersection(range);
            const IRect covered = covered_from(centres, box_around({}, entity.entity->actor.feet));
            // Lines of sight are dear, and most patches can be seen from no area but those already found.
            if (!centres.empty() && has_other_area_near(covered, found))
                for_each_reaching(zones_of(covered, index), [&](int area, const IRect& points, Facing) {
                    if (!has(found, area)) {
                        found.push_back(area);
                        find_in(area, points.centre());
                    }
                });
            floor.for_each_beside(floor.patches[patch].box, [&](int next) {
                if (floor.patches[next].box.overlaps(range) && lets_npc_through(floor.patches[next].area, index))
                    add(next);
            });
        });
        flood(unfinished, areas_seen_, [&](int area, const auto& add) {
            if (graph_.areas[area].is_open())
                find_in(area, graph_.areas[area].point);
            for (const int next : graph_.areas[area].links)
                if (lets_npc_through(next, index))
                    add(next);
        });
    }

    AreaGraph& graph_;
    const Plot& plot_;
    const Focus& focus_;
    const GameMap& game_map_;
    const MapGround& ground_;
    bool over_counters_;
    /// All that confirm can reach from inside the map.
    IRect sight_;
    std::vector<Answerer> answerers_;
    BoxGrid grid_;
    /// Those of the box whose stands are being found.
    std::vector<Screen> screens_;
    IndexSet patches_seen_;
    IndexSet& areas_seen_;
};

} // namespace

void add_stands(AreaGraph& graph, const Plot& plot, const Focus& focus, Effort& effort) {
    IndexSet areas_seen(graph.areas.size());
    for (int map = 0; map < count_of(graph.maps); ++map)
        SpotFinder(graph, plot, focus, map, areas_seen).find(effort);
}

} // namespace bramble::checker
