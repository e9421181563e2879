#include "engine/features/kit.hpp"

namespace bramble {

StepKind notice_step() {
    return {.name = "notice",
            .help = "Shows a line in a corner for a moment.",
            .fields = {{"text", FieldKind::Text}},
            .run = [](StepCall& call) { call.cue(NoticeCue{call.text("text")}); },
            .declare = changes_nothing,
            .is_internal = true};
}

} // namespace bramble
