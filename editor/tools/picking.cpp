#include "editor/tools/picking.hpp"

#include "editor/commands/map/layers.hpp"
#include "editor/tools/tool.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

/// How far off a line or a point may be hit, in screen pixels.
constexpr float leeway = 6;

/// Where a point's figure is drawn: an NPC rises from its feet, and a chest fills its cell.
Rect figure_of(const Map& map, const MapObject& point) {
    const ObjectType* const type = find_object_type(point.type);
    const Vec2 cell = map.tile_size;
    const Vec2 at = point.bounds.position();
    if (type && type->body == Body::Actor)
        return Rect::at(at - cell * Vec2(0.5F, 1.25F), cell * Vec2(1, 1.5F));
    return type ? Rect::at(at - cell / 2.F, cell) : point.bounds;
}

float distance_to_line(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const float length = glm::dot(along, along);
    const float share = length == 0 ? 0 : std::clamp(glm::dot(point - from, along) / length, 0.F, 1.F);
    return glm::distance(point, from + along * share);
}

bool is_hit(const Map& map, const Layer& layer, const MapObject& object, Vec2 point, float near) {
    if (object.shape.kind == ShapeKind::Point)
        return figure_of(map, object).united(object.bounds.grown(near)).contains(point);
    const std::vector<Vec2> outline = object_outline(map, layer, object);
    const bool closed = object.shape.kind != ShapeKind::Polyline;
    // The neighbours of a rock touch it, so a tile gets no leeway.
    const float reach = object.shape.kind == ShapeKind::Tile ? -1 : near;
    bool inside = false;
    for (std::size_t index = closed ? 0 : 1; index < outline.size(); ++index) {
        const Vec2 from = outline[(index + outline.size() - 1) % outline.size()];
        const Vec2 to = outline[index];
        if (distance_to_line(point, from, to) <= reach)
            return true;
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y))
            inside = !inside;
    }
    return closed && inside;
}

bool is_selectable(Editor& editor, const Layer& layer) {
    return layer.kind == LayerKind::Objects && layer.visible && !is_locked(*editor.map(), layer.node);
}

} // namespace

std::vector<FoundObject> objects_at(Editor& editor, const Map& map, Vec2 map_pixel) {
    const float near = screen_pixels(editor, leeway);
    const Rect around = Rect::at(map_pixel, {}).grown(near + 2.F * std::max(map.tile_size.x, map.tile_size.y));
    std::map<std::tuple<bool, float, int, int>, FoundObject> ranked;
    for (int place = 0; place < std::ssize(map.layers); ++place) {
        const Layer& layer = map.layers[place];
        if (!is_selectable(editor, layer))
            continue;
        layer.objects.for_each_in(around, [&](int index, const MapObject& object) {
            const float size =
                object.shape.kind == ShapeKind::Polyline ? 0 : object.bounds.width * object.bounds.height;
            // A hidden one comes last, but must be reachable to be shown again.
            if (is_hit(map, layer, object, map_pixel, near))
                ranked[{!object.visible, size, -place, -index}] = {&layer, &object};
        });
    }
    std::vector<FoundObject> found;
    found.reserve(ranked.size());
    for (const auto& [rank, hit] : ranked)
        found.push_back(hit);
    return found;
}

std::vector<NodeId> objects_in(Editor& editor, const Map& map, const Rect& box) {
    std::vector<NodeId> found;
    for (const Layer& layer : map.layers) {
        std::map<int, NodeId> in_layer;
        if (is_selectable(editor, layer))
            layer.objects.for_each_in(box, [&](int index, const MapObject& object) {
                // A box drawn inside a large area means the things in it, and not the area.
                if (object.visible && !object.bounds.contains(box))
                    in_layer[index] = object.node;
            });
        for (const auto& [index, node] : in_layer)
            found.push_back(node);
    }
    return found;
}

} // namespace bramble::editor
