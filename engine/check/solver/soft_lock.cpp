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

/// What was safe to do after the node's first action is no part of the harm.
Plan plan_into(const Search& search, int node) {
    Plan plan = search.plan_to(node);
    plan.resize(plan.size() - search.actions_of(node).size() + 1);
    return plan;
}

Plan plan_into_trap(const Search& search, const Search::Visit& visit) {
    Plan plan = search.plan_to(visit.node);
    plan.push_back(*visit.frontier.trap);
    return plan;
}

/// The posts of the NPCs that a step walks to where they stand between two areas.
std::vector<int> posts_in_the_way(const Model& model) {
    std::map<Placement, std::vector<int>> areas_round;
    for (const Area& area : model.graph.areas)
        for (const Placement placement : area.blockers)
            for (const int link : area.links)
                if (placement.post > 0 && !has(model.graph.areas[link].blockers, placement) &&
                    model.graph.areas[link].is_open())
                    areas_round[placement].push_back(link);
    std::vector<int> posts;
    for (const auto& [placement, areas] : areas_round)
        if (std::ranges::min(areas) != std::ranges::max(areas) && model.plot.entities[placement.entity].post != none)
            posts.push_back(model.plot.entities[placement.entity].post);
    return posts;
}

} // namespace

bool SoftLockFinder::is_stuck(const Plan& plan, const SearchState& state) {
    if (plan.back().outcome.held_at)
        return explorer_.model.results(plan.back().move, state.values).trap.has_value();
    return endings_.solvability_of(state) == Solvability::DeadEnd;
}

std::optional<Plan> SoftLockFinder::find_among_risks() {
    Effort& effort = explorer_.model.effort;
    Search search(explorer_, Search::Style::Eager);
    std::optional<Plan> found;
    std::size_t tried = 0;
    search.run(explorer_.model.title(), [&](const Search::Visit& visit) {
        if (visit.frontier.trap)
            found = plan_into_trap(search, visit);
        else if (endings_.solvability_of(visit.state) == Solvability::DeadEnd)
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
    if (const std::optional<SearchState> end = found ? follow(explorer_, *found) : std::nullopt;
        end && is_stuck(*found, *end))
        return found;
    return search_all(nullptr);
}

std::optional<Plan> SoftLockFinder::search_all(CounterCaps* caps) {
    Model& model = explorer_.model;
    LossJudge losses(model);
    Explorer wary(model);
    wary.judge.allows_gifts = false;
    wary.must_wait = [&](const SearchState& state, const Action& action) {
        const auto spends = [&](Write write) { return caps->spends(state.values, write); };
        return (caps && std::ranges::any_of(action.outcome.writes, spends)) || losses.can_be_lost(state, action);
    };
    wary.on_frontier = [&](const SearchState& state, const Frontier& frontier) { losses.learn(state, frontier); };
    const std::vector<int> posts = posts_in_the_way(model);
    std::optional<Plan> found;
    std::optional<Cutoff> doubt;
    // What was done at once may turn out to lie before a point of no return, and then the search starts again.
    for (int exits = none; !found && exits != losses.exit_count();) {
        exits = losses.exit_count();
        doubt.reset();
        Search search(wary, Search::Style::Eager, caps);
        search.run(model.title(), [&](const Search::Visit& visit) {
            const Solvability solvability = visit.frontier.trap ? Solvability::DeadEnd : solvability_at(search, visit);
            if (solvability == Solvability::DeadEnd)
                found = visit.frontier.trap ? plan_into_trap(search, visit) : plan_into(search, visit.node);
            if (solvability == Solvability::Unknown && !doubt)
                doubt = endings_.cutoff;
            for (const int post : posts)
                if (visit.state.values[post] == PlotEntity::adrift)
                    doubt = {Cutoff::Npc, post};
            if (caps)
                caps->check_surplus(visit.state.values);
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

/// For a node whose parent is solvable.
Solvability SoftLockFinder::solvability_at(const Search& search, const Search::Visit& visit) {
    const int parent = search.parent_of(visit.node);
    if (parent == none)
        return Solvability::Solvable;
    SearchState before = search.state_of(parent);
    return explorer_.is_safe(before.values, search.actions_of(visit.node).front())
               ? Solvability::Solvable
               : endings_.solvability_of(visit.state);
}

void SoftLockFinder::note_risks(const Search& search, const Search::Visit& visit) {
    Model& model = explorer_.model;
    const int parent = search.parent_of(visit.node);
    SearchState before = parent == none ? model.title() : search.state_of(parent);
    Plan actions = search.actions_of(visit.node);
    for (int i = 0; i < count_of(actions); ++i) {
        // The other answers too, which this one may have shut out.
        for (const std::vector<Outcome> outcomes = model.results(actions[i].move, before.values).outcomes;
             const Outcome& outcome : outcomes)
            if (!outcome.ended)
                note_risk({visit.node, i, {actions[i].move, outcome}}, before.values);
        explorer_.perform(before, actions[i]);
    }
    for (const int area : visit.frontier.reached) {
        for (auto [move, end] = model.moves_from(area); move < end; ++move) {
            const Results& results = model.results(move, visit.state.values);
            if (results.risky_choice)
                note_trap({visit.node, count_of(actions), {move, {.held_at = results.risky_choice}}});
            const auto jumps = [&](const Outcome& outcome) {
                return outcome.is_free() && outcome.area != area && outcome.eventful;
            };
            if (std::ranges::none_of(results.outcomes, jumps))
                continue;
            for (const std::vector<Outcome> outcomes = results.outcomes; const Outcome& outcome : outcomes)
                if (jumps(outcome))
                    note_risk({visit.node, count_of(actions), {move, outcome}}, visit.state.values);
        }
    }
}

void SoftLockFinder::note_trap(Risk risk) {
    if (weighed_.emplace(risk.action.move, none, std::vector<int>()).second)
        risks_.push_back(std::move(risk));
}

void SoftLockFinder::note_risk(Risk risk, const Values& values) {
    const Action& action = risk.action;
    if (explorer_.model.moves[action.move].kind != Move::Begin &&
        weighed_.emplace(action.move, action.outcome.area, variables_of(action.outcome.writes)).second &&
        is_risky(action, values))
        risks_.push_back(std::move(risk));
}

/// Judges the action in a story in which nothing has happened but what the action itself depends on.
bool SoftLockFinder::is_risky(const Action& action, const Values& values) {
    Model& model = explorer_.model;
    const int from = model.moves[action.move].from;
    Values bare(values.size());
    make_changes(model.results(action.move, values).reads, bare);
    std::vector<int> opened;
    for (const Placement placement : model.graph.areas[from].blockers)
        add_variables_of(model.plot.entities[placement.entity], opened);
    for (const int variable : opened)
        bare[variable] = values[variable];
    model.effort.spend(bare.size() / 8);
    // Spending sooner loses nothing that could not be fetched afterwards.
    if (!explorer_.judge.is_harmless(bare, action.outcome.writes, HarmJudge::Mode::ApartFromSpending))
        return true;
    make_changes(action.outcome.writes, bare);
    return !explorer_.leads_back(bare, action.outcome.area, from);
}

std::optional<Plan> SoftLockFinder::try_lazily(const Search& search, const Risk& risk, bool from_the_start) {
    Plan plan = search.plan_to(risk.node);
    plan.resize(plan.size() - search.actions_of(risk.node).size() + risk.after);
    // What was left behind an earlier point of no return was tried there.
    const auto last_exit =
        std::find_if(plan.rbegin(), plan.rend(), [](const Action& action) { return action.outcome.writes.empty(); });
    const auto window = static_cast<int>(plan.rend() - last_exit);
    if (from_the_start && window <= 1)
        return std::nullopt;
    plan.push_back(risk.action);
    const std::vector<int> changed = variables_of(risk.action.outcome.writes);
    const auto does_the_same = [&](const Plan& rest, const SearchState&) {
        return std::ranges::includes(variables_of(rest.back().outcome.writes), changed);
    };
    shorten(explorer_, plan, does_the_same, from_the_start ? 1 : std::max(window, 1));
    // Of what can be had again and again, a player may have taken just enough.
    const auto end = count_repeats(explorer_, plan, does_the_same) ? follow(explorer_, plan) : std::nullopt;
    return end && is_stuck(plan, *end) ? std::optional(std::move(plan)) : std::nullopt;
}

std::optional<Plan> SoftLockFinder::find_shortest(int most_actions) {
    Search search(explorer_, Search::Style::Thorough);
    std::vector<int> depths;
    std::optional<Plan> found;
    search.run(explorer_.model.title(), [&](const Search::Visit& visit) {
        const int parent = search.parent_of(visit.node);
        depths.push_back(parent == none ? 0 : depths[parent] + 1);
        if (solvability_at(search, visit) == Solvability::DeadEnd)
            found = search.plan_to(visit.node);
        else if (visit.frontier.trap)
            found = plan_into_trap(search, visit);
        if (found)
            return Search::Next::Stop;
        return depths.back() + 1 < most_actions ? Search::Next::Expand : Search::Next::Skip;
    });
    return found;
}

void SoftLockFinder::tidy(Plan& plan) {
    const auto gets_stuck = [&](const Plan& rest, const SearchState& end) { return is_stuck(rest, end); };
    // With less earned, less need be spent.
    for (std::size_t before = 0; before != plan.size();) {
        before = plan.size();
        shorten(explorer_, plan, gets_stuck, 1);
    }
    count_repeats(explorer_, plan, gets_stuck);
}

} // namespace bramble::checker
