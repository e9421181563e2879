#include "engine/features/logic/flags.hpp"

namespace bramble {

StepKind set_step() {
    return {.name = "set",
            .help = "Sets a flag.",
            .fields = {flag_field(), {"to", FieldKind::Int, "Its new value.", 1}},
            .run = [](StepCall& call) { call.story().flags.set(call.text("flag"), call["to"].as_int()); },
            .declare =
                [](const Step& step) {
                    return Declaration{.writes = {{flag_of(step), CounterWrite::Set, step["to"].as_int()}}};
                },
            .listing = {"\uf024", Listing::Story, 40}};
}

} // namespace bramble
