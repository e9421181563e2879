#include "engine/check/solver/soft_lock.hpp"

#include "engine/check/solver/loss.hpp"
#include "engine/check/solver/plans.hpp"

namespace bramble::checker {
namespace {

std::vector<int> variables_of(const std::vector<Write>& writes) {
    std::vector<int> variables(writes.size());
    std::ranges::transform(writes, variables.begin(), &Write::variable);
    return variables;
}

/// What was safe to do after the node's first deed is no part of the harm.
Plan plan_into(const Search& search, int node) {
    Plan plan = search.plan_to(node);
    plan.resize(plan.size() - search.deeds_of(node).size() + 1);
    return plan;
}

Plan plan_into_trap(const Search& search, const Search::Visit& visit) {
    Plan plan = search.plan_to(visit.node);
    plan.push_back(*visit.spread.trap);
    return plan;
}

/// The posts of the NPCs that a step walks to where they stand between two areas.
std::vector<int> posts_in_the_way(const Model& model) {
    std::map<Body, std::vector<int>> areas_round;
    for (const Area& area : model.atlas.areas)
        for (const Body body : area.blockers)
            for (const int link : area.links)
                if (body.post > 0 && !has(model.atlas.areas[link].blockers, body) && model.atlas.areas[link].is_open())
                    areas_round[body].push_back(link);
    std::vector<int> posts;
    for (const auto& [body, areas] : areas_round)
        if (std::ranges::min(areas) != std::ranges::max(areas) && model.plot.props[body.prop].post != none)
            posts.push_back(model.plot.props[body.prop].post);
    return posts;
}

} // namespace

bool SoftLockFinder::is_stuck(const Plan& plan, const Situation& situation) {
    if (plan.back().outcome.held_at)
        return explorer_.model.results(plan.back().move, situation.values).trap.has_value();
    return oracle_.fate_of(situation) == Fate::Dead;
}

std::optional<Plan> SoftLockFinder::find_among_risks() {
    Effort& effort = explorer_.model.effort;
    Search search(explorer_, Search::Style::Eager);
    std::optional<Plan> found;
    std::size_t tried = 0;
    search.run(explorer_.model.title(), [&](const Search::Visit& visit) {
        if (visit.spread.trap)
            found = plan_into_trap(search, visit);
        else if (oracle_.fate_of(visit.situation) == Fate::Dead)
            found = plan_into(search, visit.node);
        if (found)
            return Search::Next::Stop;
        note_risks(search, visit);
        for (; !found && tried < risks_.size() && !effort.exhausted(); ++tried)
            found = try_lazily(search, risks_[tried], false);
        return found ? Search::Next::Stop : Search::Next::Expand;
    });
    for (std::size_t i = 0; !found && i < risks_.size() && !effort.exhausted(); ++i)
        found = try_lazily(search, risks_[i], true);
    return found;
}

std::optional<Plan> SoftLockFinder::find_among_all() {
    CounterCaps caps(explorer_.model);
    std::optional<Plan> found = search_all(&caps);
    if (!caps.were_reached() || !cutoff_)
        return found;
    // The caps may have been to blame, for the doubt or for a dead end that exact counts do not lead to.
    explorer_.model.effort.begin("Looking for soft-locks", 0.4);
    if (const std::optional<Situation> end = found ? follow(explorer_, *found) : std::nullopt;
        end && is_stuck(*found, *end))
        return found;
    return search_all(nullptr);
}

std::optional<Plan> SoftLockFinder::search_all(CounterCaps* caps) {
    Model& model = explorer_.model;
    LossJudge losses(model);
    Explorer wary(model);
    wary.judge.allows_gifts = false;
    wary.must_wait = [&](const Situation& situation, const Deed& deed) {
        const auto spends = [&](Write write) { return caps->spends(situation.values, write); };
        return (caps && std::ranges::any_of(deed.outcome.writes, spends)) || losses.can_be_lost(situation, deed);
    };
    wary.on_spread = [&](const Situation& situation, const Spread& spread) { losses.learn(situation, spread); };
    const std::vector<int> posts = posts_in_the_way(model);
    std::optional<Plan> found;
    std::optional<Cutoff> doubt;
    // What was done at once may turn out to lie before a point of no return, and then the search starts again.
    for (int exits = none; !found && exits != losses.exit_count();) {
        exits = losses.exit_count();
        doubt.reset();
        Search search(wary, Search::Style::Eager, caps);
        search.run(model.title(), [&](const Search::Visit& visit) {
            const Fate fate = visit.spread.trap ? Fate::Dead : fate_at(search, visit);
            if (fate == Fate::Dead)
                found = visit.spread.trap ? plan_into_trap(search, visit) : plan_into(search, visit.node);
            if (fate == Fate::Unknown && !doubt)
                doubt = oracle_.cutoff;
            for (const int post : posts)
                if (visit.situation.values[post] == Prop::adrift)
                    doubt = {Cutoff::Npc, post};
            if (caps)
                caps->check_surplus(visit.situation.values);
            return found || exits != losses.exit_count() ? Search::Next::Stop : Search::Next::Expand;
        });
        if (search.cutoff())
            doubt = search.cutoff();
    }
    if (caps && !doubt)
        doubt = caps->cutoff;
    cutoff_ = found ? doubt.value_or(Cutoff{}) : doubt;
    return found;
}

/// For a node whose parent is alive.
Fate SoftLockFinder::fate_at(const Search& search, const Search::Visit& visit) {
    const int parent = search.parent_of(visit.node);
    if (parent == none)
        return Fate::Alive;
    Situation before = search.situation_of(parent);
    return explorer_.is_safe(before.values, search.deeds_of(visit.node).front()) ? Fate::Alive
                                                                                 : oracle_.fate_of(visit.situation);
}

void SoftLockFinder::note_risks(const Search& search, const Search::Visit& visit) {
    Model& model = explorer_.model;
    const int parent = search.parent_of(visit.node);
    Situation before = parent == none ? model.title() : search.situation_of(parent);
    Plan deeds = search.deeds_of(visit.node);
    for (int i = 0; i < count_of(deeds); ++i) {
        // The other answers too, which this one may have shut out.
        for (const std::vector<Outcome> outcomes = model.results(deeds[i].move, before.values).outcomes;
             const Outcome& outcome : outcomes)
            if (!outcome.ended)
                note_risk({visit.node, i, {deeds[i].move, outcome}}, before.values);
        explorer_.perform(before, deeds[i]);
    }
    for (const int area : visit.spread.reached) {
        for (auto [move, end] = model.moves_from(area); move < end; ++move) {
            const Results& results = model.results(move, visit.situation.values);
            if (results.risky_choice)
                note_trap({visit.node, count_of(deeds), {move, {.held_at = results.risky_choice}}});
            const auto jumps = [&](const Outcome& outcome) {
                return outcome.is_free() && outcome.area != area && outcome.eventful;
            };
            if (std::ranges::none_of(results.outcomes, jumps))
                continue;
            for (const std::vector<Outcome> outcomes = results.outcomes; const Outcome& outcome : outcomes)
                if (jumps(outcome))
                    note_risk({visit.node, count_of(deeds), {move, outcome}}, visit.situation.values);
        }
    }
}

void SoftLockFinder::note_trap(Risk risk) {
    if (weighed_.emplace(risk.deed.move, none, std::vector<int>()).second)
        risks_.push_back(std::move(risk));
}

void SoftLockFinder::note_risk(Risk risk, const Values& values) {
    const Deed& deed = risk.deed;
    if (explorer_.model.moves[deed.move].kind != Move::Begin &&
        weighed_.emplace(deed.move, deed.outcome.area, variables_of(deed.outcome.writes)).second &&
        is_risky(deed, values))
        risks_.push_back(std::move(risk));
}

/// Judges the deed in a story in which nothing has happened but what the deed itself depends on.
bool SoftLockFinder::is_risky(const Deed& deed, const Values& values) {
    Model& model = explorer_.model;
    const int from = model.moves[deed.move].from;
    Values bare(values.size());
    make_changes(model.results(deed.move, values).reads, bare);
    std::vector<int> opened;
    for (const Body body : model.atlas.areas[from].blockers)
        add_variables_of(model.plot.props[body.prop], opened);
    for (const int variable : opened)
        bare[variable] = values[variable];
    model.effort.spend(bare.size() / 8);
    // Spending sooner loses nothing that could not be fetched afterwards.
    if (!explorer_.judge.is_harmless(bare, deed.outcome.writes, HarmJudge::Mode::ApartFromSpending))
        return true;
    make_changes(deed.outcome.writes, bare);
    return !explorer_.leads_back(bare, deed.outcome.area, from);
}

std::optional<Plan> SoftLockFinder::try_lazily(const Search& search, const Risk& risk, bool from_the_start) {
    Plan plan = search.plan_to(risk.node);
    plan.resize(plan.size() - search.deeds_of(risk.node).size() + risk.after);
    // What was left behind an earlier point of no return was tried there.
    const auto last_exit =
        std::find_if(plan.rbegin(), plan.rend(), [](const Deed& deed) { return deed.outcome.writes.empty(); });
    const auto window = static_cast<int>(plan.rend() - last_exit);
    if (from_the_start && window <= 1)
        return std::nullopt;
    plan.push_back(risk.deed);
    const std::vector<int> changed = variables_of(risk.deed.outcome.writes);
    const auto does_the_same = [&](const Plan& rest, const Situation&) {
        return std::ranges::includes(variables_of(rest.back().outcome.writes), changed);
    };
    shorten(explorer_, plan, does_the_same, from_the_start ? 1 : std::max(window, 1));
    // Of what can be had again and again, a player may have taken just enough.
    const auto end = count_repeats(explorer_, plan, does_the_same) ? follow(explorer_, plan) : std::nullopt;
    return end && is_stuck(plan, *end) ? std::optional(std::move(plan)) : std::nullopt;
}

std::optional<Plan> SoftLockFinder::find_shortest(int most_deeds) {
    Search search(explorer_, Search::Style::Thorough);
    std::vector<int> depths;
    std::optional<Plan> found;
    search.run(explorer_.model.title(), [&](const Search::Visit& visit) {
        const int parent = search.parent_of(visit.node);
        depths.push_back(parent == none ? 0 : depths[parent] + 1);
        if (fate_at(search, visit) == Fate::Dead)
            found = search.plan_to(visit.node);
        else if (visit.spread.trap)
            found = plan_into_trap(search, visit);
        if (found)
            return Search::Next::Stop;
        return depths.back() + 1 < most_deeds ? Search::Next::Expand : Search::Next::Skip;
    });
    return found;
}

void SoftLockFinder::tidy(Plan& plan) {
    const auto gets_stuck = [&](const Plan& rest, const Situation& end) { return is_stuck(rest, end); };
    // With less earned, less need be spent.
    for (std::size_t before = 0; before != plan.size();) {
        before = plan.size();
        shorten(explorer_, plan, gets_stuck, 1);
    }
    count_repeats(explorer_, plan, gets_stuck);
}

} // namespace bramble::checker
