#include "engine/features/kit.hpp"

namespace bramble {

StepKind if_step() {
    return {
        .name = "if",
        .help = "Runs one list of steps or another.",
        .fields = {needed({"when", FieldKind::Condition, "What must hold."}),
                   {"then", FieldKind::Steps, "Run if it holds."},
                   {"else", FieldKind::Steps, "Run if it does not."}},
        .run = [](StepCall& call) { call.enter(call.step().when.holds(call.story()) ? 0 : 1); },
        .declare = [](const Step& step) { return Declaration{.chooser = Chooser::Condition, .condition = step.when}; },
        .listing = {"\uf126", Listing::Flow, 30}};
}

} // namespace bramble
