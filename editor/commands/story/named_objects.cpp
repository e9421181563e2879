#include "editor/commands/story/named_objects.hpp"

#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/properties.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

FoundObject first_object(const Map& map, FunctionRef<bool(const MapObject&)> wanted) {
    for (const Layer& layer : map.layers)
        for (const MapObject& object : layer.objects)
            if (wanted(object))
                return {&layer, &object};
    return {};
}

bool walks(const MapObject& actor, const MapObject& line) {
    const Value& route = property(actor.properties, "route");
    if (route.is_number())
        return route.as_int() == line.id;
    return !line.name.empty() && trimmed(route.as_string()) == line.name;
}

/// Whether nothing would miss the line if it went.
bool is_own_route(const Document& map, const Map& compiled, const MapObject& actor, const FoundObject& line) {
    return line.object && line.object->type.empty() && !is_locked(map, line.layer->node) &&
           !first_object(compiled, [&](const MapObject& other) {
                return &other != &actor && walks(other, *line.object);
            }).object;
}

} // namespace

FoundObject object_named(const Map& map, std::string_view name, std::string_view type) {
    return first_object(
        map, [&](const MapObject& object) { return object.name == name && (type.empty() || object.type == type); });
}

std::string free_object_name(const Map& map, const std::string& wish) {
    std::unordered_set<std::string_view> taken;
    for (const Layer& layer : map.layers)
        for (const MapObject& object : layer.objects)
            if (object.name.starts_with(wish))
                taken.insert(object.name);
    std::string name = wish;
    for (int number = 2; taken.contains(name); ++number)
        name = fmt::format("{}_{}", wish, number);
    return name;
}

NodeRef add_object(Editor& editor, Transaction& transaction, DocumentId map, std::string_view type, Shape shape,
                   const std::string& name) {
    const NodeRef layer = object_layer(transaction, map, editor.views[map].layer);
    const MapRef compiled = editor.workspace.compiled_map(map);
    const Vec2 offset = find_layer(*compiled, layer.node)->offset;
    const Vec2 corner = map_to_stored(*compiled, shape.position - offset);
    for (Vec2& point : shape.points)
        point = map_to_stored(*compiled, shape.position + point - offset) - corner;
    shape.position = corner;
    Node object = shaped_object(type, shape);
    object.set("name", name);
    return insert_object(transaction, layer, std::move(object));
}

FoundObject route_of(const Map& map, const MapObject& actor) {
    return first_object(map, [&](const MapObject& line) { return !line.shape.points.empty() && walks(actor, line); });
}

void set_route(Editor& editor, NodeRef actor, std::vector<Vec2> points, bool loop) {
    const MapRef map = editor.workspace.compiled_map(actor.document);
    const std::vector<FoundObject> found = find_objects(*map, {&actor.node, 1});
    if (found.empty())
        throw Error("The NPC that the route was for has gone");
    const MapObject& walker = *found.front().object;
    Transaction transaction(editor.workspace, "Draw route");
    std::string name;
    if (const FoundObject old = route_of(*map, walker);
        is_own_route(*editor.workspace.find(actor.document), *map, walker, old)) {
        name = old.object->name;
        erase_objects(transaction, actor.document, {&old.object->node, 1});
    }
    if (name.empty())
        name = free_object_name(*map, walker.name.empty() ? "route" : lower_case(trimmed(walker.name)) + "_route");

    const Vec2 first = points.front();
    for (Vec2& point : points)
        point -= first;
    add_object(editor, transaction, actor.document, "",
               {loop ? ShapeKind::Polygon : ShapeKind::Polyline, first, {}, 0, std::move(points)}, name);
    put_property(transaction, actor, {"motion", "string", "patrol"});
    put_property(transaction, actor, {"route", "string", name});
    transaction.commit();
}

} // namespace bramble::editor
