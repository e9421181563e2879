#include "engine/features/kit.hpp"

namespace bramble {
namespace {

void spend_key(StepCall& call) {
    const bool has_key = call.story().items.get(call.text("item")) > 0;
    call.story().items.add(call.text("item"), -1, 0);
    call.enter(has_key ? 0 : 1);
}

Declaration declare_lock(const Step& step) {
    return {.writes = {{{Counter::Item, step.text("item")}, CounterWrite::Add, -1, 0}},
            .chooser = Chooser::Condition,
            .condition = {{{.item = true, .name = step.text("item")}}}};
}

} // namespace

StepKind unlock_step() {
    return {.name = "unlock",
            .help = "Spends its item and takes the first branch, or else takes the second.",
            .fields = {{"item", FieldKind::Item}},
            .run = spend_key,
            .declare = declare_lock,
            .is_internal = true};
}

} // namespace bramble
