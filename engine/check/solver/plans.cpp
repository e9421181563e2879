#include "engine/check/solver/plans.hpp"

namespace bramble::checker {
namespace {

constexpr int most_repeats = 1 << 17;

bool meets(Explorer& explorer, SearchState state, Plan& plan, Goal goal) {
    explorer.model.effort.spend(state.values.size() / 8);
    return std::ranges::all_of(plan, [&](Action& action) { return explorer.perform(state, action); }) &&
           goal(plan, state);
}

/// The states before each action of a plan, from the last back, without keeping them all.
class Rewinder {
public:
    Rewinder(Explorer& explorer, Plan plan) : state(explorer.model.title()) {
        for (Action& action : plan) {
            const SearchState before = state;
            explorer.perform(state, action);
            undos_.emplace_back(before.area, action.outcome.writes);
            for (Write& write : undos_.back().second)
                write.value = before.values[write.variable];
        }
    }

    void go_back_to(int action) {
        for (; count_of(undos_) > action; undos_.pop_back()) {
            state.area = undos_.back().first;
            make_changes(undos_.back().second, state.values);
        }
    }

    SearchState state;

private:
    std::vector<std::pair<int, std::vector<Write>>> undos_;
};

/// Where the hero does an action, roughly.
IVec2 point_of(const Model& model, const Action& action) {
    const Move& move = model.moves[action.move];
    if (move.kind == Move::Begin)
        return {};
    return move.kind == Move::Confirm ? model.spot_of(move).point : model.graph.areas[move.target].point;
}

} // namespace

std::optional<SearchState> follow(Explorer& explorer, Plan& plan) {
    SearchState state = explorer.model.title();
    if (!std::ranges::all_of(plan, [&](Action& action) { return explorer.perform(state, action); }))
        return std::nullopt;
    return state;
}

void shorten(Explorer& explorer, Plan& plan, Goal goal, int first) {
    // From the back, so that all that follows an action is needed when it is weighed. Long needless runs go at once.
    Rewinder before(explorer, plan);
    int run = 1;
    for (int end = count_of(plan) - 1; end > first && !explorer.model.effort.exhausted();) {
        before.go_back_to(end - 1);
        const int start = std::max(first, end - run);
        SearchState state = before.state;
        if (start < end - 1) {
            Rewinder further = before;
            further.go_back_to(start);
            state = std::move(further.state);
        }
        Plan rest(plan.begin() + end, plan.end());
        explorer.model.effort.spend(3 * plan.size());
        if (meets(explorer, std::move(state), rest, goal)) {
            plan.resize(start);
            plan.insert(plan.end(), rest.begin(), rest.end());
            end = start;
            run *= 2;
        } else {
            end -= run == 1 ? 1 : 0;
            run = 1;
        }
    }
}

bool count_repeats(Explorer& explorer, Plan& plan, Goal goal) {
    for (int i = count_of(plan) - 1; i >= 0; --i) {
        if (plan[i].times != plenty)
            continue;
        const auto will_do = [&](int times) {
            Plan trial = plan;
            trial[i].times = times;
            return meets(explorer, explorer.model.title(), trial, goal);
        };
        int enough = 1;
        for (; !will_do(enough); enough *= 2)
            if (enough == most_repeats)
                return false;
        for (int too_few = enough / 2; enough - too_few > 1;) {
            const int middle = (too_few + enough) / 2;
            (will_do(middle) ? enough : too_few) = middle;
        }
        plan[i].times = enough;
    }
    return follow(explorer, plan).has_value();
}

void order_by_nearness(Explorer& explorer, Plan& plan, Goal goal) {
    const Model& model = explorer.model;
    SearchState state = model.title();
    Plan left = plan;
    Plan ordered;
    std::vector<int> ranks(model.graph.areas.size());
    while (!left.empty() && !model.effort.exhausted()) {
        const std::vector<int> reached = explorer.frontier_of(state).reached;
        std::ranges::fill(ranks, count_of(ranks));
        for (int i = 0; i < count_of(reached); ++i)
            ranks[reached[i]] = i;
        const IVec2 at = ordered.empty() ? IVec2() : point_of(model, ordered.back());
        const int map = model.graph.areas[state.area].map;
        std::vector<std::tuple<int, int, int>> nearest;
        for (int i = 0; i < std::max(count_of(left) - 1, 1); ++i) {
            const int from = model.moves[left[i].move].from;
            const bool is_here = model.graph.areas[from].map == map;
            if (ranks[from] < count_of(ranks))
                nearest.emplace_back(is_here ? 0 : ranks[from], distance_between(at, point_of(model, left[i])), i);
        }
        std::ranges::sort(nearest);
        // Only the first may do harm; and one that would now do less than it did must wait.
        const auto next = std::ranges::find_if(nearest, [&](const auto& entry) {
            const int i = std::get<2>(entry);
            SearchState trial = state;
            Action action = left[i];
            return explorer.perform(trial, action) &&
                   (i == 0 || (!action.outcome.writes.empty() && explorer.is_safe(state.values, action) &&
                               std::ranges::equal(action.outcome.writes, left[i].outcome.writes, {}, &Write::variable,
                                                  &Write::variable)));
        });
        if (next == nearest.end())
            return;
        ordered.push_back(left[std::get<2>(*next)]);
        left.erase(left.begin() + std::get<2>(*next));
        explorer.perform(state, ordered.back());
    }
    if (left.empty() && goal(ordered, state))
        plan = std::move(ordered);
}

} // namespace bramble::checker
