#pragma once

#include "engine/features/kit.hpp"

namespace bramble {

/// The question that a `warp` step and a `warp` object share.
inline Field transition_field() {
    return one_of("transition", "How the screen changes.", "fade", {"fade", "wipe"});
}

} // namespace bramble
