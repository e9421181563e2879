#include "engine/features/travel/transition.hpp"

namespace bramble {

ObjectType warp_type() {
    return {.name = "warp",
            .help = "Walking into it leads elsewhere.",
            .body = Body::Flat,
            .fields =
                with_common_fields(false, {{"map", FieldKind::MapFile, "Where it leads; this map if none is given."},
                                           needed({"to", FieldKind::Spawn, "The spawn that the hero arrives at."}),
                                           transition_field()}),
            .build_hooks =
                [](HookBuilder& build) {
                    talks(build);
                    build.on(Cause::Enter, joined({build.step("jingle", {{"occasion", "warp"}}),
                                                   build.step_from("warp", {"map", "to", "transition"})}));
                },
            .leads_away = true,
            .order = 70};
}

} // namespace bramble
