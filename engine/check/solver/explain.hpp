#pragma once

#include "engine/check/solver/explorer.hpp"
#include "engine/check/solver/relaxation.hpp"

namespace bramble::checker {

// The solver's results in words.

/// `door "Gate" (object 4) in maps/cave.tmj`.
std::string name_of_entity(const Plot& plot, int entity);

/// `a.json: step 2: the cause`, without the folders.
std::string describe(const Error& error);

/// The entity that an action is done to; `none` if it is only a step.
int entity_of(const Model& model, const Action& action);

/// `open chest "Old" (object 3) in maps/a.tmj`.
std::string describe_move(const Model& model, int move);

/// `1. open chest "Old" (object 3) in maps/a.tmj; 2. ...`
std::string describe(const Model& model, const Plan& plan);

/// What can be had in a state from which the ending is out of reach.
Relaxation prospects_of(Explorer& explorer, const SearchState& dead);

/// The `end` step that comes nearest to being run; `none` if there is none.
int nearest_ending(const Model& model, const Relaxation& relaxation);

/// What keeps an effect from running, as what follows its entity's name: `needs item:key; key is only in ...`.
std::string what_stands_in_the_way(const Model& model, const Relaxation& relaxation, int effect);

/// The same for any of some areas.
std::string what_shuts_off(const Model& model, const Relaxation& relaxation, const std::vector<int>& areas);

/// The entity or the map whose script has this effect.
std::string name_of_source(const Plot& plot, int effect);
std::string name_of_hook(const Plot& plot, int index);

} // namespace bramble::checker
