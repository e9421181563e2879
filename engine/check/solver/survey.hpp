#pragma once

#include "engine/check/solver/outlook.hpp"

namespace bramble::checker {

/// What some play may come to. Whatever is false here, none does.
struct Survey {
    std::vector<bool> areas;
    std::vector<bool> props;
    /// The hero is there at some time, if only for a script.
    std::vector<bool> maps;
    /// False if the search gave up, so that more may be out of reach.
    bool whole = false;
    Outlook outlook;
};

/// `first_area` is the atlas's `title` or `elsewhere`. Nothing if play cannot begin.
std::optional<Survey> survey(Model& model, int first_area, bool wants_areas);

} // namespace bramble::checker
