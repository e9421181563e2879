#include "engine/features/kit.hpp"

namespace bramble {

StepKind jingle_step() {
    return {.name = "jingle",
            .help = "Plays one of the game's own sounds.",
            .fields = {{"occasion"}},
            .run = [](StepCall& call) { call.cue(SoundCue{call.game()->sound(call.text("occasion"))}); },
            .declare = changes_nothing,
            .is_internal = true};
}

} // namespace bramble
