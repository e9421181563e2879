#include "engine/check/files/ambiguity.hpp"

#include "engine/core/text.hpp"
#include "engine/story/scripts/cue.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

/// Whether `one` asks all that `other` does, and so never holds without it.
bool implies(const Condition& one, const Condition& other) {
    return std::ranges::all_of(other.terms, [&](const Term& term) { return std::ranges::count(one.terms, term) > 0; });
}

/// Objects of one name are a way to show one character in several places, so they clash only where one of them is
/// never there without another. A spawn may also be what the earlier ones fall back on.
bool clashes(const GameMap& game_map, std::string_view name, FieldKind kind) {
    const Condition always;
    const bool spawns = kind == FieldKind::Spawn;
    std::vector<const Condition*> earlier;
    for (auto [entry, end] = game_map.landmarks.equal_range(name); entry != end; ++entry) {
        const int index = entry->second.entity;
        const Entity* const entity = index == FixedBox::no_entity ? nullptr : &game_map.entities[index];
        if (spawns && !(entity && entity->is_spawn()))
            continue;
        const Condition& when = entity ? entity->when : always;
        if (std::ranges::any_of(earlier, [&](const Condition* first) {
                return implies(when, *first) || (!spawns && implies(*first, when));
            }))
            return true;
        earlier.push_back(&when);
    }
    return false;
}

void warn(Findings& findings, Finding where, std::string_view entities, std::string_view name,
          const GameMap& game_map) {
    where.kind = FindingKind::Ambiguous;
    where.message = fmt::format("several {} in {} are called \"{}\", and the game takes the first; rename the others",
                                entities, game_map.name, name);
    findings.add(std::move(where), true);
}

void check_routes(const GameMap& game_map, Findings& findings) {
    const auto patrols = [](const Entity& entity) { return !entity.actor.route.empty(); };
    if (std::ranges::none_of(game_map.entities, patrols))
        return;
    std::map<std::string_view, int> lines;
    for (const Layer& layer : game_map.map->layers)
        for (const MapObject& object : layer.objects)
            if (!object.shape.points.empty() && !object.name.empty())
                ++lines[object.name];
    for (const Entity& entity : game_map.entities) {
        const MapObject& object = game_map.object_of(entity);
        const std::string_view route = trimmed(property(object.properties, "route").as_string());
        if (patrols(entity) && lines[route] > 1)
            warn(findings, finding_at({}, *game_map.map, object, ""), "routes", route, game_map);
    }
}

void check_step(const Plot& plot, const NameUse& use, const GameMap& game_map, Findings& findings) {
    for (const Field& field : use.step->kind->fields) {
        const std::string& name = use.step->arguments[field.key].as_string();
        const bool spawn = field.kind == FieldKind::Spawn;
        if ((spawn || (field.kind == FieldKind::Object && name != hero_name)) && clashes(game_map, name, field.kind))
            warn(findings, finding_at({}, plot, use.hook, *use.script, *use.step, ""), spawn ? "spawns" : "objects",
                 name, game_map);
    }
}

} // namespace

void check_ambiguity(const Inventory& inventory, const Plot& plot, Findings& findings) {
    const Game& game = *inventory.game;
    const std::string start = game.start_spawn.empty() ? "start" : game.start_spawn;
    if (const int map = plot.map_of(game.start_map);
        map != none && clashes(*plot.game_maps[map], start, FieldKind::Spawn))
        warn(findings, {.file = game.file, .place = "start"}, "spawns", start, *plot.game_maps[map]);
    for (const GameMapRef& game_map : inventory.all_game_maps())
        check_routes(*game_map, findings);
    for (const NameUse& use : plot.name_uses) {
        const Path& file = use.step->arguments["map"].as_string();
        for (const int map : file.empty() ? use.maps : std::vector{plot.map_of(file)})
            if (map != none)
                check_step(plot, use, *plot.game_maps[map], findings);
    }
}

} // namespace bramble::checker
