#include "engine/check/check.hpp"

#include "engine/check/files/acting.hpp"
#include "engine/check/files/inventory.hpp"
#include "engine/check/files/tilesets.hpp"
#include "engine/check/solver/explain.hpp"
#include "engine/check/story_checks.hpp"
#include "engine/features/make_rules.hpp"
#include "engine/game/ui/painter.hpp"
#include "engine/story/objects/entity_reader.hpp"

namespace bramble {
namespace checker {
namespace {

/// The player refuses a game with any fault in what play can come to.
std::optional<Error> error_on_starting(GameContent& content) {
    try {
        load_for_play(content, content.game()->start_map);
        content.library().get<Skin>(content.game_file());
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    }
}

/// Nothing if every step and object that could open a way has been loaded.
std::optional<Error> error_on_loading(const Inventory& inventory) {
    const Reachable& linked = inventory.linked;
    if (!linked.failures.empty())
        return linked.failures.front();
    if (linked.game_maps.empty())
        return Error(inventory.game->start_map, "", "the start map is missing");
    for (const ScriptRef& script : linked.scripts)
        if (!script->problems.empty())
            return script->problems.front().error;
    for (const GameMapRef& game_map : linked.game_maps)
        if (!inventory.game->lone && !game_map->problems.empty())
            return game_map->problems.front().error;
    return std::nullopt;
}

/// For a game whose play runs no `end` step. Without any at all, it is a sandbox.
void check_loose_endings(const Inventory& inventory, Findings& findings, CheckReport& report) {
    for (const ScriptRef& script : inventory.loose.scripts) {
        for_each_step(script->steps, [&](const Step& step) {
            if (!declaration_of(step).ends || report.finishable == Finishable::No)
                return;
            report.finishable = Finishable::No;
            findings.add({Severity::Error, FindingKind::NotFinishable, script->file, step.place,
                          "no play reaches an end step: nothing in the maps that the hero can come to runs this script",
                          step.node});
        });
    }
    if (report.finishable == Finishable::Unknown)
        report.notes.emplace_back("No script has an end step, so there is no ending to reach, and no soft-lock to "
                                  "look for.");
}

void check_story(const Rules& rules, const Inventory& inventory, const Plot& plot, bool wants_ending,
                 const CheckOptions& options, Effort& effort, Findings& findings, CheckReport& report) {
    effort.begin("Measuring the ground");
    const AreaGraph graph = make_area_graph(*rules.content, plot, effort);
    SearchContext context{rules, plot, graph, effort};
    check_reach(context, options.wants_ground, findings, report);
    const bool has_ending = std::ranges::count(plot.effects, Effect::End, &Effect::kind) > 0;
    if (wants_ending && !has_ending)
        check_loose_endings(inventory, findings, report);
    else if (const std::optional<Error> error = wants_ending ? error_on_starting(*rules.content) : std::nullopt)
        note_no_verdict(report, "the game does not start: " + describe(*error));
    else if (wants_ending)
        check_ending(context, findings, report);
    for (const Error& error : context.errors)
        if (!findings.has(error.file(), error.place()))
            findings.add(finding_from(FindingKind::ScriptError, error), inventory.game->lone);
}

/// The search takes it that an NPC who walks will get out of the hero's way.
std::optional<Error> opaque_motion(const Rules& rules, const Plot& plot) {
    for (const PlotEntity& entity : plot.entities) {
        const Motion& motion = (*rules.motions)[motion_index(*rules.motions, entity.entity->actor.motion)];
        if (entity.entity->blocking && motion.propose && !motion.gives_way)
            return Error(plot.game_maps[entity.map]->map->file, place_of(plot.object_of(entity)),
                         "it blocks, and its motion does not give way, which the checker cannot follow");
    }
    return std::nullopt;
}

void check_all(const Rules& rules, bool wants_ending, const CheckOptions& options, Findings& findings,
               CheckReport& report) {
    GameContent& content = *rules.content;
    Effort effort(options);
    effort.begin("Reading the files");
    const Inventory inventory = take_inventory(content, options.only_played, effort);
    check_files(content, inventory, findings, effort);
    check_tilesets(content.library(), inventory, findings);
    check_objects(inventory, findings, effort);
    check_glyphs(content.library(), inventory, findings);
    Plot plot = read_plot(content, inventory.all_game_maps());
    check_names(inventory, plot, findings);
    check_acting(content, inventory, plot, findings);
    if (const std::optional<Error> error = error_on_loading(inventory))
        return note_no_verdict(report, "part of the story could not be loaded: " + describe(*error));
    if (!plot.whole)
        return note_no_verdict(report,
                               "scripts call each other in too many ways, from " + name_of_hook(plot, plot.too_deep));
    for (const GameMapRef& game_map : inventory.loose.game_maps) {
        findings.add({.kind = FindingKind::Unreachable,
                      .file = game_map->map->file,
                      .message = "the hero can never come to this map: no warp or world leads here"});
        if (options.wants_ground)
            report.unreached_ground[game_map->map->file] = {to_pixels(game_map->bounds)};
    }
    if (!inventory.loose.game_maps.empty())
        plot = read_plot(content, inventory.linked.game_maps);
    if (const std::optional<Error> opaque = plot.opaque ? plot.opaque : opaque_motion(rules, plot))
        return note_no_verdict(report, describe(*opaque));
    check_story(rules, inventory, plot, wants_ending, options, effort, findings, report);
}

/// The files that make up one map of a game.
std::set<Path> files_of_map(GameContent& content, const Path& map) {
    std::set<Path> files{map, content.game_file()};
    try {
        const Plot plot = read_plot(content, {content.game_map(map)});
        files.merge(content.library().sources_of(map));
        for (const NameUse& use : plot.name_uses)
            if (const Path& other = use.step->arguments["map"].as_string(); other != map)
                files.erase(other);
        files.insert(plot.script_files.begin(), plot.script_files.end());
    } catch (const Error&) {
        return files; // That the map is bad is a finding already.
    }
    return files;
}

} // namespace
} // namespace checker

std::string_view name_of(Finishable finishable) {
    return finishable == Finishable::Yes ? "yes" : finishable == Finishable::No ? "no" : "unknown";
}

bool CheckReport::has_errors() const {
    return std::ranges::count(findings, Severity::Error, &Finding::severity) > 0;
}

CheckReport check_game(Library& library, const GameChoice& choice, const CheckOptions& options) {
    const Rules rules = make_rules(library, choice.game, options.steps, options.motions, options.object_types);
    const bool is_one_of_many = !choice.map.empty() && choice.map != choice.game;
    checker::Findings findings;
    CheckReport report;
    try {
        const Cancellable cancellable;
        checker::check_all(rules, !is_one_of_many, options, findings, report);
    } catch (const Cancelled&) {
        return {.cancelled = true};
    } catch (const Error& error) {
        if (!findings.has(error.file(), error.place()))
            findings.add(checker::finding_from(FindingKind::BadFile, error));
        checker::note_no_verdict(report, "the check stopped at " + checker::describe(error));
    }
    report.findings = findings.sorted();
    if (is_one_of_many) {
        const std::set<Path> files = checker::files_of_map(*rules.content, choice.map);
        std::erase_if(report.findings, [&](const Finding& finding) { return !files.contains(finding.file); });
        // The game can do without a map that nothing leads to, but this one was asked about.
        for (Finding& finding : report.findings)
            if (finding.kind == FindingKind::BadFile)
                finding.severity = Severity::Error;
        report.notes.emplace_back("Check the whole game to learn whether it can be finished, and has no soft-lock.");
    }
    return report;
}

} // namespace bramble
