#include "engine/features/items/items.hpp"

namespace bramble {

ObjectType item_type() {
    return {.name = "item",
            .help = "Picked up by walking onto it, once.",
            .body = Body::Standing,
            .fields =
                with_common_fields(false, {needed({"item", FieldKind::Item, "What the hero gets."}),
                                           {"count", FieldKind::Int, "How many.", 1, 0},
                                           {"pickup_script", FieldKind::ScriptFile, "Runs when it is picked up."}}),
            .when_done = WhenDone::Vanishes,
            .builtin_sprite = "item.json",
            .build_hooks =
                [](HookBuilder& build) {
                    talks(build);
                    build.on(Cause::Enter,
                             joined({build.step("finish"), give_contents(build), build.call("pickup_script")}));
                },
            .order = 40};
}

} // namespace bramble
