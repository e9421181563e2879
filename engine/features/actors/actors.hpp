#pragma once

#include "engine/features/kit.hpp"

namespace bramble {

inline Field actor_field() {
    return {"actor", FieldKind::Object,
            "An object's name, or hero. By default, the NPC or scenery whose script this is, or else the hero."};
}

inline Field facing_field(std::string_view key, std::string_view help, Value fallback) {
    return one_of(key, help, std::move(fallback), {facing_names.begin(), facing_names.end()});
}

/// For an object.
inline Field first_facing_field() {
    return facing_field("facing", "Which way it looks at first.", "down");
}

} // namespace bramble
