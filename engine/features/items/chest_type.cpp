#include "engine/features/items/items.hpp"

namespace bramble {

ObjectType chest_type() {
    return {.name = "chest",
            .help = "Opened with confirm, once.",
            .body = Body::Standing,
            .fields = with_lock_fields(
                {{"item", FieldKind::Item, "What it holds."}, {"count", FieldKind::Int, "How many.", 1, 0}}),
            .builtin_sprite = "chest.json",
            .build_hooks = [](HookBuilder& build) { opens(build, "chest"); },
            .must_be_opened = true,
            .order = 50};
}

} // namespace bramble
