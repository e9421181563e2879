#include "engine/check/solver/explain.hpp"
#include "engine/check/solver/plans.hpp"
#include "engine/check/solver/soft_lock.hpp"
#include "engine/check/story_checks.hpp"
#include "engine/check/walker/walker.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

/// Wanderers go other ways with another seed; what fails with each is left out of the next plan.
constexpr int seeds_per_plan = 2;
constexpr int most_plans = 5;
/// Playing is work that grows with the game and not with its possibilities, so its share is large.
constexpr double share_for_playing = 10;

std::string why_it_cannot_end(Explorer& explorer, const SearchState& dead) {
    const Relaxation relaxation = prospects_of(explorer, dead);
    const int ending = nearest_ending(explorer.model, relaxation);
    return fmt::format("the ending at {} {}", name_of_source(explorer.model.plot, ending),
                       what_stands_in_the_way(explorer.model, relaxation, ending));
}

std::string no_way_out(const Plot& plot, const Step& choice) {
    const Fork& fork = *std::ranges::find(plot.forks, &choice, &Fork::step);
    return fmt::format("the hero is held for ever: no answer leads out of the choice at {} of {}", choice.place,
                       name_of(fork.script->file));
}

Finding finding_about(FindingKind kind, const Model& model, int entity, std::string message) {
    if (entity != none)
        return finding_at(kind, model.plot, entity, std::move(message));
    return {.kind = kind, .file = model.context.rules.content->game_file(), .message = std::move(message)};
}

void report_unfinishable(Explorer& explorer, const SearchState& furthest, Findings& findings) {
    const Model& model = explorer.model;
    if (const std::optional<Action> trap = explorer.frontier_of(furthest).trap;
        trap && furthest.area == model.graph.title)
        return findings.add(finding_about(FindingKind::NotFinishable, model, none,
                                          "as the game starts, " + no_way_out(model.plot, *trap->outcome.held_at)));
    const Relaxation relaxation = prospects_of(explorer, furthest);
    const int ending = nearest_ending(model, relaxation);
    const int entity = model.plot.hooks[model.plot.effects[ending].hook].entity;
    // A finding at an entity already starts with its name, and the cause must fit on the line.
    const std::string subject = entity == none ? "the ending at " + name_of_source(model.plot, ending) : "its ending";
    findings.add(finding_about(FindingKind::NotFinishable, model, entity,
                               fmt::format("{} {}", subject, what_stands_in_the_way(model, relaxation, ending))));
}

Walk walk_with_any_seed(Explorer& explorer, const Plan& plan) {
    Walk walked;
    for (int seed = 1; seed <= seeds_per_plan && !walked.recording; ++seed)
        walked = walk(explorer, plan, seed);
    return walked;
}

/// For a plan whose repeats could not be counted.
std::string uncounted(const Model& model, const Plan& plan) {
    const auto action = std::ranges::find(plan.rbegin(), plan.rend(), plenty, &Action::times);
    return "it could not work out how often to " +
           describe_move(model, action == plan.rend() ? plan.back().move : action->move);
}

Walk play_to_the_end(Explorer& explorer, Plan plan) {
    const auto ends = [](const Plan& followed, const SearchState&) { return followed.back().outcome.ended; };
    explorer.model.effort.begin("Shortening the way", 0.5);
    shorten(explorer, plan, ends, 1);
    explorer.model.effort.begin("Shortening the way", 0.2);
    order_by_nearness(explorer, plan, ends);
    if (!count_repeats(explorer, plan, ends))
        return {.failure = uncounted(explorer.model, plan)};
    explorer.model.effort.begin("Playing to the end", share_for_playing);
    return walk_with_any_seed(explorer, plan);
}

struct EndingVerdict {
    Finishable finishable = Finishable::Unknown;
    /// A clause: for `Unknown` the reason, and for `Yes` why the first way that was found failed in real play, if it
    /// did.
    std::string doubt;
};

EndingVerdict solve(SearchContext& context, Findings& findings, CheckReport& report) {
    Model model(context, Query::Ending);
    Explorer explorer(model);
    std::string doubt;
    for (int plans = 0; plans < most_plans; ++plans) {
        context.effort.begin("Looking for the ending", plans == 0 ? 1 : 0.2);
        EndingSearch endings(explorer);
        const Solvability solvability = endings.solvability_of(model.title());
        if (solvability == Solvability::DeadEnd) {
            report_unfinishable(explorer, endings.furthest, findings);
            return {Finishable::No};
        }
        if (solvability == Solvability::Unknown)
            return {Finishable::Unknown, plans == 0 ? describe(model, endings.cutoff) : doubt};
        Walk walked = play_to_the_end(explorer, endings.way_to_end);
        if (walked.recording && finishes(context.rules, *walked.recording, context.effort)) {
            report.solution = walked.recording;
            return {Finishable::Yes, doubt};
        }
        if (walked.recording)
            walked.failure = "its replay failed to " + describe_move(model, endings.way_to_end.back().move);
        if (plans == 0)
            doubt = "the checker found a way to an ending that it could not play: " + walked.failure;
        if (walked.failed_move == none)
            break;
        model.forbid(walked.failed_move);
    }
    return {Finishable::Unknown, doubt};
}

/// Gives the reason if real play does not get stuck that way.
std::optional<std::string> report_soft_lock(Explorer& explorer, SoftLockFinder& finder, const Plan& plan,
                                            Findings& findings, CheckReport& report) {
    Model& model = explorer.model;
    if (std::ranges::count(plan, plenty, &Action::times) > 0)
        return uncounted(model, plan);
    model.effort.begin("Playing to the soft-lock", share_for_playing);
    const Walk walked = walk_with_any_seed(explorer, plan);
    model.effort.begin("Playing to the soft-lock", 0.5);
    if (!walked.recording)
        return walked.failure;
    if (!finder.is_stuck(plan, walked.end))
        return "play went otherwise than it had foreseen";
    report.soft_lock = walked.recording;
    int culprit = none;
    for (auto action = plan.rbegin(); action != plan.rend() && culprit == none; ++action)
        culprit = entity_of(model, *action);
    std::string then;
    if (const Step* const choice = plan.back().outcome.held_at) {
        then = no_way_out(model.plot, *choice);
    } else {
        EndingSearch endings(explorer);
        endings.solvability_of(walked.end);
        then = why_it_cannot_end(explorer, endings.furthest);
    }
    findings.add(finding_about(
        FindingKind::SoftLock, model, culprit,
        fmt::format("the game can no longer be finished after: {}. Then {}", describe(model, plan), then)));
    return std::nullopt;
}

/// Gives the reason if it neither reports one nor rules them out.
std::optional<std::string> look_for_soft_locks(SearchContext& context, Findings& findings, CheckReport& report) {
    Model model(context, Query::Ending);
    Explorer explorer(model);
    SoftLockFinder finder(explorer);
    std::optional<std::string> doubt;
    const auto is_real = [&](const std::optional<Plan>& plan) {
        const auto failure = plan ? report_soft_lock(explorer, finder, *plan, findings, report) : std::nullopt;
        if (failure && !doubt)
            doubt = fmt::format("there may be one after: {}. The checker could not play that: {}",
                                describe(model, *plan), *failure);
        return report.soft_lock.has_value();
    };
    const auto find_shortest = [&](const Plan& longer) {
        context.effort.begin("Looking for the shortest soft-lock", 0.1);
        std::int64_t actions = longer.empty() ? endless : 0;
        for (const Action& action : longer)
            actions += action.times;
        return finder.find_shortest(clamped_to_int(actions));
    };
    for (const auto find : {&SoftLockFinder::find_among_risks, &SoftLockFinder::find_among_all}) {
        context.effort.begin("Looking for soft-locks", 0.6);
        std::optional<Plan> plan = (finder.*find)();
        if (!plan)
            continue;
        context.effort.begin("Looking for soft-locks", 0.4);
        finder.tidy(*plan);
        if (is_real(find_shortest(*plan)) || is_real(plan))
            return std::nullopt;
    }
    if (!doubt && finder.cutoff() && !is_real(find_shortest({})) && !doubt)
        return describe(model, *finder.cutoff());
    return report.soft_lock ? std::nullopt : doubt;
}

} // namespace

void check_ending(SearchContext& context, Findings& findings, CheckReport& report) {
    const EndingVerdict verdict = solve(context, findings, report);
    report.finishable = verdict.finishable;
    if (verdict.finishable == Finishable::Unknown)
        note_no_verdict(report, verdict.doubt);
    if (verdict.finishable != Finishable::Yes)
        return;
    // The search for soft-locks counts on every move that it knows, so also on one that could not be played.
    const std::string doubt = look_for_soft_locks(context, findings, report).value_or(verdict.doubt);
    if (!report.soft_lock && !doubt.empty())
        report.notes.push_back(fmt::format("Soft-locks are not ruled out: {}.", doubt));
}

void note_no_verdict(CheckReport& report, std::string_view reason) {
    report.notes.push_back(fmt::format("No verdict, and soft-locks are not ruled out: {}.", reason));
}

} // namespace bramble::checker
