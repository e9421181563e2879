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
bool clashes(const Stage& stage, std::string_view name, FieldKind kind) {
    const Condition always;
    const bool spawns = kind == FieldKind::Spawn;
    std::vector<const Condition*> earlier;
    for (auto [entry, end] = stage.landmarks.equal_range(name); entry != end; ++entry) {
        const int index = entry->second.thing;
        const Thing* const thing = index == FixedBox::no_thing ? nullptr : &stage.things[index];
        if (spawns && !(thing && thing->is_spawn()))
            continue;
        const Condition& when = thing ? thing->when : always;
        if (std::ranges::any_of(earlier, [&](const Condition* first) {
                return implies(when, *first) || (!spawns && implies(*first, when));
            }))
            return true;
        earlier.push_back(&when);
    }
    return false;
}

void warn(Findings& findings, Finding where, std::string_view things, std::string_view name, const Stage& stage) {
    where.kind = FindingKind::Ambiguous;
    where.message = fmt::format("several {} in {} are called \"{}\", and the game takes the first; rename the others",
                                things, stage.name, name);
    findings.add(std::move(where), true);
}

void check_routes(const Stage& stage, Findings& findings) {
    const auto patrols = [](const Thing& thing) { return !thing.actor.route.empty(); };
    if (std::ranges::none_of(stage.things, patrols))
        return;
    std::map<std::string_view, int> lines;
    for (const Layer& layer : stage.level->layers)
        for (const LevelObject& object : layer.objects)
            if (!object.shape.points.empty() && !object.name.empty())
                ++lines[object.name];
    for (const Thing& thing : stage.things) {
        const LevelObject& object = stage.object_of(thing);
        const std::string_view route = trimmed(property(object.properties, "route").as_string());
        if (patrols(thing) && lines[route] > 1)
            warn(findings, finding_at({}, *stage.level, object, ""), "routes", route, stage);
    }
}

void check_step(const Plot& plot, const NameUse& use, const Stage& stage, Findings& findings) {
    for (const Field& field : use.step->kind->fields) {
        const std::string& name = use.step->arguments[field.key].as_string();
        const bool spawn = field.kind == FieldKind::Spawn;
        if ((spawn || (field.kind == FieldKind::Object && name != hero_name)) && clashes(stage, name, field.kind))
            warn(findings, finding_at({}, plot, use.hook, *use.script, *use.step, ""), spawn ? "spawns" : "objects",
                 name, stage);
    }
}

} // namespace

void check_ambiguity(const Inventory& inventory, const Plot& plot, Findings& findings) {
    const Game& game = *inventory.game;
    const std::string start = game.start_spawn.empty() ? "start" : game.start_spawn;
    if (const int map = plot.map_of(game.start_map); map != none && clashes(*plot.stages[map], start, FieldKind::Spawn))
        warn(findings, {.file = game.file, .place = "start"}, "spawns", start, *plot.stages[map]);
    for (const StageRef& stage : inventory.all_stages())
        check_routes(*stage, findings);
    for (const NameUse& use : plot.name_uses) {
        const Path& file = use.step->arguments["map"].as_string();
        for (const int map : file.empty() ? use.maps : std::vector{plot.map_of(file)})
            if (map != none)
                check_step(plot, use, *plot.stages[map], findings);
    }
}

} // namespace bramble::checker
