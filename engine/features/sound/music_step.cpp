#include "engine/features/kit.hpp"

namespace bramble {

StepKind music_step() {
    return {.name = "music",
            .help = "Changes the music.",
            .fields = {{"file", FieldKind::SoundFile, "Silence if none is given."}},
            .declare = changes_nothing,
            .act = [](Acting& acting) { acting.world.state.music = acting.text("file"); },
            .listing = {"\uf001", Listing::Scene, 160}};
}

} // namespace bramble
