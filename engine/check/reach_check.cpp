#include "engine/check/solver/coverage.hpp"
#include "engine/check/solver/explain.hpp"
#include "engine/check/story_checks.hpp"

#include <numeric>

namespace bramble::checker {
namespace {

/// Each reason takes a search of the whole game, and past so many the author has one cause to mend, not many.
constexpr int most_reasons = 50;

void add_unreached_ground(const Model& model, const Coverage& found, CheckReport& report) {
    for (int map = 0; map < count_of(model.graph.maps); ++map) {
        for (const FloorPatch& patch : model.graph.maps[map].floor.patches) {
            const Area& area = model.graph.areas[patch.area];
            if (!found.areas[patch.area] && area.blockers.empty())
                report.unreached_ground[model.plot.game_maps[map]->map->file].push_back(to_pixels(patch.box));
        }
    }
}

/// An NPC that plays a part in a scene is not lost, even if the hero never comes up to it.
void count_in_the_cast(const Plot& plot, Coverage& found) {
    const std::vector<bool> met = found.entities;
    for (const NameUse& use : plot.name_uses) {
        const Hook& hook = plot.hooks[use.hook];
        if (hook.entity == none ? !found.maps[hook.map]
                                : plot.entities[hook.entity].meeting != none && !met[hook.entity])
            continue;
        if (const std::optional<ActorUse> actor = declaration_of(*use.step).actor)
            for (const int map : use.maps)
                for (const int entity : plot.entities_named(map, actor->actor))
                    found.entities[entity] = true;
    }
}

} // namespace

void check_reach(SearchContext& context, bool wants_ground, Findings& findings, CheckReport& report) {
    context.effort.begin("Looking for what is out of reach", 0.4);
    Model model(context, Query::Reach);
    const Plot& plot = model.plot;
    const bool lone = context.rules.content->game()->lone;
    std::optional<Coverage> found =
        find_coverage(model, lone ? model.graph.elsewhere : model.graph.title, wants_ground);
    if (!found)
        return;
    if (!found->whole)
        report.notes.emplace_back(
            "The search for what is out of reach could not try everything, so there may be more.");
    count_in_the_cast(plot, *found);
    if (wants_ground)
        add_unreached_ground(model, *found, report);

    Relaxation& relaxation = found->relaxation;
    relaxation.areas = found->areas;
    int reasons = 0;
    std::vector<bool> is_walked(plot.game_maps.size());
    for (int map = 0; map < count_of(plot.game_maps); ++map) {
        std::vector<int> areas(model.graph.maps[map].areas.end - model.graph.maps[map].areas.first);
        std::iota(areas.begin(), areas.end(), model.graph.maps[map].areas.first);
        is_walked[map] = std::ranges::any_of(areas, [&](int area) -> bool { return found->areas[area]; });
        if (!found->maps[map] && !lone)
            findings.add(
                {.kind = FindingKind::Unreachable,
                 .file = plot.game_maps[map]->map->file,
                 .message = "the hero can never come to this map" +
                            (++reasons > most_reasons ? "" : ": it " + what_shuts_off(model, relaxation, areas))});
    }
    for (int entity = 0; entity < count_of(plot.entities); ++entity) {
        const PlotEntity& missed = plot.entities[entity];
        if (missed.meeting == none || found->entities[entity] || !is_walked[missed.map] || (lone && missed.map != 0))
            continue;
        const int meeting = plot.hooks[missed.meeting].effects.first;
        findings.add(finding_at(
            FindingKind::Unreachable, plot, entity,
            std::string(missed.entity->type->must_be_opened ? "the hero can never open it"
                                                            : "the hero can never reach it") +
                (++reasons > most_reasons ? "" : ": it " + what_stands_in_the_way(model, relaxation, meeting))));
    }
}

} // namespace bramble::checker
