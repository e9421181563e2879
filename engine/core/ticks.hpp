#pragma once

#include <cstdint>

namespace bramble {

inline constexpr int ticks_per_second = 60;

constexpr std::int64_t ticks_to_milliseconds(std::int64_t ticks) {
    return ticks * 1000 / ticks_per_second;
}

} // namespace bramble
