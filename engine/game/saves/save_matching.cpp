#include "engine/game/saves/save_matching.hpp"

#include "engine/content/maps/map_edit.hpp"
#include "engine/sim/saving/archive.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// Empty unless the game has a map of that name.
Path map_named(std::string_view name, const Rules& rules) {
    const Path map = resolve_reference(rules.content->game_file(), name);
    return !map.empty() && rules.content->library().exists(map) ? map : Path();
}

/// The flags that steps of the game set. Nothing if any of them is opaque, and so may set any.
std::optional<std::set<std::string>> flags_set_in(const Reachable& reachable) {
    std::set<std::string> flags;
    bool is_known = true;
    const auto look_at = [&](const ScriptRef& script) {
        if (script)
            for_each_step(script->steps, [&](const Step& step) {
                const Declaration declared = declaration_of(step);
                is_known = is_known && !declared.opaque;
                for (const CounterWrite& write : declared.writes)
                    if (write.counter.kind == Counter::Flag)
                        flags.insert(write.counter.name);
            });
    };
    std::ranges::for_each(reachable.scripts, look_at);
    for (const GameMapRef& game_map : reachable.game_maps)
        for (const Entity& entity : game_map->entities)
            std::ranges::for_each(entity.hooks, look_at);
    return is_known ? std::optional(std::move(flags)) : std::nullopt;
}

bool game_has(const Rules& rules, std::string_view kind, const std::string& name) {
    const GameRef game = rules.content->game();
    if (const auto* const table = std::ranges::find(game_tables, kind, &Table::noun); table != game_tables.end())
        return !game->unknown_row(table->key, name);
    if (kind != Renaming::flag)
        return !map_named(name, rules).empty();
    const auto flags = flags_set_in(gather_reachable(*rules.content, game->start_map));
    return !flags || flags->contains(name);
}

/// A save holds the lines that it has followed, and not just their number, which an undo or a merge would spoil.
GameChanges renames_since(const Node& save, const Rules& rules) {
    const GameRef game = rules.content->game();
    std::vector<Renaming> undone = renamings_in(save["renamed"].as_list());
    GameChanges since;
    for (const Renaming& line : game->renamed) {
        if (const auto known = std::ranges::find(undone, line); known != undone.end())
            undone.erase(known);
        else
            since.renamed.push_back(line);
    }
    // Lines may also have been tidied away, and then the game still has the name that they led to.
    for (const Renaming& line : undone)
        if (!line.to.empty() && !game_has(rules, line.kind, since.follow(line.kind, line.to)) &&
            game_has(rules, line.kind, since.follow(line.kind, line.from)))
            since.renamed.insert(since.renamed.begin(), {line.kind, line.to, line.from});
    return since;
}

/// A point that moves with all that is on a map.
IVec2 anchor_of(const GameMap& game_map) {
    const Entity* const spawn = game_map.spawn("", {});
    return spawn ? spawn->look.position : IVec2();
}

GameChanges changes_since(const Node& save, const Rules& rules) {
    GameChanges since = renames_since(save, rules);
    std::map<std::string, IVec2> origins;
    for (const auto& [map, origin] : save["origins"].as_node().members)
        origins[since.follow(Renaming::map, map)] = point_from_value(origin);
    since.shift_of = [&rules, origins](const std::string& name) {
        const Path map = map_named(name, rules);
        const IVec2 then = origins.contains(name) ? origins.at(name) : IVec2();
        return map.empty() ? IVec2() : to_subpixels(Vec2(origin_of(*rules.content->game_map(map)->map) - then));
    };
    const std::string name = since.follow(Renaming::map, save["world"]["map"].as_string());
    if (const Path map = map_named(name, rules); !map.empty() && save.has("size")) {
        const GameMapRef now = rules.content->game_map(map);
        since.may_have_shifted = point_from_value(save["size"]) != now->map->cells.size() &&
                                 point_from_value(save["anchor"]) + since.shift_of(name) != anchor_of(*now);
    }
    return since;
}

std::vector<std::string> strays_of(const World& world, const std::string& saved_map) {
    const Rules& rules = world.rules;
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
    if (std::ranges::count(reachable.game_maps, world.live_maps().front().game_map) == 0)
        reachable = gather_reachable(*rules.content, world.game_map().map->file);
    std::set<std::string_view> maps;
    std::set<std::string_view> done;
    for (const GameMapRef& game_map : reachable.game_maps) {
        maps.insert(game_map->name);
        for (const int entity : game_map->changing)
            if (world.story().done.contains(game_map->entities[entity].key))
                done.insert(game_map->entities[entity].key);
    }
    for (const std::string& key : world.story().done)
        if (const std::string_view map = map_of_key(key);
            !done.contains(key) && !serial_in(key) && has_map(map) && maps.contains(map))
            strays.insert(fmt::format("object {} of \"{}\"", key.substr(std::min(map.size() + 1, key.size())), map));
    if (const auto flags = world.story().flags.entries().empty() ? std::nullopt : flags_set_in(reachable))
        for (const auto& [flag, value] : world.story().flags.entries())
            if (!flags->contains(flag))
                strays.insert(fmt::format("the flag \"{}\"", flag));
    for (const auto& [item, count] : world.story().items.entries())
        if (game->unknown_row(item_table, item))
            strays.insert(fmt::format("the item \"{}\"", item));
    return {strays.begin(), strays.end()};
}

/// What steps had set going or changed, and loading has had to leave out.
void add_lost_in_play(const Node& saved, const World& world, std::vector<std::string>& strays) {
    const auto running =
        std::ranges::count_if(world.scripts.all, [](const Thread& thread) { return thread.run.running(); });
    if (running < std::ssize(saved["background"].as_list()) + (saved["script"]["frames"].is_null() ? 0 : 1))
        strays.emplace_back("the step at which a script stood");
    std::ptrdiff_t lost_actors = 0;
    for (const Member& map : saved["npcs"].as_node().members)
        if (world.state.spawned > 0)
            lost_actors += std::ranges::count_if(map.value.as_node().members,
                                                 [](const Member& npc) { return serial_in(npc.key).has_value(); });
    for (const LiveMap& live_map : world.live_maps())
        lost_actors -= std::ssize(live_map.spawned_actors());
    if (lost_actors > 0)
        strays.emplace_back("what an actor was spawned from");
    for (const auto& [name, changes] : world.state.tiles) {
        const Path map = map_named(name, world.rules);
        const auto fits = [&](const TileChange& change) {
            return can_apply(*world.rules.content->game_map(map)->map, change);
        };
        if (map.empty() || !std::ranges::all_of(changes, fits))
            strays.push_back(fmt::format("the layer or tile that was changed in \"{}\"", name));
    }
}

} // namespace

void note_edition(Node& save, const World& world) {
    List lines;
    for (const Renaming& line : world.rules.content->game()->renamed)
        lines.emplace_back(renaming_to_node(line));
    if (!lines.empty())
        save.set("renamed", std::move(lines));
    save.set("size", point_to_value(world.game_map().map->cells.size()));
    save.set("anchor", point_to_value(anchor_of(world.game_map())));
    Node origins;
    for (const LiveMap& live_map : world.live_maps())
        if (const IVec2 origin = origin_of(*live_map.map); origin != IVec2(0))
            origins.set(live_map.game_map->name, point_to_value(origin));
    if (!origins.members.empty())
        save.set("origins", std::move(origins));
}

bool is_foreign(const Node& save, const Rules& rules) {
    const GameChanges since = renames_since(save, rules);
    const std::string map = since.follow(Renaming::map, save["world"]["map"].as_string());
    const auto deletes_it = [&](const Renaming& line) { return line.kind == Renaming::map && line.from == map; };
    return !map.empty() && map_named(map, rules).empty() && std::ranges::none_of(since.renamed, deletes_it);
}

MatchedSave match_save(const Node& save, const Rules& rules) {
    const GameChanges since = changes_since(save, rules);
    const Node& saved = save["world"].as_node();
    World world(rules, saved, since);
    const std::string map = since.follow(Renaming::map, saved["map"].as_string());
    const IVec2 stood = point_from_value(saved["hero"]["at"]) + since.shift_of(map);
    const bool is_displaced =
        map_named(map, rules).empty() || distance_between(world.hero().position, stood) > world.game_map().tile.y / 4;
    std::vector<std::string> strays = strays_of(world, map.empty() ? saved["map"].as_string() : map);
    add_lost_in_play(saved, world, strays);
    return {std::move(world), std::move(strays), is_displaced};
}

} // namespace bramble
