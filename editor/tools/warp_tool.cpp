#include "editor/commands/story/warps.hpp"
#include "editor/tools/story_tools.hpp"

#include <utility>

namespace bramble::editor {
namespace {

class WarpTool : public Tool {
public:
    WarpTool(Toolbox& toolbox, std::function<void()> between) : toolbox_(toolbox), between_(std::move(between)) {}

    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        if (button == MouseButton::Right)
            return toolbox_.end_loan();
        pressed_ = cell_at(*editor.compiled_map(), pointer.position);
    }

    void release(Editor& editor, const Pointer& pointer) override {
        const WarpEnd end = end_at(editor, pointer);
        pressed_.reset();
        // A slip, such as a click beside the map, does not lose the first end.
        if (const std::string why = objection_to(end); !why.empty()) {
            editor.status = why;
        } else if (first_) {
            make_warp(editor, *first_, end, !pointer.modifiers.shift);
            toolbox_.end_loan();
            choose_tool(editor, ToolKind::SelectObjects);
        } else {
            first_ = end;
            if (between_)
                between_();
        }
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {.tint = Tint::Select,
                   .hint = first_ ? "Click where the warp leads, on any map. With Shift there is no way back"
                                  : "Click where the warp starts, or drag over several cells. Esc cancels"};
        if (first_ && first_->map == editor.workspace.active)
            preview.cells = Region(first_->cells);
        if (pointer)
            preview.cells = preview.cells.united(Region(end_at(editor, *pointer).cells));
    }

private:
    WarpEnd end_at(Editor& editor, const Pointer& pointer) const {
        const MapRef map = editor.compiled_map();
        const IVec2 cell = cell_at(*map, pointer.position);
        const IRect cells = IRect::at(pressed_.value_or(cell), {1, 1}).united(IRect::at(cell, {1, 1}));
        return {editor.workspace.active, cells.intersection(map->cells)};
    }

    std::string objection_to(const WarpEnd& end) const {
        if (end.cells.empty())
            return "That is outside the map";
        if (first_ && first_->map == end.map && first_->cells.overlaps(end.cells))
            return "That is where the warp starts";
        return "";
    }

    Toolbox& toolbox_;
    std::function<void()> between_;
    std::optional<IVec2> pressed_;
    std::optional<WarpEnd> first_;
};

} // namespace

void start_warp_tool(Toolbox& toolbox, std::function<void()> between) {
    toolbox.lend(std::make_unique<WarpTool>(toolbox, std::move(between)));
}

} // namespace bramble::editor
