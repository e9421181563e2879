#pragma once

#include "engine/check/solver/explorer.hpp"

namespace bramble::checker {

// All plans here start on the title screen.

/// Whether a plan that has been followed, and where it has led, will do.
using Goal = FunctionRef<bool(const Plan&, const SearchState&)>;

/// Where a plan leads; nothing if one of its actions cannot be done.
std::optional<SearchState> follow(Explorer& explorer, Plan& plan);

/// Leaves out the actions from `first` on, but for the last, that the goal can do without.
void shorten(Explorer& explorer, Plan& plan, Goal goal, int first = 0);

/// Gives each action that is done as often as needed the least number that will do. False if there is none.
bool count_repeats(Explorer& explorer, Plan& plan, Goal goal);

/// Puts the actions in an order that takes less walking, if the goal allows.
void order_by_nearness(Explorer& explorer, Plan& plan, Goal goal);

} // namespace bramble::checker
