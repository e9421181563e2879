#include "engine/features/kit.hpp"

namespace bramble {

ObjectType wall_type() {
    return {.name = "wall",
            .help = "An unseen shape that blocks.",
            .body = Body::Unseen,
            .fields = with_common_fields(true),
            .build_hooks = talks,
            .order = 90};
}

} // namespace bramble
