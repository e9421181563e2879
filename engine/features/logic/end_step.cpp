#include "engine/features/kit.hpp"

namespace bramble {

StepKind end_step() {
    return {.name = "end",
            .help = "Finishes the game.",
            .run = [](StepCall& call) { call.story().ended = true; },
            .declare = [](const Step&) { return Declaration{.ends = true}; },
            .listing = {"\uf11e", Listing::Flow, 190}};
}

} // namespace bramble
