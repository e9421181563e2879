#include "editor/commands/story/named_objects.hpp"
#include "editor/tools/story_tools.hpp"

#include <glm/geometric.hpp>

namespace bramble::editor {
namespace {

class RouteTool : public Tool {
public:
    RouteTool(Toolbox& toolbox, NodeRef actor, Vec2 feet) : toolbox_(toolbox), actor_(actor), points_{feet} {}

    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        if (button == MouseButton::Right || editor.workspace.active != actor_.document)
            return finish(editor);
        const Vec2 point = point_at(editor, pointer);
        if (closes(editor, point))
            end(editor, true);
        else if (!to_rect(pixel_bounds(*editor.compiled_map())).contains(point))
            editor.status = "That is outside the map";
        else if (point != points_.back())
            points_.push_back(point);
    }

    void finish(Editor& editor) override { end(editor, false); }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {};
        if (editor.workspace.active != actor_.document)
            return toolbox_.end_loan();
        preview.hint =
            "Click each point of the route. Click the first again for a loop, or press Enter to walk to and fro";
        preview.handles = points_;
        Outline& line = preview.outlines.emplace_back(Outline{points_, false});
        if (!pointer)
            return;
        const Vec2 point = point_at(editor, *pointer);
        line.closed = closes(editor, point);
        if (!line.closed)
            line.points.push_back(point);
    }

private:
    static Vec2 point_at(Editor& editor, const Pointer& pointer) {
        const MapRef map = editor.compiled_map();
        return stored_to_map(*map,
                             settled(editor, *map, pointer, ShapeKind::Point, map_to_stored(*map, pointer.position)));
    }

    bool closes(Editor& editor, Vec2 point) const {
        return points_.size() >= 3 &&
               glm::distance(point, points_.front()) < 0.75F * editor.compiled_map()->tile_size.x;
    }

    void end(Editor& editor, bool loop) {
        toolbox_.end_loan();
        if (points_.size() >= 2 && editor.workspace.active == actor_.document)
            set_route(editor, actor_, points_, loop);
    }

    Toolbox& toolbox_;
    NodeRef actor_;
    /// In map pixels.
    std::vector<Vec2> points_;
};

} // namespace

void start_route_tool(Editor& editor, Toolbox& toolbox, NodeId actor) {
    const MapRef map = editor.compiled_map();
    for (const FoundObject& found : find_objects(*map, {&actor, 1})) {
        const Rect& bounds = found.object->bounds;
        toolbox.lend(
            std::make_unique<RouteTool>(toolbox, editor.in_map(actor), Vec2(bounds.centre().x, bounds.bottom())));
    }
}

} // namespace bramble::editor
