#include "engine/features/kit.hpp"

namespace bramble {

ObjectType scenery_type() {
    return {.name = "scenery",
            .help = "A rock, bush, tree or sign.",
            .body = Body::Standing,
            .fields = with_common_fields(true),
            .build_hooks = talks,
            .is_actor_of_steps = true,
            .order = 30};
}

} // namespace bramble
