#include "engine/features/actors/actors.hpp"

namespace bramble {
namespace {

void turn_actor(Acting& acting) {
    const std::optional<EntityId> id = acting.take_actor(acting.text("actor"));
    if (!id)
        return;
    Actor& actor = acting.world.maps.actor(*id);
    if (const std::optional<Facing> facing = parse_facing(acting.text("direction"))) {
        actor.facing = *facing;
        return;
    }
    const std::string& toward = acting.text("toward");
    const IVec2 target = acting.position_of(toward.empty() ? hero_name : toward);
    actor.facing =
        facing_towards(target - acting.world.live_maps()[id->live_map].offset - actor.position, actor.facing);
}

} // namespace

StepKind face_step() {
    return {.name = "face",
            .help = "Turns an actor.",
            .fields = {actor_field(),
                       facing_field("direction", "Which way.", {}),
                       {"toward", FieldKind::Object, "Or towards whom."}},
            .declare = [](const Step& step) { return Declaration{.actor = {{ActorUse::Turn, step.text("actor")}}}; },
            .act = turn_actor,
            .listing = {"\uf007", Listing::Scene, 100}};
}

} // namespace bramble
