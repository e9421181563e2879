#include "editor/tools/grips.hpp"

#include "engine/content/maps/map_edit.hpp"

#include <glm/common.hpp>

namespace bramble::editor {
namespace {

/// As shares of the box.
constexpr std::array<Vec2, 8> box_grips{{{0, 0}, {0.5F, 0}, {1, 0}, {1, 0.5F}, {1, 1}, {0.5F, 1}, {0, 1}, {0, 0.5F}}};

bool has_points(const Shape& shape) {
    return shape.kind == ShapeKind::Polygon || shape.kind == ShapeKind::Polyline;
}

/// An object's own upright space, which starts at its x,y. Shapes lie on the slanted ground; tiles and text stand up.
class OwnSpace {
public:
    OwnSpace(const Map& map, const FoundObject& found)
        : map_(map), shape_(found.object->shape), pivot_(stored_to_map(map, shape_.position) + found.layer->offset),
          slanted_(shape_.kind != ShapeKind::Tile && shape_.kind != ShapeKind::Text) {}

    Vec2 to_map(Vec2 own) const {
        return pivot_ + turned(slanted_ ? stored_to_map(map_, own) - stored_to_map(map_, {}) : own, shape_.rotation);
    }
    Vec2 to_own(Vec2 map_pixel) const {
        const Vec2 upright = turned(map_pixel - pivot_, -shape_.rotation);
        return slanted_ ? map_to_stored(map_, upright + stored_to_map(map_, {})) : upright;
    }

private:
    static Vec2 turned(Vec2 point, float degrees) { return bramble::turned(point, degrees); }

    const Map& map_;
    const Shape& shape_;
    Vec2 pivot_;
    bool slanted_;
};

/// The share of its box at which an object has its x,y.
Vec2 anchor_of(const Map& map, const MapObject& object) {
    return object.shape.kind == ShapeKind::Tile ? object_anchor(map, object.tile) : Vec2{};
}

/// The box, with the sides that `grip` lies on moved to `to`. It never turns inside out.
Rect resized(const Rect& box, Vec2 grip, Vec2 to, bool in_proportion) {
    Vec2 size = box.size();
    for (const int axis : {0, 1}) {
        const float far_side = box.position()[axis] + (1 - grip[axis]) * box.size()[axis];
        if (grip[axis] != 0.5F)
            size[axis] = std::max((to[axis] - far_side) * (2 * grip[axis] - 1), 1.F);
    }
    if (in_proportion && !box.empty()) {
        const Vec2 scales = size / box.size();
        size = box.size() * (grip.x == 0.5F || (grip.y != 0.5F && scales.y > scales.x) ? scales.y : scales.x);
    }
    return Rect::at(box.position() + (box.size() - size) * (1.F - grip), size);
}

} // namespace

std::vector<Vec2> grips_of(const Map& map, const FoundObject& found) {
    const Shape& shape = found.object->shape;
    const OwnSpace space(map, found);
    std::vector<Vec2> grips;
    grips.reserve(has_points(shape) ? shape.points.size() : box_grips.size());
    for (const Vec2 point : has_points(shape) ? std::span(shape.points) : std::span<const Vec2>())
        grips.push_back(space.to_map(point));
    if (!has_points(shape) && shape.kind != ShapeKind::Point && shape.size != Vec2{})
        for (const Vec2 grip : box_grips)
            grips.push_back(space.to_map((grip - anchor_of(map, *found.object)) * shape.size));
    return grips;
}

void drag_grip(Editor& editor, Transaction& transaction, const Map& map, const FoundObject& found, std::size_t grip,
               const Pointer& pointer) {
    const Shape& shape = found.object->shape;
    const NodeRef object = editor.in_map(found.object->node);
    const OwnSpace space(map, found);
    const ShapeKind like = shape.kind == ShapeKind::Polyline ? ShapeKind::Point : ShapeKind::Rectangle;
    const Vec2 stored = settled(editor, map, pointer, like, map_to_stored(map, pointer.position - found.layer->offset));
    const Vec2 to = space.to_own(stored_to_map(map, stored) + found.layer->offset);
    if (has_points(shape)) {
        const std::string_view key = shape.kind == ShapeKind::Polygon ? "polygon" : "polyline";
        // An instance of a template has no points of its own yet.
        if (!transaction[object].has(key))
            transaction.set(object, key, point_list(shape.points));
        const NodeRef point = editor.in_map(transaction[object][key].as_list().at(grip).as_node().id);
        put_pixels(transaction, point, "x", to.x);
        put_pixels(transaction, point, "y", to.y);
        return;
    }
    const Vec2 anchor = anchor_of(map, *found.object);
    const Rect box =
        resized(Rect::at(-anchor * shape.size, shape.size), box_grips.at(grip), to, pointer.modifiers.shift);
    const Vec2 moved =
        map_to_stored(map, space.to_map(box.position() + anchor * box.size())) - map_to_stored(map, space.to_map({}));
    shift_objects(transaction, object.document, {&object.node, 1}, moved);
    put_pixels(transaction, object, "width", box.width);
    put_pixels(transaction, object, "height", box.height);
}

} // namespace bramble::editor
