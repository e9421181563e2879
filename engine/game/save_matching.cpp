#include "engine/game/save_matching.hpp"

#include "engine/sim/actor_snapshot.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// A thing's key is its map's name, `#` and more.
std::string_view map_of_key(std::string_view key) {
    return key.substr(0, key.rfind('#'));
}

/// A name that is taken over belonged to something else until then, so what the save has under it goes.
std::string renamed(std::string_view name, const Renaming& renaming) {
    return name == renaming.from ? renaming.to : name == renaming.to ? "" : std::string(name);
}

std::string renamed_key(std::string_view key, const Renaming& renaming) {
    const std::string map = renamed(map_of_key(key), renaming);
    return map.empty() ? "" : map + std::string(key.substr(map_of_key(key).size()));
}

using Rename = std::string (*)(std::string_view, const Renaming&);

/// Renames the members of a node, or the strings of a list.
void rename_in(Value* names, const Renaming& renaming, Rename rename) {
    if (Node* const node = names ? names->node() : nullptr) {
        for (Member& member : node->members)
            member.key = rename(member.key, renaming);
        std::erase_if(node->members, [](const Member& member) { return member.key.empty(); });
    } else if (List* const list = names ? names->list() : nullptr) {
        for (Value& name : *list)
            name = rename(name.as_string(), renaming);
        std::erase(*list, "");
    }
}

void follow(Node& save, const Renaming& renaming) {
    Node& world = *save.find("world")->node();
    if (renaming.kind == FieldKind::SoundFile) {
        if (world["music"] == renaming.from)
            world.set("music", renaming.to);
    } else if (renaming.kind != FieldKind::MapFile) {
        rename_in(world.find(renaming.kind == FieldKind::Flag ? "flags" : "items"), renaming, renamed);
    } else {
        world.set("map", renamed(world["map"].as_string(), renaming));
        for (const std::string_view keys : {"done", "standing_in", "poses"})
            rename_in(world.find(keys), renaming, renamed_key);
        rename_in(save.find("origins"), renaming, renamed);
        rename_in(world.find("npcs"), renaming, renamed);
        if (Node* const maps = world.find("npcs")->node())
            for (Member& map : maps->members)
                rename_in(&map.value, renaming, renamed_key);
    }
}

std::span<const Renaming> renamings_since(const Node& save, const Game& game) {
    const auto known = static_cast<std::size_t>(std::max(save["renamed"].as_int(), 0));
    return std::span(game.renamed).subspan(std::min(known, game.renamed.size()));
}

/// Empty unless the game has a map of that name.
Path map_named(std::string_view name, const Rules& rules) {
    const Path map = resolve_reference(rules.content->game_file(), name);
    return !map.empty() && rules.content->library().exists(map) ? map : Path();
}

/// By how many pixels resizing has shifted all that is on a map.
IVec2 origin_of(const Stage& stage) {
    const Properties& properties = stage.level->properties;
    return point_from_value(List{property(properties, "origin_x"), property(properties, "origin_y")});
}

void shift_point(Value* point, IVec2 by) {
    if (point)
        *point = point_to_value(point_from_value(*point) + by);
}

void shift_actor(Value& saved, IVec2 by) {
    Node* const actor = saved.node();
    if (!actor)
        return;
    shift_point(actor->find("at"), by);
    shift_point(actor->find("home"), by);
    if (Node* const journey = actor->has("journey") ? actor->find("journey")->node() : nullptr) {
        shift_point(journey->find("goal"), by);
        if (List* const corners = journey->has("corners") ? journey->find("corners")->list() : nullptr)
            for (Value& corner : *corners)
                shift_point(&corner, by);
    }
}

void follow_resizes(Node& save, const Rules& rules) {
    const auto shift_of = [&](const std::string& name) {
        const Path map = map_named(name, rules);
        return map.empty() ? IVec2(0)
                           : to_subpixels(
                                 Vec2(origin_of(*rules.content->stage(map)) - point_from_value(save["origins"][name])));
    };
    Node& world = *save.find("world")->node();
    shift_actor(*world.find("hero"), shift_of(world["map"].as_string()));
    if (Node* const maps = world.find("npcs")->node())
        for (Member& map : maps->members)
            if (const IVec2 by = shift_of(map.key); by != IVec2(0) && map.value.node())
                for (Member& npc : map.value.node()->members)
                    shift_actor(npc.value, by);
}

/// The flags that steps of the game set. Nothing if a program has added steps, which may set any.
std::optional<std::set<std::string>> flags_set_in(const Reachable& reachable, const GameContent& content) {
    if (content.step_kinds()->size() > standard_steps().size())
        return std::nullopt;
    std::set<std::string> flags;
    for (const ScriptRef& script : reachable.scripts)
        for_each_step(script->steps, [&](const Step& step) {
            for (const Field& field : step.kind->fields)
                if (field.kind == FieldKind::Flag)
                    flags.insert(step.arguments[field.key].as_string());
        });
    return flags;
}

std::vector<std::string> strays_of(const World& world, const std::string& saved_map) {
    const Rules& rules = world.rules();
    const GameRef game = rules.content->game();
    std::set<std::string> strays;
    const auto has_map = [&](std::string_view name) {
        const bool found = !map_named(name, rules).empty();
        if (!found)
            strays.insert(fmt::format("the map \"{}\"", name));
        return found;
    };
    has_map(saved_map);

    Reachable reachable = gather_reachable(*rules.content, game->start_map);
    if (std::ranges::count(reachable.stages, world.places().front().stage) == 0)
        reachable = gather_reachable(*rules.content, world.stage().level->file);
    std::set<std::string_view> maps;
    std::set<std::string_view> done;
    for (const StageRef& stage : reachable.stages) {
        maps.insert(stage->name);
        for (const int thing : stage->changing)
            if (world.story().done.contains(stage->things[thing].key))
                done.insert(stage->things[thing].key);
    }
    for (const std::string& key : world.story().done)
        if (const std::string_view map = map_of_key(key); !done.contains(key) && has_map(map) && maps.contains(map))
            strays.insert(fmt::format("object {} of \"{}\"", key.substr(std::min(map.size() + 1, key.size())), map));
    if (const auto flags = flags_set_in(reachable, *rules.content))
        for (const auto& [flag, value] : world.story().flags.entries())
            if (!flags->contains(flag))
                strays.insert(fmt::format("the flag \"{}\"", flag));
    for (const auto& [item, count] : world.story().items.entries())
        if (!game->lone && !game->item(item))
            strays.insert(fmt::format("the item \"{}\"", item));
    return {strays.begin(), strays.end()};
}

} // namespace

void note_edition(Node& save, const World& world) {
    if (const std::size_t count = world.rules().content->game()->renamed.size(); count > 0)
        save.set("renamed", count);
    Node origins;
    for (const Place& place : world.places())
        if (const IVec2 origin = origin_of(*place.stage); origin != IVec2(0))
            origins.set(place.stage->name, point_to_value(origin));
    if (!origins.members.empty())
        save.set("origins", std::move(origins));
}

bool is_foreign(const Node& save, const Rules& rules) {
    std::string map = save["world"]["map"].as_string();
    const GameRef game = rules.content->game();
    for (const Renaming& renaming : renamings_since(save, *game))
        if (renaming.kind == FieldKind::MapFile)
            map = renamed(map, renaming);
    // One that is left with no name was on a map that the game has had, and has deleted.
    return !map.empty() && map_named(map, rules).empty();
}

MatchedSave match_save(const Node& save, const Rules& rules) {
    Node followed = save;
    const GameRef game = rules.content->game();
    for (const Renaming& renaming : renamings_since(save, *game))
        follow(followed, renaming);
    follow_resizes(followed, rules);

    const Node& saved = followed["world"].as_node();
    World world(rules, saved);
    const std::string& map = saved["map"].as_string();
    const bool is_displaced =
        map_named(map, rules).empty() ||
        distance_between(world.hero().position, point_from_value(saved["hero"]["at"])) > world.stage().tile.y / 4;
    std::vector<std::string> strays = strays_of(world, map.empty() ? save["world"]["map"].as_string() : map);
    return {std::move(world), std::move(strays), is_displaced};
}

} // namespace bramble
