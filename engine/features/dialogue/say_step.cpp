#include "engine/features/dialogue/prompts.hpp"

namespace bramble {

StepKind say_step() {
    return {.name = "say",
            .help = "Shows text.",
            .fields = {needed({"text", FieldKind::Text, "A blank line starts a new page."}), speaker_field(),
                       portrait_field()},
            .run = [](StepCall& call) { call.cue(prompt_of(call)); },
            .declare = changes_nothing,
            .listing = {"\uf0e5", Listing::Talk, 10}};
}

} // namespace bramble
