#pragma once

#include "editor/commands/objects/objects.hpp"

// Objects that others refer to by name: spawns and routes.
namespace bramble::editor {

/// The first object of that name and, unless `type` is empty, of that type. Its pointers are null if there is none.
FoundObject object_named(const Map& map, std::string_view name, std::string_view type = {});
/// `wish`, with a number after it if an object of the map has that name already.
std::string free_object_name(const Map& map, const std::string& wish);

/// Adds an object to the layer that new ones go to in `map`. `shape` is in map pixels.
NodeRef add_object(Editor& editor, Transaction& transaction, DocumentId map, std::string_view type, Shape shape,
                   const std::string& name = {});

/// The polyline or polygon that an actor's `route` names, or points at.
FoundObject route_of(const Map& map, const MapObject& actor);
/// Has an actor patrol along `points`, which are map pixels; round and round if `loop`. A route that it had to itself
/// is replaced.
void set_route(Editor& editor, NodeRef actor, std::vector<Vec2> points, bool loop);

} // namespace bramble::editor
