#include "engine/story/scripts/step_kind.hpp"

#include <algorithm>

namespace bramble {

const StepKind* find_step_kind(const StepKinds& kinds, std::string_view name) {
    const auto found =
        std::ranges::find_if(kinds, [&](const StepKind& kind) { return kind.name == name && !kind.is_internal; });
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace bramble
