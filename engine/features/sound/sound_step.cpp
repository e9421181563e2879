#include "engine/features/kit.hpp"

namespace bramble {

StepKind sound_step() {
    return {.name = "sound",
            .help = "Plays a sound once.",
            .fields = {needed({"file", FieldKind::SoundFile, "The sound."})},
            .run = [](StepCall& call) { call.cue(SoundCue{call.text("file")}); },
            .declare = changes_nothing,
            .listing = {"\uf028", Listing::Scene, 150}};
}

} // namespace bramble
