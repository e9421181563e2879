#include "engine/features/items/items.hpp"

namespace bramble {

ObjectType door_type() {
    return {.name = "door",
            .help = "Blocks until opened with confirm, and stays open.",
            .body = Body::Standing,
            .fields = with_lock_fields({}),
            .when_done = WhenDone::Opens,
            .builtin_sprite = "door.json",
            .build_hooks = [](HookBuilder& build) { opens(build, "door"); },
            .order = 60};
}

} // namespace bramble
