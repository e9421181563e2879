#include "engine/features/kit.hpp"

namespace bramble {
namespace {

void pan_camera(Acting& acting) {
    const std::string& to = acting.text("to");
    const int ticks = ticks_of(acting.step());
    acting.screen().pan_to(to.empty() || to == hero_name ? std::nullopt : std::optional(acting.position_of(to)),
                           {acting.world.tick(), ticks});
    acting.wait(ticks);
}

} // namespace

StepKind camera_step() {
    return {.name = "camera",
            .help = "Pans the view.",
            .fields = {{"to", FieldKind::Object, "A named object; back to the hero if none is given."},
                       seconds_field("How long it takes.", 1)},
            .declare = changes_nothing,
            .act = pan_camera,
            .listing = {"\uf03d", Listing::Scene, 130}};
}

} // namespace bramble
