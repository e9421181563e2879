#include "engine/check/ground/atlas.hpp"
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
bool comes_and_goes(const Prop& prop) {
    return !prop.when.empty() || prop.done != none || prop.post != none;
}

/// Finds the stands and meetings in one map's areas.
class StandFinder {
public:
    StandFinder(Atlas& atlas, const Plot& plot, const Focus& focus, int map, IndexSet& areas_seen)
        : atlas_(atlas), plot_(plot), focus_(focus), stage_(*plot.stages[map]), ground_(atlas.maps[map]),
          over_counters_(std::ranges::any_of(
              ground_.view, [&](const MapInView& seen) { return plot.stages[seen.map]->has_counters(); })),
          sight_(sight_round(stage_.bounds, ground_.feet.size(), stage_.tile, over_counters_).grown(stage_.tile.x)),
          patches_seen_(ground_.floor.patches.size()), areas_seen_(areas_seen) {}

    void find(Effort& effort) {
        std::vector<FixedBox> boxes;
        for_each_prop([&](int prop, IVec2 offset) { add_answerers(prop, offset, boxes); });
        grid_ = BoxGrid(sight_, stage_.tile * tiles_per_cell);
        grid_.fill(boxes);
        for_each_prop([&](int prop, IVec2 offset) {
            effort.spend(200);
            add_prop(prop, offset);
        });
    }

private:
    using Visit = FunctionRef<void(int prop, IVec2 offset)>;
    /// The points from which confirm reaches a box, by Facing.
    using Zones = std::array<std::vector<IRect>, 4>;

    /// A wall that comes and goes, and what is left of a box's zones while it is there.
    struct Screen {
        Body body;
        Zones zones;
    };

    /// One box of a body that stays put and may answer to confirm.
    struct Answerer {
        Body body;
        /// Worked out when first needed.
        std::optional<Zones> zones;
    };

    void for_each_prop(Visit visit) const {
        for (const MapInView& seen : ground_.view)
            for (int i = 0; i < count_of(plot_.stages[seen.map]->things); ++i)
                visit(plot_.first_prop[seen.map] + i, seen.offset);
    }

    int posts_of(int prop) const { return std::max(count_of(plot_.props[prop].posts), 1); }

    void add_answerers(int prop, IVec2 offset, std::vector<FixedBox>& boxes) {
        if (!plot_.props[prop].thing->on(Cause::Confirm) || plot_.props[prop].roams())
            return;
        for (int post = 0; post < posts_of(prop); ++post) {
            for (const IRect& box : boxes_of(plot_, {prop, post})) {
                boxes.push_back({box.moved(offset), count_of(answerers_)});
                answerers_.push_back({{prop, post}});
            }
        }
    }

    /// Where a box of `prop` is reached from, past the walls that are always there and those of the prop `screen`.
    /// The others that come and go near it are added to `screens`.
    Zones zones_of(const IRect& box, int prop, int screen = none, std::vector<int>* screens = nullptr) const {
        Partitions partitions;
        const IRect area = sight_round(box, ground_.feet.size(), stage_.tile, over_counters_);
        for (const MapInView& seen : ground_.view) {
            const Stage& stage = *plot_.stages[seen.map];
            partitions.add(stage, *stage.level, stage.tile_boxes, seen.offset, area, [&](int thing) {
                const int other = plot_.first_prop[seen.map] + thing;
                if (other == prop || !plot_.props[other].thing->blocking)
                    return false;
                if (screens && comes_and_goes(plot_.props[other]) && !has(*screens, other))
                    screens->push_back(other);
                return other == screen || !comes_and_goes(plot_.props[other]);
            });
        }
        Zones zones;
        for (int facing = 0; facing < count_of(zones); ++facing)
            zones[facing] =
                points_reaching(box, ground_.feet.size(), stage_.tile, static_cast<Facing>(facing), partitions);
        return zones;
    }

    const std::vector<IRect>& zones_of(const FixedBox& box, Facing facing) {
        Answerer& answerer = answerers_[box.thing];
        if (!answerer.zones)
            answerer.zones = zones_of(box.area, answerer.body.prop);
        return (*answerer.zones)[static_cast<int>(facing)];
    }

    void add_prop(int index, IVec2 offset) {
        const Prop& prop = plot_.props[index];
        const bool matters = focus_.has_hook(prop.confirm);
        const bool is_own = prop.map == ground_.view.front().map;
        if (!matters && prop.meeting == none)
            return;
        const bool met_by_reach = prop.meeting != none && prop.enter == none;
        for (int post = 0; post < posts_of(index); ++post) {
            for (const IRect& box : boxes_of(plot_, {index, post})) {
                if (prop.enter != none && is_own)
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
                    if (matters && prop.roams())
                        add_stand(area, {{index}, points.centre()});
                    else if (matters)
                        weigh(area, {index, post}, points, facing);
                });
            }
            if (is_own && (prop.roams() || prop.post != none))
                roam(index, prop.posts[post]);
        }
    }

    void for_each_reaching(const Zones& zones, FunctionRef<void(int, const IRect&, Facing)> visit) const {
        IRect all;
        for (const std::vector<IRect>& one_way : zones)
            for (const IRect& zone : one_way)
                all = all.united(zone);
        ground_.floor.for_each_in(all, [&](int index) {
            const Patch& patch = ground_.floor.patches[index];
            for (int facing = 0; facing < count_of(zones); ++facing)
                for (const IRect& zone : zones[facing])
                    if (patch.box.overlaps(zone))
                        visit(patch.area, patch.box.intersection(zone), static_cast<Facing>(facing));
        });
    }

    void meet(int area, int prop) {
        std::vector<int>& meets = atlas_.areas[area].meets;
        if (meets.empty() || meets.back() != prop)
            meets.push_back(prop);
    }

    /// The stands of `prop` are the last that its areas got.
    static auto stands_of(std::vector<Stand>& stands, int prop) {
        return std::find_if(stands.rbegin(), stands.rend(), [&](const Stand& one) { return one.body.prop != prop; })
            .base();
    }

    bool is_outdone(int area, const Stand& stand) {
        std::vector<Stand>& stands = atlas_.areas[area].stands;
        return std::any_of(stands_of(stands, stand.body.prop), stands.end(), [&](const Stand& other) {
            return other.body == stand.body && std::ranges::includes(stand.rivals, other.rivals);
        });
    }

    void add_stand(int area, Stand stand) {
        if (is_outdone(area, stand))
            return;
        std::vector<Stand>& stands = atlas_.areas[area].stands;
        const auto is_worse = [&](const Stand& other) {
            return other.body == stand.body && std::ranges::includes(other.rivals, stand.rivals);
        };
        stands.erase(std::remove_if(stands_of(stands, stand.body.prop), stands.end(), is_worse), stands.end());
        stands.push_back(std::move(stand));
    }

    /// Tries the points at which the order of nearness can change.
    void weigh(int area, Body body, const IRect& points, Facing facing) {
        if (is_outdone(area, {body}))
            return;
        const IRect reach = reach_of(ground_.feet, facing, stage_.tile, over_counters_);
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
        try_point(area, body, points.centre(), facing, near);
        for (const int y : rows)
            for (const int x : columns)
                try_point(area, body, {x, y}, facing, near);
    }

    void try_point(int area, Body body, IVec2 point, Facing facing, const std::vector<FixedBox>& near) {
        if (is_outdone(area, {body}))
            return;
        // Of two that are equally near, the game meets what is no actor first.
        const auto rank_of = [&](const FixedBox& box) {
            const Body other = answerers_[box.thing].body;
            return std::tuple(nearness(ground_.feet.moved(point), box.area), plot_.props[other.prop].thing->is_actor(),
                              other.prop);
        };
        std::optional<decltype(rank_of({}))> own;
        for (const FixedBox& box : near)
            if (answerers_[box.thing].body == body && is_among(zones_of(box, facing), point) &&
                (!own || rank_of(box) < *own))
                own = rank_of(box);
        Stand stand{body, point};
        for (const FixedBox& box : near) {
            const Body other = answerers_[box.thing].body;
            if (!own || other.prop == body.prop || !is_among(zones_of(box, facing), point) || rank_of(box) > *own)
                continue;
            if (!comes_and_goes(plot_.props[other.prop]))
                return;
            stand.rivals.push_back(other);
        }
        for (const Screen& screen : screens_)
            if (!is_among(screen.zones[static_cast<int>(facing)], point))
                stand.rivals.push_back(screen.body);
        sort_unique(stand.rivals);
        add_stand(area, std::move(stand));
    }

    /// Where an NPC may stray before the story has opened any way.
    bool lets_npc_through(int area, int npc) const {
        return std::ranges::none_of(atlas_.areas[area].blockers, [&](Body body) {
            return body.prop != npc && body.post == 0 && state_of(*plot_.props[body.prop].thing, {}).blocks;
        });
    }

    IRect range_of(const Prop& prop, IVec2 start) const {
        const ActorPlan& plan = prop.thing->actor;
        IRect range = IRect::at(start, {1, 1}).united(IRect::at(prop.posts.front(), {1, 1}));
        for (const IVec2 point : plan.route)
            range = range.united(IRect::at(point, {1, 1}));
        if (plan.ground == ActorPlan::Route)
            return range;
        return plan.ground == ActorPlan::Near ? range.grown(std::min(plan.range, 1 << 28)) : stage_.bounds;
    }

    /// An NPC that walks is taken to be found anywhere that it could walk to.
    void roam(int index, IVec2 start) {
        const Prop& prop = plot_.props[index];
        const Floor& floor = ground_.floor;
        const auto find_in = [&](int area, IVec2 point) {
            meet(area, index);
            if (focus_.has_hook(prop.confirm))
                add_stand(area, {{index, prop.roams() ? 0 : Prop::adrift}, point});
        };
        const IRect range = range_of(prop, start).grown(1);
        std::vector<int> seeds;
        floor.for_each_in(IRect::at(start, {1, 1}).grown(floor.patch_at(start) == none ? stage_.tile.y / 2 : 0),
                          [&](int patch) { seeds.push_back(patch); });
        int followed = 0;
        std::vector<int> unfinished;
        flood(seeds, patches_seen_, [&](int patch, const auto& add) {
            if (++followed > most_roamed_patches)
                return unfinished.push_back(floor.patches[patch].area);
            const IRect centres = floor.patches[patch].box.intersection(range);
            if (!centres.empty())
                for_each_reaching(zones_of(covered_from(centres, box_around({}, prop.thing->actor.feet)), index),
                                  [&](int area, const IRect& points, Facing) { find_in(area, points.centre()); });
            floor.for_each_beside(floor.patches[patch].box, [&](int next) {
                if (floor.patches[next].box.overlaps(range) && lets_npc_through(floor.patches[next].area, index))
                    add(next);
            });
        });
        flood(unfinished, areas_seen_, [&](int area, const auto& add) {
            if (atlas_.areas[area].is_open())
                find_in(area, atlas_.areas[area].point);
            for (const int next : atlas_.areas[area].links)
                if (lets_npc_through(next, index))
                    add(next);
        });
    }

    Atlas& atlas_;
    const Plot& plot_;
    const Focus& focus_;
    const Stage& stage_;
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

void add_stands(Atlas& atlas, const Plot& plot, const Focus& focus, Effort& effort) {
    IndexSet areas_seen(atlas.areas.size());
    for (int map = 0; map < count_of(atlas.maps); ++map)
        StandFinder(atlas, plot, focus, map, areas_seen).find(effort);
}

} // namespace bramble::checker
