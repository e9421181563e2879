#include "engine/check/ground/atlas.hpp"
#include "engine/sim/reach.hpp"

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

/// Finds the stands and meetings in one map's areas.
class StandFinder {
public:
    StandFinder(Atlas& atlas, const Plot& plot, const Focus& focus, int map, IndexSet& areas_seen)
        : atlas_(atlas), plot_(plot), focus_(focus), stage_(*plot.stages[map]), ground_(atlas.maps[map]),
          sight_(stage_.bounds.grown(2 * std::max(stage_.tile.x, stage_.tile.y) + ground_.feet.width +
                                     ground_.feet.height)),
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

    void for_each_prop(Visit visit) const {
        for (const MapInView& seen : ground_.view)
            for (int i = 0; i < count_of(plot_.stages[seen.map]->things); ++i)
                visit(plot_.first_prop[seen.map] + i, seen.offset);
    }

    int posts_of(int prop) const { return std::max(count_of(plot_.props[prop].posts), 1); }

    void add_answerers(int prop, IVec2 offset, std::vector<FixedBox>& boxes) {
        if (!plot_.props[prop].thing->on_confirm || plot_.props[prop].roams())
            return;
        for (int post = 0; post < posts_of(prop); ++post) {
            for (const IRect& box : boxes_of(plot_, {prop, post}))
                boxes.push_back({box.moved(offset), count_of(answerers_)});
            answerers_.push_back({prop, post});
        }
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
                for_each_reaching(box.moved(offset), [&](int area, const IRect& points, Facing facing) {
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

    void for_each_reaching(const IRect& box, FunctionRef<void(int, const IRect&, Facing)> visit) const {
        const std::array<IRect, 4> zones = points_reaching(box, ground_.feet, stage_.tile);
        ground_.floor.for_each_in(zones[0].united(zones[1]).united(zones[2]).united(zones[3]), [&](int index) {
            const Patch& patch = ground_.floor.patches[index];
            for (int facing = 0; facing < count_of(zones); ++facing)
                if (patch.box.overlaps(zones[facing]))
                    visit(patch.area, patch.box.intersection(zones[facing]), static_cast<Facing>(facing));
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
        const IRect reach = reach_of(ground_.feet, facing, stage_.tile);
        std::vector<FixedBox> near;
        grid_.for_each_in(covered_from(points, reach), [&](const FixedBox& box) { near.push_back(box); });
        std::vector<int> columns{points.x, points.right()};
        std::vector<int> rows{points.y, points.bottom()};
        for (const FixedBox& box : near) {
            for (const IRect& zone : {points_touching(box.area, reach), points_touching(box.area, ground_.feet)}) {
                columns.insert(columns.end(), {zone.x - 1, box.area.centre().x, zone.right()});
                rows.insert(rows.end(), {zone.y - 1, box.area.centre().y, zone.bottom()});
            }
        }
        thin_out(columns, points.x, points.right());
        thin_out(rows, points.y, points.bottom());
        try_point(area, body, points.centre(), reach, near);
        for (const int y : rows)
            for (const int x : columns)
                try_point(area, body, {x, y}, reach, near);
    }

    void try_point(int area, Body body, IVec2 point, const IRect& reach, const std::vector<FixedBox>& near) {
        if (is_outdone(area, {body}))
            return;
        // Of two that are equally near, the game meets what is no actor first.
        const auto rank_of = [&](const FixedBox& box) {
            const Body other = answerers_[box.thing];
            return std::tuple(nearness(ground_.feet.moved(point), box.area), plot_.props[other.prop].thing->is_actor(),
                              other.prop);
        };
        std::optional<decltype(rank_of({}))> own;
        for (const FixedBox& box : near)
            if (answerers_[box.thing] == body && box.area.overlaps(reach.moved(point)) && (!own || rank_of(box) < *own))
                own = rank_of(box);
        Stand stand{body, point};
        for (const FixedBox& box : near) {
            const Body other = answerers_[box.thing];
            if (!own || other.prop == body.prop || !box.area.overlaps(reach.moved(point)) || rank_of(box) > *own)
                continue;
            const Prop& rival = plot_.props[other.prop];
            if (rival.when.empty() && rival.done == none && rival.post == none)
                return;
            stand.rivals.push_back(other);
        }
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
        if (plan.motion == "patrol")
            return range;
        return plan.motion == "wander" && plan.range > 0 ? range.grown(std::min(plan.range, 1 << 28)) : stage_.bounds;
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
                for_each_reaching(covered_from(centres, box_around({}, prop.thing->actor.feet)),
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
    /// All that confirm can reach from inside the map.
    IRect sight_;
    /// The bodies that stay put and may answer to confirm, and their boxes.
    std::vector<Body> answerers_;
    BoxGrid grid_;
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
