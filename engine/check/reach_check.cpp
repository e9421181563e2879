#include "engine/check/solver/explain.hpp"
#include "engine/check/solver/survey.hpp"
#include "engine/check/story_checks.hpp"

#include <numeric>

namespace bramble::checker {
namespace {

/// Each reason takes a search of the whole game, and past so many the author has one cause to mend, not many.
constexpr int most_reasons = 50;

void add_unreached_ground(const Model& model, const Survey& found, CheckReport& report) {
    for (int map = 0; map < count_of(model.atlas.maps); ++map) {
        for (const Patch& patch : model.atlas.maps[map].floor.patches) {
            const Area& area = model.atlas.areas[patch.area];
            if (!found.areas[patch.area] && area.blockers.empty())
                report.unreached_ground[model.plot.stages[map]->level->file].push_back(to_pixels(patch.box));
        }
    }
}

/// An NPC that plays a part in a scene is not lost, even if the hero never comes up to it.
void count_in_the_cast(const Plot& plot, Survey& found) {
    const std::vector<bool> met = found.props;
    for (const NameUse& use : plot.name_uses) {
        const Hook& hook = plot.hooks[use.hook];
        if (hook.prop == none ? !found.maps[hook.map] : plot.props[hook.prop].meeting != none && !met[hook.prop])
            continue;
        if (const std::optional<ActorUse> actor = declaration_of(*use.step).actor)
            for (const int map : use.maps)
                for (const int prop : plot.props_named(map, actor->actor))
                    found.props[prop] = true;
    }
}

} // namespace

void check_reach(Setting& setting, bool wants_ground, Findings& findings, CheckReport& report) {
    setting.effort.begin("Looking for what is out of reach", 0.4);
    Model model(setting, Question::Reach);
    const Plot& plot = model.plot;
    const bool lone = setting.rules.content->game()->lone;
    std::optional<Survey> found = survey(model, lone ? model.atlas.elsewhere : model.atlas.title, wants_ground);
    if (!found)
        return;
    if (!found->whole)
        report.notes.emplace_back(
            "The search for what is out of reach could not try everything, so there may be more.");
    count_in_the_cast(plot, *found);
    if (wants_ground)
        add_unreached_ground(model, *found, report);

    Outlook& outlook = found->outlook;
    outlook.areas = found->areas;
    int reasons = 0;
    std::vector<bool> is_walked(plot.stages.size());
    for (int map = 0; map < count_of(plot.stages); ++map) {
        std::vector<int> areas(model.atlas.maps[map].areas.end - model.atlas.maps[map].areas.first);
        std::iota(areas.begin(), areas.end(), model.atlas.maps[map].areas.first);
        is_walked[map] = std::ranges::any_of(areas, [&](int area) -> bool { return found->areas[area]; });
        if (!found->maps[map] && !lone)
            findings.add(
                {.kind = FindingKind::Unreachable,
                 .file = plot.stages[map]->level->file,
                 .message = "the hero can never come to this map" +
                            (++reasons > most_reasons ? "" : ": it " + what_shuts_off(model, outlook, areas))});
    }
    for (int prop = 0; prop < count_of(plot.props); ++prop) {
        const Prop& missed = plot.props[prop];
        if (missed.meeting == none || found->props[prop] || !is_walked[missed.map] || (lone && missed.map != 0))
            continue;
        const int meeting = plot.hooks[missed.meeting].effects.first;
        findings.add(finding_at(
            FindingKind::Unreachable, plot, prop,
            std::string(missed.thing->type->must_be_opened ? "the hero can never open it"
                                                           : "the hero can never reach it") +
                (++reasons > most_reasons ? "" : ": it " + what_stands_in_the_way(model, outlook, meeting))));
    }
}

} // namespace bramble::checker
