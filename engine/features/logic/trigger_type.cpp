#include "engine/features/kit.hpp"

namespace bramble {

ObjectType trigger_type() {
    return {.name = "trigger",
            .help = "Walking into it runs its script.",
            .body = Body::Flat,
            .fields = with_common_fields(false, {{"once", FieldKind::Bool, "Only the first time.", false}}),
            .build_hooks =
                [](HookBuilder& build) {
                    build.on(Cause::Enter,
                             joined({build["once"].as_bool() ? build.step("finish") : Steps{}, build.talk()}));
                },
            .order = 80};
}

} // namespace bramble
