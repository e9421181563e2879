#pragma once

#include "engine/core/geometry.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace bramble {

enum class Facing : std::uint8_t { Down, Up, Left, Right };

inline constexpr std::array<std::string_view, 4> facing_names{"down", "up", "left", "right"};

constexpr std::string_view name_of(Facing facing) {
    return facing_names[static_cast<int>(facing)];
}

constexpr std::optional<Facing> parse_facing(std::string_view name) {
    for (std::size_t i = 0; i < facing_names.size(); ++i)
        if (facing_names[i] == name)
            return static_cast<Facing>(i);
    return std::nullopt;
}

/// One step that way.
inline IVec2 direction_of(Facing facing) {
    constexpr std::array<int, 4> across{0, 0, -1, 1};
    constexpr std::array<int, 4> down{1, -1, 0, 0};
    return {across[static_cast<int>(facing)], down[static_cast<int>(facing)]};
}

/// The facing nearest to `heading`. Near a diagonal, `current` stays if it is one of the two.
inline Facing facing_towards(IVec2 heading, Facing current) {
    const std::int64_t across = heading.x < 0 ? -std::int64_t{heading.x} : heading.x;
    const std::int64_t down = heading.y < 0 ? -std::int64_t{heading.y} : heading.y;
    const Facing sideways = heading.x < 0 ? Facing::Left : Facing::Right;
    const Facing upright = heading.y < 0 ? Facing::Up : Facing::Down;
    if ((current == sideways && across * 5 >= down * 4) || (current == upright && down * 5 >= across * 4) ||
        across + down == 0)
        return current;
    return across >= down ? sideways : upright;
}

} // namespace bramble
