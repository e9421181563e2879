#include "editor/commands/map/layers.hpp"
#include "editor/commands/story/warps.hpp"
#include "editor/tools/grips.hpp"
#include "editor/tools/picking.hpp"
#include "editor/tools/tools.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

bool is_selected(Editor& editor, NodeId object) {
    return std::ranges::count(editor.view().objects, object) > 0;
}

bool adds(const Pointer& pointer) {
    return pointer.modifiers.shift || pointer.modifiers.control;
}

class ObjectSelectTool : public Tool {
public:
    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        map_ = editor.compiled_map();
        pressed_ = pointer;
        dragged_ = false;
        grip_ = button == MouseButton::Left ? grip_at(editor, pointer) : std::nullopt;
        held_ = grip_ ? only_selected(editor, *map_) : object_at(editor, *map_, pointer);
        was_selected_ = held_.object && is_selected(editor, held_.object->node);
        if (held_.object && !was_selected_)
            select(editor, {held_.object->node});
        if (button == MouseButton::Right)
            pressed_.reset();
    }

    void drag(Editor& editor, const Pointer& pointer) override {
        dragged_ = pressed_ && (dragged_ || is_drag(editor, pressed_->position, pointer.position));
        if (!dragged_ || !held_.object)
            return;
        if (!change_)
            change_.emplace(editor.workspace, grip_ ? "Reshape" : "Move");
        if (grip_) {
            change_->rewind();
            return drag_grip(editor, *change_, *map_, held_, *grip_, pointer);
        }
        const Shape& shape = held_.object->shape;
        const Vec2 by = map_to_stored(*map_, pointer.position) - map_to_stored(*map_, pressed_->position);
        const Vec2 moved = offset_for(editor, pointer, shape, by);
        if (std::exchange(moved_, moved) == moved)
            return;
        change_->rewind();
        shift_objects(*change_, editor.workspace.active, editor.view().objects, moved);
    }

    void release(Editor& editor, const Pointer& pointer) override {
        if (change_)
            change_->commit();
        else if (pressed_ && !held_.object)
            select(editor, dragged_ ? objects_in(editor, *map_, bounds_of({pressed_->position, pointer.position}))
                                    : std::vector<NodeId>{});
        else if (pressed_ && was_selected_ && !grip_)
            click_again(editor, pointer);
        change_.reset();
        pressed_.reset();
        moved_ = {};
    }

    /// A double click on a warp, or Enter while one is selected, follows it.
    void finish(Editor& editor) override {
        const MapRef map = editor.compiled_map();
        for (const FoundObject& found :
             pressed_ ? objects_at(editor, *map, pressed_->position) : std::vector{only_selected(editor, *map)})
            if (found.object && found.object->type == "warp" && !change_) {
                pressed_.reset();
                return follow_warp(editor, *found.object);
            }
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {.hint = "Click or drag a box to select; Shift adds. Drag to move; Ctrl turns snapping round"};
        const MapRef map = editor.compiled_map();
        preview.handles = grips(editor);
        if (pointer && pressed_ && dragged_ && !held_.object) {
            preview.outlines.push_back(box_outline(bounds_of({pressed_->position, pointer->position})));
        } else if (const FoundObject over = pointer && !pressed_ ? object_at(editor, *map, *pointer) : FoundObject{};
                   over.object) {
            preview.outlines.push_back(
                {object_outline(*map, *over.layer, *over.object), over.object->shape.kind != ShapeKind::Polyline});
        }
    }

private:
    static FoundObject only_selected(Editor& editor, const Map& map) {
        const std::vector<NodeId>& selected = editor.view().objects;
        const auto found = selected.size() == 1 ? find_objects(map, selected) : std::vector<FoundObject>{};
        return found.empty() || is_locked(*editor.map(), found.front().layer->node) ? FoundObject{} : found.front();
    }

    static std::vector<Vec2> grips(Editor& editor) {
        const MapRef map = editor.compiled_map();
        const FoundObject found = only_selected(editor, *map);
        if (!found.object)
            return {};
        // On something small, they would leave nowhere to take hold of it.
        const bool is_small =
            found.object->shape.points.empty() &&
            std::max(found.object->bounds.width, found.object->bounds.height) < screen_pixels(editor, 24);
        return is_small ? std::vector<Vec2>{} : grips_of(*map, found);
    }

    static std::optional<std::size_t> grip_at(Editor& editor, const Pointer& pointer) {
        const std::vector<Vec2> all = grips(editor);
        const auto away = [&](Vec2 grip) { return glm::distance(grip, pointer.position); };
        const auto nearest = std::ranges::min_element(all, {}, away);
        if (nearest == all.end() || away(*nearest) > screen_pixels(editor, 6))
            return std::nullopt;
        return nearest - all.begin();
    }

    static FoundObject object_at(Editor& editor, const Map& map, const Pointer& pointer) {
        const std::vector<FoundObject> hits = objects_at(editor, map, pointer.position);
        const auto selected =
            std::ranges::find_if(hits, [&](const FoundObject& hit) { return is_selected(editor, hit.object->node); });
        if (selected != hits.end())
            return *selected;
        return hits.empty() ? FoundObject{} : hits.front();
    }

    /// One that stands on the grid, or half a cell off it as a wide tree does, moves by whole cells. Any other is
    /// brought onto the grid.
    Vec2 offset_for(const Editor& editor, const Pointer& pointer, const Shape& shape, Vec2 by) const {
        const Vec2 half_cells = shape.position * 2.F / stored_cell_size(*map_);
        if (half_cells == Vec2(IVec2(half_cells)) || !snaps(editor, pointer))
            return settled(editor, *map_, pointer, ShapeKind::Rectangle, by);
        return snapped(*map_, shape.kind, shape.position + by) - shape.position;
    }

    void select(Editor& editor, const std::vector<NodeId>& objects) const {
        std::vector<NodeId> selection = adds(*pressed_) ? editor.view().objects : std::vector<NodeId>{};
        std::unordered_set<NodeId> held(selection.begin(), selection.end());
        for (const NodeId object : objects)
            if (held.insert(object).second)
                selection.push_back(object);
        select_objects(editor, std::move(selection));
    }

    /// A click on what is selected: takes it out, leaves it the only one, or goes on to what else is there.
    void click_again(Editor& editor, const Pointer& pointer) const {
        const NodeId clicked = held_.object->node;
        if (adds(*pressed_)) {
            std::erase(editor.view().objects, clicked);
            return;
        }
        const std::vector<FoundObject> hits = objects_at(editor, *map_, pointer.position);
        const std::size_t place = std::ranges::find(hits, held_.object, &FoundObject::object) - hits.begin();
        const bool goes_on = editor.view().objects.size() == 1 && place < hits.size();
        select_objects(editor, {goes_on ? hits[(place + 1) % hits.size()].object->node : clicked});
    }

    /// As it was at the press, which keeps `held_` good.
    MapRef map_;
    std::optional<Pointer> pressed_;
    FoundObject held_;
    std::optional<std::size_t> grip_;
    bool was_selected_ = false;
    bool dragged_ = false;
    Vec2 moved_{};
    std::optional<Transaction> change_;
};

} // namespace

std::unique_ptr<Tool> make_object_select_tool() {
    return std::make_unique<ObjectSelectTool>();
}

} // namespace bramble::editor
