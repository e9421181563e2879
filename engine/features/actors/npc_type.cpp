#include "engine/features/actors/actors.hpp"

namespace bramble {

ObjectType npc_type() {
    const std::vector<Field> fields{
        {"sprite", FieldKind::SpriteFile, "How it looks."},
        one_of("motion", "How it moves.", "still", {"still", "wander", "patrol", "follow"}),
        {"route", FieldKind::Object, "The polyline or polygon that a patrol walks."},
        {"speed", FieldKind::Float, "In tiles a second; 0 is 2.5, or the hero's for a follower.", 0, 0, 10000},
        first_facing_field(),
        {"range", FieldKind::Float, "How many tiles from its place it wanders; 0 is anywhere.", 4, 0, 10000}};
    return {.name = "npc",
            .help = "An actor.",
            .body = Body::Actor,
            .fields = with_common_fields(true, fields),
            .build_hooks = talks,
            .order = 20};
}

} // namespace bramble
