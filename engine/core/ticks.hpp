#pragma once

namespace bramble {

inline constexpr int ticks_per_second = 60;

} // namespace bramble
