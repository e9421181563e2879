#include "engine/features/kit.hpp"

namespace bramble {

StepKind call_step() {
    return {.name = "call",
            .help = "Runs another script, then carries on.",
            .fields = {needed({"script", FieldKind::ScriptFile, "The script."})},
            .run = [](StepCall& call) { call.call(call.text("script")); },
            .declare = [](const Step& step) { return Declaration{.calls = step.text("script")}; },
            .listing = {"\uf0f6", Listing::Flow, 180}};
}

} // namespace bramble
