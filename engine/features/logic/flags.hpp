#pragma once

#include "engine/features/kit.hpp"

namespace bramble {

inline Field flag_field() {
    return needed({"flag", FieldKind::Flag, "A whole number that the game remembers; 0 until set."});
}

inline Counter flag_of(const Step& step) {
    return {Counter::Flag, step.text("flag")};
}

} // namespace bramble
