#include "engine/features/logic/flags.hpp"

namespace bramble {

StepKind add_step() {
    return {.name = "add",
            .help = "Adds to a flag.",
            .fields = {flag_field(), {"by", FieldKind::Int, "How much; below 0 to take away.", 1}},
            .run = [](StepCall& call) { call.story().flags.add(call.text("flag"), call["by"].as_int()); },
            .declare =
                [](const Step& step) {
                    return Declaration{.writes = {{flag_of(step), CounterWrite::Add, step["by"].as_int()}}};
                },
            .listing = {"\uf024", Listing::Story, 50}};
}

} // namespace bramble
