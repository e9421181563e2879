#include "engine/sim/actor_snapshot.hpp"

#include "engine/sim/surroundings.hpp"

#include <algorithm>
#include <unordered_map>

namespace bramble {
namespace {

constexpr int farthest = farthest_playable_pixel * subpixels;
constexpr int largest_count = 1 << 24;

int count_from(const Value& value) {
    return std::clamp(value.as_int(), 0, largest_count);
}

Node journey_to_node(const Journey& journey, bool errand) {
    List corners;
    for (const IVec2 corner : journey.corners)
        corners.push_back(point_to_value(corner));
    Node node{{"goal", point_to_value(journey.goal)},
              {"corners", std::move(corners)},
              {"rest", journey.rest},
              {"failures", journey.failures}};
    if (errand)
        node.set("errand",
                 Node{{"speed", journey.speed}, {"slack", journey.slack}, {"ticks_left", journey.ticks_left}});
    if (journey.pushes)
        node.set("pushes", true);
    return node;
}

Journey journey_from(const Value& saved) {
    Journey journey{.goal = point_from_value(saved["goal"]),
                    .rest = count_from(saved["rest"]),
                    .failures = count_from(saved["failures"]),
                    .speed = count_from(saved["errand"]["speed"]),
                    .slack = count_from(saved["errand"]["slack"]),
                    .ticks_left = count_from(saved["errand"]["ticks_left"]),
                    .pushes = saved["pushes"].as_bool()};
    for (const Value& corner : saved["corners"].as_list())
        journey.corners.push_back(point_from_value(corner));
    return journey;
}

bool has_stirred(const Place& place, const Actor& actor, const Motions& motions) {
    const Look& look = place.thing_of(actor).look;
    return motions[actor.motion].propose || actor.position != look.position || actor.facing != look.facing ||
           actor.on_errand || actor.held;
}

} // namespace

Value point_to_value(IVec2 point) {
    return List{point.x, point.y};
}

IVec2 point_from_value(const Value& value) {
    const List& pair = value.as_list();
    if (pair.size() != 2)
        return {};
    return {std::clamp(pair[0].as_int(), -farthest, farthest), std::clamp(pair[1].as_int(), -farthest, farthest)};
}

Node actor_to_node(const Place& place, int index, const Motions& motions) {
    const Actor& actor = place.actors[index];
    const Motion& motion = motions[actor.motion];
    const MotionMemory& memory = actor.memory;
    const bool named = static_cast<std::size_t>(memory.state) < motion.states.size();
    Node node{{"at", point_to_value(actor.position)},
              {"facing", name_of(actor.facing)},
              {"motion", motion.name},
              {"state", named ? Value(motion.states[memory.state]) : Value(memory.state)},
              {"timer", memory.timer},
              {"heading", point_to_value(memory.heading)},
              {"waypoint", memory.waypoint},
              {"stuck", actor.stuck},
              {"walking", actor.walking},
              {"since", actor.since}};
    if (actor.held)
        node.set("held", true);
    if (const Journey* const journey = place.journey(index))
        node.set("journey", journey_to_node(*journey, actor.on_errand));
    return node;
}

void restore_actor(Place& place, int index, const Node& saved, const Motions& motions) {
    Actor& actor = place.actors[index];
    const std::vector<std::string>& states = motions[actor.motion].states;
    const auto state = std::ranges::find(states, saved["state"].as_string());
    actor.memory = {state == states.end() ? saved["state"].as_int() : static_cast<int>(state - states.begin()),
                    std::clamp(saved["timer"].as_int(), -largest_count, largest_count),
                    point_from_value(saved["heading"]), saved["waypoint"].as_int()};
    actor.facing = parse_facing(saved["facing"].as_string()).value_or(actor.facing);
    actor.stuck = count_from(saved["stuck"]);
    actor.walking = saved["walking"].as_bool();
    actor.since = static_cast<std::uint32_t>(saved["since"].as_int64());
    actor.held = saved["held"].as_bool();
    actor.on_errand = !saved["journey"]["errand"].is_null();
    if (saved.has("journey"))
        place.journeys[index] = journey_from(saved["journey"]);
}

Node npcs_to_node(const Place& place, const Motions& motions) {
    Node npcs;
    for (int i = Place::hero + 1; i < static_cast<int>(place.actors.size()); ++i) {
        if (!has_stirred(place, place.actors[i], motions))
            continue;
        const Thing& thing = place.thing_of(place.actors[i]);
        Node npc = actor_to_node(place, i, motions);
        npc.set("home", point_to_value(thing.look.position));
        npcs.members.push_back({thing.key, std::move(npc)});
    }
    return npcs;
}

void restore_npcs(Place& place, const Node& saved, const Motions& motions) {
    std::unordered_map<std::string_view, const Node*> by_key;
    for (const Member& member : saved.members)
        by_key.emplace(member.key, &member.value.as_node());
    const Surroundings walls{{&place, 1}, place.edges, &motions, Place::hero, Crowd::None};
    for (int i = Place::hero + 1; i < static_cast<int>(place.actors.size()); ++i) {
        Actor& actor = place.actors[i];
        const auto found = by_key.find(place.thing_of(actor).key);
        if (found == by_key.end())
            continue;
        const Node& npc = *found->second;
        const IVec2 position = point_from_value(npc["at"]);
        const bool walled_in = !walls.is_clear(box_around(position, actor.feet)) && walls.is_clear(actor.box());
        if (walled_in || point_from_value(npc["home"]) != actor.position ||
            npc["motion"].as_string() != motions[actor.motion].name)
            continue;
        restore_actor(place, i, npc, motions);
        place.move(i, actor.previous = position);
    }
}

} // namespace bramble
