#include "engine/features/actors/actors.hpp"

namespace bramble {
namespace {

std::string key_of_poser(const Acting& acting) {
    const std::string& name = acting.text("actor");
    if (const Subject* const subject = acting.script().subject(); name.empty() && subject && subject->is_animated)
        return std::string(acting.script().self());
    const std::optional<EntityId> id = name.empty() ? std::nullopt : acting.find_entity(name);
    return id ? acting.world.live_maps()[id->live_map].key_of(id->entity) : std::string(hero_name);
}

void strike_pose(Acting& acting) {
    WorldState& state = acting.world.state;
    const std::string key = key_of_poser(acting);
    const std::string& pose = acting.text("state");
    if (pose.empty())
        state.poses.erase(key);
    else if (const HeldPose* const held = state.pose_of(key); !held || held->state != pose)
        state.poses[key] = {pose, state.tick};
}

} // namespace

StepKind animate_step() {
    return {
        .name = "animate",
        .help = "Puts an actor or scenery in a state of its sprite.",
        .fields = {actor_field(),
                   {"state", FieldKind::String, "An animation's name without its facing. Leave it empty to end one."}},
        .declare =
            [](const Step& step) {
                return Declaration{.actor = {{ActorUse::Pose, step.text("actor"), step.text("state")}}};
            },
        .act = strike_pose,
        .listing = {"\uf008", Listing::Scene, 110}};
}

} // namespace bramble
