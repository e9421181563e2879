#include "editor/commands/map/cells.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/tools/tools.hpp"
#include "engine/content/maps/map_edit.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

bool has_points(ShapeKind shape) {
    return shape == ShapeKind::Polygon || shape == ShapeKind::Polyline;
}

/// The map and the layer that an object would go to, for turning the pointer into stored positions.
struct Ground {
    explicit Ground(Editor& editor) : map(editor.compiled_map()) {
        if (const Layer* const active = find_layer(*map, editor.view().layer);
            active && active->kind == LayerKind::Objects)
            layer.offset = active->offset;
    }

    Vec2 stored(Vec2 map_pixel) const { return map_to_stored(*map, map_pixel - layer.offset); }
    std::vector<Vec2> outline(const Shape& shape, PlacedTile tile = {}) const {
        return object_outline(*map, layer, {.shape = shape, .tile = tile});
    }

    MapRef map;
    Layer layer;
};

PlacedTile tile_of(const ObjectBrush& brush) {
    return brush.shape == ShapeKind::Tile && brush.source.map ? brush.source.map->tile(brush.gid) : PlacedTile{};
}

/// A point, or a tile whose foot is in the cell under the pointer.
Shape dropped_shape(const Editor& editor, const Ground& ground, const Pointer& pointer) {
    const Map& map = *ground.map;
    if (editor.object.shape == ShapeKind::Point)
        return {ShapeKind::Point, settled(editor, map, pointer, ShapeKind::Point, ground.stored(pointer.position))};
    const PlacedTile tile = tile_of(editor.object);
    Shape shape{ShapeKind::Tile, {}, picture_size(map, tile)};
    const Vec2 anchor = object_anchor(map, tile);
    // From the middle of its bottom edge to its x,y.
    const Vec2 to_anchor = (anchor - Vec2(0.5F, 1)) * shape.size;
    const float drop = std::min<float>(map.tile_size.y, shape.size.y) / 2;
    Vec2 foot = pointer.position - ground.layer.offset + Vec2(0, drop);
    if (snaps(editor, pointer)) {
        const Rect cell = bounds_of(cell_outline(map, cell_at(map, pointer.position - ground.layer.offset)));
        // One that is an even number of cells wide has its middle on a line of the grid.
        const bool straddles =
            map.orientation == Orientation::Orthogonal && static_cast<int>(shape.size.x) % (2 * map.tile_size.x) == 0;
        const float side = foot.x < cell.centre().x ? cell.x : cell.right();
        foot = {straddles ? side : cell.centre().x, cell.bottom()};
    }
    shape.position = glm::round(map_to_stored(map, foot + to_anchor));
    return shape;
}

class ObjectPlaceTool : public Tool {
public:
    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        forget_if_changed(editor);
        if (button == MouseButton::Right)
            return waiting() ? finish(editor) : choose_tool(editor, ToolKind::SelectObjects);
        const Ground ground(editor);
        if (has_points(shape_))
            return add_point(editor, ground, pointer);
        pressed_at_ = last_ = pointer.position;
        dragged_ = false;
        if (shape_ != ShapeKind::Point && shape_ != ShapeKind::Tile)
            return;
        stroke_.emplace(editor.workspace, "Place " + editor.object.label);
        taken_.clear();
        drop(editor, ground, pointer);
    }

    /// A drag with a tile lays a row of them, side by side.
    void drag(Editor& editor, const Pointer& pointer) override {
        dragged_ = dragged_ || (pressed_at_ && is_drag(editor, *pressed_at_, pointer.position));
        if (!stroke_ || shape_ != ShapeKind::Tile || !dragged_ || !snaps(editor, pointer))
            return;
        const Ground ground(editor);
        const Map& map = *ground.map;
        const IVec2 from = cell_at(map, std::exchange(last_, pointer.position) - ground.layer.offset);
        const std::vector<IVec2> line = line_cells(from, cell_at(map, pointer.position - ground.layer.offset));
        for (const IVec2 cell : std::span(line).subspan(1))
            drop(editor, ground,
                 {bounds_of(cell_outline(map, cell)).centre() + ground.layer.offset, pointer.modifiers});
    }

    void release(Editor& editor, const Pointer& pointer) override {
        if (stroke_) {
            stroke_->commit();
            stroke_.reset();
        } else if (pressed_at_) {
            place_alone(editor, dragged_shape(editor, Ground(editor), pointer));
        }
        pressed_at_.reset();
    }

    void finish(Editor& editor) override {
        const std::vector<Vec2> points = std::exchange(points_, {});
        if (points.size() >= (shape_ == ShapeKind::Polygon ? 3 : 2))
            place_alone(editor, pointed_shape(points));
    }

    bool waiting() const override { return !points_.empty(); }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        forget_if_changed(editor);
        preview = {.hint =
                       has_points(shape_)
                           ? "Click each point. Enter, a double click or a right click ends the shape"
                           : "Click or drag to place. Ctrl turns snapping round; a right click goes back to selecting"};
        const Ground ground(editor);
        if (has_points(shape_)) {
            std::vector<Vec2> points = points_;
            if (pointer)
                points.push_back(corner_at(editor, ground, *pointer));
            if (!points.empty())
                preview.outlines.push_back({ground.outline(pointed_shape(points)), shape_ == ShapeKind::Polygon});
            preview.handles = points.empty() ? points : preview.outlines.front().points;
        } else if (pointer && shape_ != ShapeKind::Point && shape_ != ShapeKind::Tile) {
            preview.outlines.push_back({ground.outline(dragged_shape(editor, ground, *pointer))});
        } else if (pointer && !stroke_) {
            const PlacedTile tile = tile_of(editor.object);
            const Rect area = bounds_of(ground.outline(dropped_shape(editor, ground, *pointer), tile));
            preview.ghost = {editor.object.type, {area.centre().x, area.bottom()}, tile, area};
        }
    }

private:
    void forget_if_changed(const Editor& editor) {
        if (!pressed_at_ && std::exchange(shape_, editor.object.shape) != editor.object.shape)
            points_.clear();
    }

    /// Routes run through the middles of cells, where actors stand. Areas run along the grid's lines.
    Vec2 corner_at(const Editor& editor, const Ground& ground, const Pointer& pointer) const {
        const ShapeKind like = shape_ == ShapeKind::Polyline ? ShapeKind::Point : ShapeKind::Rectangle;
        return settled(editor, *ground.map, pointer, like, ground.stored(pointer.position));
    }

    void add_point(Editor& editor, const Ground& ground, const Pointer& pointer) {
        const Vec2 point = corner_at(editor, ground, pointer);
        if (shape_ == ShapeKind::Polygon && points_.size() >= 3 && point == points_.front())
            finish(editor);
        else if (points_.empty() || point != points_.back())
            points_.push_back(point);
    }

    Shape pointed_shape(std::vector<Vec2> points) const {
        const Vec2 first = points.front();
        for (Vec2& point : points)
            point -= first;
        return {shape_, first, {}, 0, std::move(points)};
    }

    /// Snapped, it covers the cells from the press to the pointer. A click makes it a cell in size.
    Shape dragged_shape(const Editor& editor, const Ground& ground, const Pointer& pointer) const {
        const Vec2 cell = stored_cell_size(*ground.map);
        const Vec2 from = ground.stored(pressed_at_.value_or(pointer.position));
        const Vec2 to = pressed_at_ && dragged_ ? ground.stored(pointer.position) : from;
        Vec2 first = glm::round(glm::min(from, to));
        Vec2 end = from == to ? first + cell : glm::max(glm::round(glm::max(from, to)), first + 1.F);
        if (snaps(editor, pointer)) {
            first = glm::floor(glm::min(from, to) / cell) * cell;
            end = glm::max(glm::ceil(glm::max(from, to) / cell) * cell, first + cell);
        }
        return {shape_, first, end - first};
    }

    static void place(Editor& editor, Transaction& transaction, const Shape& shape) {
        const ObjectBrush& brush = editor.object;
        const DocumentId map = editor.workspace.active;
        Node object = shaped_object(brush.type, shape);
        if (Gid gid = brush.gid; shape.kind == ShapeKind::Tile) {
            translate_gids(transaction, map, brush.source, {&gid, 1});
            object.set("gid", gid);
        }
        const NodeRef made =
            insert_object(transaction, object_layer(transaction, map, editor.view().layer), std::move(object));
        for (const Property& property : brush.properties)
            put_property(transaction, made, property);
        select_objects(editor, {made.node});
    }

    /// The game refuses an object that lies outside its map.
    static bool is_on_map(const Ground& ground, const Rect& area) {
        const Rect map = to_rect(pixel_bounds(*ground.map));
        return ground.map->infinite || map.overlaps(area) || map.contains(area.position());
    }

    static void place_alone(Editor& editor, const Shape& shape) {
        if (const Ground ground(editor); !is_on_map(ground, bounds_of(ground.outline(shape))))
            throw Error("That is outside the map");
        Transaction transaction(editor.workspace, "Place " + editor.object.label);
        place(editor, transaction, shape);
        transaction.commit();
    }

    void drop(Editor& editor, const Ground& ground, const Pointer& pointer) {
        const Shape shape = dropped_shape(editor, ground, pointer);
        const Rect area = Rect::at(stored_to_map(*ground.map, shape.position), shape.size);
        if (!is_on_map(ground, Rect::at(pointer.position, {}))) {
            editor.status = "That is outside the map";
        } else if (std::ranges::none_of(taken_, [&](const Rect& other) { return other.overlaps(area); })) {
            taken_.push_back(area);
            place(editor, *stroke_, shape);
        }
    }

    ShapeKind shape_ = ShapeKind::Point;
    std::optional<Vec2> pressed_at_;
    Vec2 last_{};
    bool dragged_ = false;
    std::optional<Transaction> stroke_;
    std::vector<Rect> taken_;
    /// Stored.
    std::vector<Vec2> points_;
};

} // namespace

std::unique_ptr<Tool> make_object_place_tool() {
    return std::make_unique<ObjectPlaceTool>();
}

} // namespace bramble::editor
