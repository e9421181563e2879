#include "engine/features/kit.hpp"

namespace bramble {

StepKind wait_step() {
    return {.name = "wait",
            .help = "Pauses the script.",
            .fields = {seconds_field("How long.", 0.5)},
            .run = [](StepCall& call) { call.cue(WaitCue{ticks_of(call.step())}); },
            .declare = changes_nothing,
            .listing = {"\uf017", Listing::Scene, 120}};
}

} // namespace bramble
