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

std::string why_it_cannot_end(Explorer& explorer, const Situation& dead) {
    const Outlook outlook = prospects_of(explorer, dead);
    const int ending = nearest_ending(explorer.model, outlook);
    return fmt::format("the ending at {} {}", name_of_source(explorer.model.plot, ending),
                       what_stands_in_the_way(explorer.model, outlook, ending));
}

Finding finding_about(FindingKind kind, const Model& model, int prop, std::string message) {
    if (prop != none)
        return finding_at(kind, model.plot, prop, std::move(message));
    return {.kind = kind, .file = model.setting.rules.content->game_file(), .message = std::move(message)};
}

void report_unfinishable(Explorer& explorer, const Situation& furthest, Findings& findings) {
    const Model& model = explorer.model;
    const Outlook outlook = prospects_of(explorer, furthest);
    const int ending = nearest_ending(model, outlook);
    const int prop = model.plot.hooks[model.plot.effects[ending].hook].prop;
    // A finding at a thing already starts with its name, and the cause must fit on the line.
    const std::string subject = prop == none ? "the ending at " + name_of_source(model.plot, ending) : "its ending";
    findings.add(finding_about(FindingKind::NotFinishable, model, prop,
                               fmt::format("{} {}", subject, what_stands_in_the_way(model, outlook, ending))));
}

Walk walk_with_any_seed(Explorer& explorer, const Plan& plan) {
    Walk walked;
    for (int seed = 1; seed <= seeds_per_plan && !walked.recording; ++seed)
        walked = walk(explorer, plan, seed);
    return walked;
}

Walk play_to_the_end(Explorer& explorer, Plan plan) {
    const auto ends = [](const Plan& followed, const Situation&) { return followed.back().outcome.ended; };
    explorer.model.effort.begin("Shortening the way", 0.5);
    shorten(explorer, plan, ends, 1);
    explorer.model.effort.begin("Shortening the way", 0.2);
    order_by_nearness(explorer, plan, ends);
    if (!count_repeats(explorer, plan, ends))
        return {};
    explorer.model.effort.begin("Playing to the end", share_for_playing);
    return walk_with_any_seed(explorer, plan);
}

Finishable solve(Setting& setting, Findings& findings, CheckReport& report) {
    Model model(setting, Question::Ending);
    Explorer explorer(model);
    for (int plans = 0; plans < most_plans; ++plans) {
        setting.effort.begin("Looking for the ending", plans == 0 ? 1 : 0.2);
        Oracle oracle(explorer);
        const Fate fate = oracle.fate_of(model.title());
        if (fate == Fate::Dead) {
            report_unfinishable(explorer, oracle.furthest, findings);
            return Finishable::No;
        }
        if (fate == Fate::Unknown && plans == 0) {
            report.notes.emplace_back(
                setting.effort.exhausted()
                    ? "The search for an ending used up its budget."
                    : "No ending was found, but a counter or a loop runs on too far to prove that there is none.");
            return Finishable::Unknown;
        }
        const Walk walked = fate == Fate::Alive ? play_to_the_end(explorer, oracle.way_to_end) : Walk{};
        if (walked.recording && finishes(setting.rules, *walked.recording, setting.effort)) {
            report.solution = walked.recording;
            return Finishable::Yes;
        }
        if (walked.failed_move == none)
            break;
        model.forbid(walked.failed_move);
    }
    report.notes.emplace_back("The story has a way to an ending, but the checker could not walk it in the real game.");
    return Finishable::Unknown;
}

/// Gives false if real play does not get stuck that way.
bool report_soft_lock(Explorer& explorer, SoftLockFinder& finder, Plan plan, Findings& findings, CheckReport& report) {
    Model& model = explorer.model;
    model.effort.begin("Playing to the soft-lock", share_for_playing);
    const Walk walked = walk_with_any_seed(explorer, plan);
    model.effort.begin("Playing to the soft-lock", 0.5);
    if (!walked.recording || !finder.is_dead(walked.end))
        return false;
    report.soft_lock = walked.recording;
    Oracle oracle(explorer);
    oracle.fate_of(walked.end);
    int culprit = none;
    for (auto deed = plan.rbegin(); deed != plan.rend() && culprit == none; ++deed)
        culprit = prop_of(model, *deed);
    findings.add(finding_about(FindingKind::SoftLock, model, culprit,
                               fmt::format("the game can no longer be finished after: {}. Then {}",
                                           describe(model, plan), why_it_cannot_end(explorer, oracle.furthest))));
    return true;
}

void look_for_soft_locks(Setting& setting, Findings& findings, CheckReport& report) {
    Model model(setting, Question::Ending);
    Explorer explorer(model);
    SoftLockFinder finder(explorer);
    std::optional<Plan> risky;
    for (const auto find : {&SoftLockFinder::find_among_risks, &SoftLockFinder::find_among_all}) {
        setting.effort.begin("Looking for soft-locks", 0.6);
        risky = (finder.*find)();
        setting.effort.begin("Looking for soft-locks", 0.4);
        if (risky && finder.tidy(*risky))
            break;
        risky.reset();
    }
    std::optional<Plan> shortest;
    if (!finder.was_thorough()) {
        setting.effort.begin("Looking for the shortest soft-lock", 0.1);
        int deeds = risky ? 0 : Range{}.most;
        for (const Deed& deed : risky.value_or(Plan()))
            deeds += deed.times;
        shortest = finder.find_shortest(deeds);
    }
    for (const std::optional<Plan>& plan : {shortest, risky})
        if (plan && report_soft_lock(explorer, finder, *plan, findings, report))
            return;
    if (shortest || risky)
        report.notes.push_back(
            fmt::format("This may be a soft-lock, but the checker could not bring it about in the real game: {}.",
                        describe(model, shortest ? *shortest : *risky)));
    else if (!finder.was_thorough())
        report.notes.emplace_back("The search for soft-locks found none, but could not try everything.");
}

} // namespace

void check_ending(Setting& setting, Findings& findings, CheckReport& report) {
    report.finishable = solve(setting, findings, report);
    if (report.finishable == Finishable::Yes)
        look_for_soft_locks(setting, findings, report);
}

} // namespace bramble::checker
