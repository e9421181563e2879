#include "engine/check/walker/walker.hpp"

#include "engine/check/solver/explain.hpp"
#include "engine/check/walker/performer.hpp"
#include "engine/check/walker/steering.hpp"
#include "engine/core/random.hpp"
#include "engine/sim/motion_call.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

/// How often one move may be set back, by NPCs in the way or text that comes up, before the walk is given up.
constexpr int most_setbacks = 40;
/// How often the hero may set out anew without getting nearer than before.
constexpr int most_vain_rounds = 300;
constexpr int most_strays = 8;
/// Longer than it takes for one who gives way to do so.
constexpr int ticks_of_pushing = 45;
/// How long the way to someone who walks is followed before it is looked for again.
constexpr std::size_t strides_of_a_chase = 30;

Path lone_map_of(const Rules& rules) {
    const GameRef game = rules.content->game();
    return game->lone ? game->start_map : Path();
}

class Walker {
public:
    Walker(Explorer& explorer, std::uint64_t seed)
        : explorer_(explorer), model_(explorer.model), plot_(model_.plot), graph_(model_.graph),
          performer_(model_.context.rules, lone_map_of(model_.context.rules), seed, model_.effort), random_{seed},
          state_(model_.title()), passable_(graph_.areas.size()) {}

    Walk play(const Plan& plan) {
        for (Action action : plan) {
            SearchState after = state_;
            current_move = action.move;
            if (!explorer_.perform(after, action))
                throw PlayFailed(no_way());
            if (action.outcome.held_at)
                return walk_into_trap(action);
            for (int i = 0; i < action.times; ++i)
                go_and_do(action);
            state_.values = std::move(after.values);
            if (!action.outcome.ended)
                check_story(action.outcome.writes);
        }
        if (world().story().ended != plan.back().outcome.ended)
            throw PlayFailed(world().story().ended ? "the game ended" : "the game did not end");
        return {performer_.finish(), real_state()};
    }

    int current_move = none;

private:
    Walk walk_into_trap(const Action& action) {
        SearchState before = real_state();
        go_and_do(action);
        Walk walked{performer_.finish(), std::move(before)};
        if (!performer_.stays_in_a_menu())
            throw PlayFailed("an answer led out of the choice");
        return walked;
    }

    SearchState real_state() const {
        SearchState real{Values(plot_.variables.size()), state_.area};
        for (int i = 0; i < count_of(real.values); ++i)
            if (model_.focus.variables[i])
                real.values[i] = settled(plot_.variables[i], plot_.variables[i].value_in(world().story()));
        for (const LiveMap& live_map : world().live_maps()) {
            for (const Actor& actor : std::span(live_map.actors).subspan(LiveMap::hero + 1)) {
                const PlotEntity& entity =
                    plot_.entities[plot_.first_entity[plot_.map_of(live_map.game_map->map->file)] + actor.entity];
                const auto post = std::ranges::find(entity.posts, actor.position);
                if (entity.post != none && model_.focus.variables[entity.post])
                    real.values[entity.post] = post == entity.posts.end() || actor.on_errand
                                                   ? PlotEntity::adrift
                                                   : post - entity.posts.begin();
            }
        }
        return real;
    }

    const World& world() const { return performer_.world(); }
    int map() const { return plot_.map_of(world().game_map().map->file); }
    const Floor& floor() const { return graph_.maps[map()].floor; }

    void check_story(const std::vector<Write>& writes) const {
        for (const Write& write : writes) {
            const Variable& variable = plot_.variables[write.variable];
            const int planned = state_.values[write.variable];
            const int real = variable.value_in(world().story());
            if (variable.kind != Variable::Post && planned != plenty && settled(variable, real) != planned)
                throw PlayFailed(variable.kind == Variable::Done
                                     ? "its script did not run"
                                     : fmt::format("\"{}\" came to {} and not {}", variable.name, real, planned));
        }
    }

    /// Says where the hero is stuck, and which NPC is nearest if one is near.
    std::string no_way() const {
        const IVec2 hero = world().hero().position;
        const Vec2 point = to_pixels(hero);
        const std::string where = fmt::format("{:.0f},{:.0f} in {}", point.x, point.y, world().game_map().name);
        const auto npcs = std::span(world().live_maps().front().actors).subspan(LiveMap::hero + 1);
        const auto distance = [&](const Actor& npc) {
            return npc.there ? distance_between(npc.position, hero) : Range{}.most;
        };
        const auto nearest = std::ranges::min_element(npcs, {}, distance);
        if (nearest == npcs.end() || distance(*nearest) > 3 * world().game_map().tile.x)
            return "the hero found no way on from " + where;
        return fmt::format("the hero was held up at {}, beside {}", where,
                           name_of_entity(plot_, plot_.first_entity[map()] + nearest->entity));
    }

    static bool is_plain(const Action& action) { return !action.outcome.eventful; }

    /// If so, the hero must step off it first.
    bool stands_in_what_goes_off(const Action& action) const {
        const Move& move = model_.moves[action.move];
        return move.kind == Move::Walk && action.outcome.eventful &&
               std::ranges::any_of(graph_.areas[move.target].sensors,
                                   [&](int entity) { return has(graph_.areas[state_.area].sensors, entity); });
    }

    void go_and_do(const Action& action) {
        // Each time, the way is found from where the hero really is.
        for (int strays = 0; strays < most_strays;) {
            const std::optional<Plan> route = explorer_.route(state_, model_.moves[action.move].from);
            if (!route)
                break;
            const auto next = std::ranges::find_if_not(*route, is_plain);
            const Action& aim = next == route->end() ? action : *next;
            const Action& leg = next != route->begin() && stands_in_what_goes_off(aim) ? route->front() : aim;
            make(leg);
            const int area = world().story().ended ? none : floor().area_at(world().hero().position);
            state_.area = area == none ? leg.outcome.area : area;
            current_move = action.move;
            if (&leg == &action)
                return;
            strays += state_.area == leg.outcome.area ? 0 : 1;
        }
        throw PlayFailed(no_way());
    }

    void make(const Action& action) {
        current_move = action.move;
        const Move& move = model_.moves[action.move];
        if (move.kind != Move::Begin) {
            find_passable();
            approach(move);
        }
        if (move.kind == Move::Confirm)
            performer_.press(Button::Confirm);
        performer_.see_through(action.outcome.answers, action.outcome.held_at);
    }

    void find_passable() {
        flood({state_.area}, passable_, [&](int area, const auto& add) {
            for (auto [move, end] = model_.moves_from(area); move < end; ++move)
                if (model_.moves[move].kind == Move::Walk)
                    for (const Outcome& outcome : model_.results(move, state_.values).outcomes)
                        if (!outcome.eventful)
                            add(outcome.area);
        });
    }

    /// Walks until the move is made or, for confirm, until the next tick would make it.
    void approach(const Move& move) {
        const int first_map = map();
        const auto judge = [&](IVec2 from, const Stride& stride) { return footing_of(move, from, stride); };
        double nearest = std::numeric_limits<double>::max();
        int vain_rounds = 0;
        for (int setbacks = 0; setbacks < most_setbacks && vain_rounds < most_vain_rounds && map() == first_map;) {
            if (move.kind == Move::Confirm && is_ready_to_confirm(move))
                return;
            const IVec2 start = world().hero().position;
            WayField field(floor(), passable_, goals_of(move, setbacks % 2 == 1), start, model_.effort);
            const double distance = field.distance_from(start).value_or(nearest);
            vain_rounds += distance < nearest ? 0 : 1;
            nearest = std::min(nearest, distance);
            Steering steering = steer(world(), Crowd::All, field, judge, model_.effort);
            const bool is_held_up = !steering.arrives && steering.strides.size() < 4;
            if (is_held_up)
                steering = steer(world(), Crowd::ExceptThoseWhoGiveWay, field, judge, model_.effort);
            if (take(move, steering))
                return;
            if (!performer_.is_steering())
                performer_.see_through({});
            if (is_held_up || distance_between(start, world().hero().position) < world().hero().speed)
                if (++setbacks % 2 == 0)
                    make_room(move);
        }
        throw PlayFailed(no_way());
    }

    /// Gives whether the strides have made the move, which for confirm they never do.
    bool take(const Move& move, const Steering& steering) {
        const bool is_chase = move.kind == Move::Confirm && is_mobile(model_.spot_of(move).placement.entity);
        for (std::size_t i = 0; i < steering.strides.size() && !(is_chase && i == strides_of_a_chase); ++i) {
            const Stride& stride = steering.strides[i];
            const IVec2 from = world().hero().position;
            const Stride real = stride_now(stride.buttons);
            if (real.position != stride.position && real.position != from &&
                distance_between(real.position, from) * 2 > world().hero().speed)
                return false;
            // Someone has stepped in the way.
            for (int pushed = 0; stride_now(stride.buttons).position != stride.position; ++pushed) {
                if (pushed == ticks_of_pushing ||
                    footing_of(move, from, stride_now(stride.buttons)) == FootRoom::Forbidden)
                    return false;
                if (world().hero().position != from && world().hero().stuck == 0)
                    return false;
                performer_.hold(stride.buttons);
                if (!performer_.is_steering())
                    return false;
            }
            performer_.hold(stride.buttons);
            if (steering.arrives && i + 1 == steering.strides.size())
                return move.kind != Move::Confirm;
            if (!performer_.is_steering())
                return false;
        }
        return false;
    }

    /// What holding these buttons in the next tick comes to.
    Stride stride_now(Buttons buttons) const {
        const Actor& hero = world().hero();
        const IVec2 wanted = steered_step(hero, buttons);
        const IVec2 moved = steering_surroundings(world().maps)
                                .slide_round_corners(hero.box(), wanted, corner_reach(world().game_map()));
        return {buttons, hero.position + moved, facing_towards(wanted, hero.facing)};
    }

    /// Backs off any way and waits, so that a wanderer can get out of a passage.
    void make_room(const Move& move) {
        const Buttons way = Buttons::towards({random_.between(-1, 1), random_.between(-1, 1)});
        for (int ticks = random_.between(10, 70); ticks > 0 && performer_.is_steering(); --ticks) {
            const Stride stride = stride_now(way);
            const bool is_safe = floor().area_at(stride.position) == floor().area_at(world().hero().position) &&
                                 footing_of(move, world().hero().position, stride) == FootRoom::Allowed;
            performer_.hold(is_safe ? way : Buttons{});
        }
        performer_.hold({}, random_.between(10, 150));
        performer_.see_through({});
    }

    bool is_mobile(int entity) const { return plot_.entities[entity].roams() || plot_.entities[entity].post != none; }

    EntityId id_of(int entity) const {
        const int its_map = plot_.entities[entity].map;
        const auto live_map = std::ranges::find(world().live_maps(), plot_.game_maps[its_map], &LiveMap::game_map);
        if (live_map == world().live_maps().end())
            throw PlayFailed(no_way());
        return {static_cast<int>(live_map - world().live_maps().begin()), entity - plot_.first_entity[its_map]};
    }

    IRect bounds_of(EntityId id) const {
        const LiveMap& live_map = world().live_maps()[id.live_map];
        return live_map.bounds_of(id.entity).moved(live_map.offset);
    }

    std::vector<IRect> boxes_now(EntityId id) const {
        const LiveMap& live_map = world().live_maps()[id.live_map];
        std::vector<IRect> boxes = live_map.game_map->entities[id.entity].boxes;
        for (IRect& box : boxes)
            box = box.moved(live_map.offset);
        return boxes.empty() ? std::vector{bounds_of(id)} : boxes;
    }

    /// With `exactly`, only the point that is known to work for confirm.
    std::vector<IRect> goals_of(const Move& move, bool exactly) const {
        const MapGround& ground = graph_.maps[map()];
        std::vector<IRect> goals;
        const auto add_part_of = [&](int area, const Floor& its_floor, const IRect& points, IVec2 offset) {
            its_floor.for_each_in(points.moved(-offset), [&](int index) {
                if (area == none || its_floor.patches[index].area == area)
                    goals.push_back(its_floor.patches[index].box.moved(offset).intersection(points));
            });
        };
        if (move.kind == Move::Confirm) {
            const ConfirmSpot& spot = model_.spot_of(move);
            const bool moves = is_mobile(spot.placement.entity);
            if (exactly && !moves)
                return {IRect::at(spot.point, {1, 1})};
            const EntityId id = id_of(spot.placement.entity);
            for (const Facing facing : {Facing::Down, Facing::Up, Facing::Left, Facing::Right})
                for (const IRect& box : boxes_now(id))
                    for (const IRect& zone : points_reaching(world().live_maps(), id, box, facing))
                        add_part_of(moves ? none : move.from, ground.floor, zone, {});
            std::erase_if(
                goals, [&](const IRect& goal) { return !passable_.contains(ground.floor.area_at(goal.position())); });
            return goals;
        }
        const auto seen = std::ranges::find(ground.view, graph_.areas[move.target].map, &MapInView::map);
        const IRect near = graph_.areas[move.target].bounds.moved(seen->offset);
        add_part_of(move.target, graph_.maps[seen->map].floor,
                    near.intersection(graph_.areas[move.from].bounds.grown(1)), seen->offset);
        return goals;
    }

    /// The sensors that matter and that a stride would set off.
    std::vector<int> set_off_by(IVec2 from, IVec2 to) {
        const LiveMap& live_map = world().live_maps().front();
        const IRect feet = box_around(from, world().hero().feet);
        std::vector<int> entities;
        entities_under(live_map, feet.united(feet.moved(to - from)), Cause::Enter, swept_);
        if (swept_.empty())
            return entities;
        entities_under(live_map, feet, Cause::Enter, underfoot_);
        for (const int entity : swept_)
            if (const int plot_entity = plot_.first_entity[map()] + entity;
                !has(underfoot_, entity) && model_.focus.has_hook(plot_.entities[plot_entity].enter))
                entities.push_back(plot_entity);
        return entities;
    }

    FootRoom footing_of(const Move& move, IVec2 from, const Stride& stride) {
        const std::vector<int> set_off = set_off_by(from, stride.position);
        if (!world().game_map().bounds.contains(stride.position))
            return move.kind == Move::Cross && set_off.empty() && crosses_into(move.target, stride.position)
                       ? FootRoom::Goal
                       : FootRoom::Forbidden;
        if (move.kind == Move::Walk) {
            const bool is_there = floor().area_at(stride.position) == move.target;
            // A fast hero may be through a thin entity in one tick.
            if (set_off.empty() ? is_there
                                : set_off == sensors_meant(move) && (is_there || floor().area_at(from) == move.from))
                return FootRoom::Goal;
        }
        if (!set_off.empty())
            return FootRoom::Forbidden;
        return move.kind == Move::Confirm && would_confirm(move, world(), stride.position, stride.facing)
                   ? FootRoom::Goal
                   : FootRoom::Allowed;
    }

    std::vector<int> sensors_meant(const Move& move) const {
        std::vector<int> entities = graph_.areas[move.target].sensors;
        std::erase_if(entities, [&](int entity) {
            return has(graph_.areas[move.from].sensors, entity) ||
                   !model_.focus.has_hook(plot_.entities[entity].enter) ||
                   !world().live_maps().front().states[entity - plot_.first_entity[map()]].answers();
        });
        return entities;
    }

    bool crosses_into(int area, IVec2 point) const {
        const auto seen = std::ranges::find(graph_.maps[map()].view, graph_.areas[area].map, &MapInView::map);
        return graph_.maps[seen->map].floor.area_at(point - seen->offset) == area;
    }

    bool would_confirm(const Move& move, const World& in, IVec2 position, Facing facing) const {
        const int entity = model_.spot_of(move).placement.entity;
        const EntityId id = id_of(entity);
        const IRect feet = box_around(position, in.hero().feet);
        return reach_of(feet, facing, in.game_map().tile, true).overlaps(bounds_of(id)) &&
               (is_mobile(entity) || floor().area_at(position) == move.from) &&
               entity_in_reach(in.live_maps(), feet, facing) == id;
    }

    bool is_ready_to_confirm(const Move& move) const {
        if (!would_confirm(move, world(), world().hero().position, world().hero().facing))
            return false;
        // The NPCs take a step before the button counts.
        World next = world();
        next.step({});
        return would_confirm(move, next, next.hero().position, next.hero().facing);
    }

    Explorer& explorer_;
    Model& model_;
    const Plot& plot_;
    const AreaGraph& graph_;
    Performer performer_;
    Random random_;
    SearchState state_;
    /// The areas that can be walked to without setting anything off.
    IndexSet passable_;
    std::vector<int> swept_;
    std::vector<int> underfoot_;
};

} // namespace

Walk walk(Explorer& explorer, const Plan& plan, std::uint64_t seed) {
    Walker walker(explorer, seed);
    std::string cause;
    try {
        return walker.play(plan);
    } catch (const PlayFailed& astray) {
        cause = astray.cause;
    } catch (const Error& error) {
        explorer.model.context.note(error);
        cause = "the game stopped: " + describe(error);
    }
    return {.failed_move = walker.current_move,
            .failure =
                fmt::format("when it tried to {}, {}", describe_move(explorer.model, walker.current_move), cause)};
}

bool finishes(const Rules& rules, const Recording& recording, Effort& effort) {
    Session session(replay_setup(rules, recording, lone_map_of(rules)));
    for (Playback playback(recording); !playback.finished(); effort.spend(20))
        session.step(playback.next());
    return session.world().story().ended;
}

} // namespace bramble::checker
