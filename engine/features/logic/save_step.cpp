#include "engine/features/kit.hpp"

namespace bramble {

StepKind save_step() {
    return {.name = "save",
            .help = "Saves the game once the script is over.",
            .fields = {{"ask", FieldKind::Bool, "Shows the save screen, in place of writing the autosave.", false}},
            .declare = changes_nothing,
            .act =
                [](Acting& acting) {
                    WorldState& state = acting.world.state;
                    (acting["ask"].as_bool() ? state.wants_save_screen : state.wants_autosave) = true;
                },
            .listing = {"\uf0c7", Listing::Story, 170}};
}

} // namespace bramble
