#include "engine/features/kit.hpp"

namespace bramble {
namespace {

void fade_screen(Acting& acting) {
    ScreenEffects& screen = acting.screen();
    const bool out = acting["to"] == "out";
    const int ticks = ticks_of(acting.step());
    const Color color = out ? parse_color(acting.text("color")).value_or(black) : screen.curtain.color;
    screen.curtain = {color, false, out, {acting.world.tick(), ticks}};
    screen.faded_out = out;
    acting.wait(ticks);
}

} // namespace

StepKind fade_step() {
    return {.name = "fade",
            .help = "Fades the map out or in.",
            .fields = {one_of("to", "Out hides the map; in shows it again.", "out", {"out", "in"}),
                       seconds_field("How long it takes.", 0.5, 1),
                       {"color", FieldKind::Color, "What it fades to.", "#000000"}},
            .declare = changes_nothing,
            .act = fade_screen,
            .listing = {"\uf042", Listing::Scene, 140}};
}

} // namespace bramble
