#pragma once

// All that the file of a step or of an object type needs.

#include "engine/game/view/showing.hpp"
#include "engine/sim/scripts/acting.hpp"
#include "engine/story/objects/hook_builder.hpp"
#include "engine/story/script_run.hpp"
#include "engine/story/units.hpp"

namespace bramble {

inline Field needed(Field field) {
    field.required = true;
    return field;
}

inline Field one_of(std::string_view key, std::string_view help, Value fallback,
                    std::vector<std::string_view> choices) {
    return {.key = key,
            .kind = FieldKind::Choice,
            .help = help,
            .fallback = std::move(fallback),
            .choices = std::move(choices)};
}

inline Field seconds_field(std::string_view help, double fallback, double most = 600) {
    return {"seconds", FieldKind::Float, help, fallback, 0, most};
}

/// How long a step with that field lasts.
inline int ticks_of(const Step& step) {
    return static_cast<int>(std::lround(step["seconds"].as_double() * ticks_per_second));
}

} // namespace bramble
