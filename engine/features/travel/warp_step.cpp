#include "engine/features/travel/transition.hpp"

namespace bramble {

StepKind warp_step() {
    return {
        .name = "warp",
        .help = "Takes the hero to a spawn.",
        .fields = {{"map", FieldKind::MapFile, "The hero's own map if none is given."},
                   needed({"to", FieldKind::Spawn, "The spawn's name."}),
                   transition_field()},
        .run =
            [](StepCall& call) { call.cue(WarpCue{call.text("map"), call.text("to"), call["transition"] == "wipe"}); },
        .declare = [](const Step& step) { return Declaration{.warp = {{step.text("map"), step.text("to")}}}; },
        .listing = {"\uf090", Listing::Story, 80}};
}

} // namespace bramble
