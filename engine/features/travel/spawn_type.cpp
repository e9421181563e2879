#include "engine/features/actors/actors.hpp"

namespace bramble {

ObjectType spawn_type() {
    return {.name = "spawn",
            .help = "A named arrival point.",
            .body = Body::Marker,
            .fields = with_common_fields(false, {first_facing_field()}),
            .build_hooks = talks,
            .order = 10};
}

} // namespace bramble
