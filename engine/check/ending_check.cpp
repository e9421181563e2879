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

std::string no_way_out(const Plot& plot, const Step& choice) {
    const Fork& fork = *std::ranges::find(plot.forks, &choice, &Fork::step);
    return fmt::format("the hero is held for ever: no answer leads out of the choice at {} of {}", choice.place,
                       name_of(fork.script->file));
}

Finding finding_about(FindingKind kind, const Model& model, int prop, std::string message) {
    if (prop != none)
        return finding_at(kind, model.plot, prop, std::move(message));
    return {.kind = kind, .file = model.setting.rules.content->game_file(), .message = std::move(message)};
}

void report_unfinishable(Explorer& explorer, const Situation& furthest, Findings& findings) {
    const Model& model = explorer.model;
    if (const std::optional<Deed> trap = explorer.spread(furthest).trap; trap && furthest.area == model.atlas.title)
        return findings.add(finding_about(FindingKind::NotFinishable, model, none,
                                          "as the game starts, " + no_way_out(model.plot, *trap->outcome.held_at)));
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

/// For a plan whose repeats could not be counted.
std::string uncounted(const Model& model, const Plan& plan) {
    const auto deed = std::ranges::find(plan.rbegin(), plan.rend(), plenty, &Deed::times);
    return "it could not work out how often to " +
           describe_move(model, deed == plan.rend() ? plan.back().move : deed->move);
}

Walk play_to_the_end(Explorer& explorer, Plan plan) {
    const auto ends = [](const Plan& followed, const Situation&) { return followed.back().outcome.ended; };
    explorer.model.effort.begin("Shortening the way", 0.5);
    shorten(explorer, plan, ends, 1);
    explorer.model.effort.begin("Shortening the way", 0.2);
    order_by_nearness(explorer, plan, ends);
    if (!count_repeats(explorer, plan, ends))
        return {.failure = uncounted(explorer.model, plan)};
    explorer.model.effort.begin("Playing to the end", share_for_playing);
    return walk_with_any_seed(explorer, plan);
}

struct Verdict {
    Finishable finishable = Finishable::Unknown;
    /// A clause: for `Unknown` the reason, and for `Yes` why the first way that was found failed in real play, if it
    /// did.
    std::string doubt;
};

Verdict solve(Setting& setting, Findings& findings, CheckReport& report) {
    Model model(setting, Question::Ending);
    Explorer explorer(model);
    std::string doubt;
    for (int plans = 0; plans < most_plans; ++plans) {
        setting.effort.begin("Looking for the ending", plans == 0 ? 1 : 0.2);
        Oracle oracle(explorer);
        const Fate fate = oracle.fate_of(model.title());
        if (fate == Fate::Dead) {
            report_unfinishable(explorer, oracle.furthest, findings);
            return {Finishable::No};
        }
        if (fate == Fate::Unknown)
            return {Finishable::Unknown, plans == 0 ? describe(model, oracle.cutoff) : doubt};
        Walk walked = play_to_the_end(explorer, oracle.way_to_end);
        if (walked.recording && finishes(setting.rules, *walked.recording, setting.effort)) {
            report.solution = walked.recording;
            return {Finishable::Yes, doubt};
        }
        if (walked.recording)
            walked.failure = "its replay failed to " + describe_move(model, oracle.way_to_end.back().move);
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
    if (std::ranges::count(plan, plenty, &Deed::times) > 0)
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
    for (auto deed = plan.rbegin(); deed != plan.rend() && culprit == none; ++deed)
        culprit = prop_of(model, *deed);
    std::string then;
    if (const Step* const choice = plan.back().outcome.held_at) {
        then = no_way_out(model.plot, *choice);
    } else {
        Oracle oracle(explorer);
        oracle.fate_of(walked.end);
        then = why_it_cannot_end(explorer, oracle.furthest);
    }
    findings.add(finding_about(
        FindingKind::SoftLock, model, culprit,
        fmt::format("the game can no longer be finished after: {}. Then {}", describe(model, plan), then)));
    return std::nullopt;
}

/// Gives the reason if it neither reports one nor rules them out.
std::optional<std::string> look_for_soft_locks(Setting& setting, Findings& findings, CheckReport& report) {
    Model model(setting, Question::Ending);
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
        setting.effort.begin("Looking for the shortest soft-lock", 0.1);
        std::int64_t deeds = longer.empty() ? endless : 0;
        for (const Deed& deed : longer)
            deeds += deed.times;
        return finder.find_shortest(clamped_to_int(deeds));
    };
    for (const auto find : {&SoftLockFinder::find_among_risks, &SoftLockFinder::find_among_all}) {
        setting.effort.begin("Looking for soft-locks", 0.6);
        std::optional<Plan> plan = (finder.*find)();
        if (!plan)
            continue;
        setting.effort.begin("Looking for soft-locks", 0.4);
        finder.tidy(*plan);
        if (is_real(find_shortest(*plan)) || is_real(plan))
            return std::nullopt;
    }
    if (!doubt && finder.cutoff() && !is_real(find_shortest({})) && !doubt)
        return describe(model, *finder.cutoff());
    return report.soft_lock ? std::nullopt : doubt;
}

} // namespace

void check_ending(Setting& setting, Findings& findings, CheckReport& report) {
    const Verdict verdict = solve(setting, findings, report);
    report.finishable = verdict.finishable;
    if (verdict.finishable == Finishable::Unknown)
        note_no_verdict(report, verdict.doubt);
    if (verdict.finishable != Finishable::Yes)
        return;
    // The search for soft-locks counts on every move that it knows, so also on one that could not be played.
    const std::string doubt = look_for_soft_locks(setting, findings, report).value_or(verdict.doubt);
    if (!report.soft_lock && !doubt.empty())
        report.notes.push_back(fmt::format("Soft-locks are not ruled out: {}.", doubt));
}

void note_no_verdict(CheckReport& report, std::string_view reason) {
    report.notes.push_back(fmt::format("No verdict, and soft-locks are not ruled out: {}.", reason));
}

} // namespace bramble::checker
