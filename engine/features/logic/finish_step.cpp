#include "engine/features/kit.hpp"

namespace bramble {

StepKind finish_step() {
    return {.name = "finish",
            .help = "Marks the script's own object as done.",
            .run = [](StepCall& call) { call.story().done.emplace(call.self()); },
            .declare = [](const Step&) { return Declaration{.writes = {{{Counter::Done}, CounterWrite::Set, 1}}}; },
            .is_internal = true};
}

} // namespace bramble
