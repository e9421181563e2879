#pragma once

#include "engine/check/solver/relaxation.hpp"

namespace bramble::checker {

/// What some play may come to. Whatever is false here, none does.
struct Coverage {
    std::vector<bool> areas;
    std::vector<bool> entities;
    /// The hero is there at some time, if only for a script.
    std::vector<bool> maps;
    /// False if the search gave up, so that more may be out of reach.
    bool whole = false;
    Relaxation relaxation;
};

/// `first_area` is the area graph's `title` or `elsewhere`. Nothing if play cannot begin.
std::optional<Coverage> find_coverage(Model& model, int first_area, bool wants_areas);

} // namespace bramble::checker
