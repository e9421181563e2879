#include "editor/tools/toolbox.hpp"

#include "editor/tools/tools.hpp"

#include <utility>

namespace bramble::editor {
namespace {

std::unique_ptr<Tool> make_tool(ToolKind kind) {
    switch (kind) {
    case ToolKind::Stamp:
        return make_stamp_tool();
    case ToolKind::Terrain:
        return make_terrain_tool();
    case ToolKind::Bucket:
    case ToolKind::Rectangle:
    case ToolKind::Ellipse:
        return make_fill_tool(kind);
    case ToolKind::Eraser:
        return make_eraser_tool();
    case ToolKind::Collision:
        return make_collision_tool();
    case ToolKind::Select:
    case ToolKind::Wand:
    case ToolKind::SameTile:
        return make_cell_select_tool(kind);
    case ToolKind::SelectObjects:
        return make_object_select_tool();
    case ToolKind::PlaceObject:
        return make_object_place_tool();
    }
    return nullptr;
}

} // namespace

void Toolbox::drop_tool() {
    tool_.reset();
    held_.reset();
    lent_ = loan_over_ = false;
    preview_ = {};
    attempt(editor_, [] {});
}

Tool* Toolbox::current_tool() {
    const bool other_map = std::exchange(map_, editor_.workspace.active) != editor_.workspace.active;
    const bool other_tool = std::exchange(kind_, editor_.tool) != editor_.tool;
    // Going to another map may change the chosen tool, which is no choice of the user's.
    if (loan_over_ || (lent_ ? other_tool && !other_map : other_tool || other_map))
        drop_tool();
    if (!editor_.map())
        return nullptr;
    if (!tool_)
        tool_ = make_tool(kind_);
    return tool_.get();
}

void Toolbox::use(FunctionRef<void(Tool&)> action) {
    Tool* const tool = current_tool();
    if (!tool)
        return;
    try {
        const Cancellable cancellable;
        action(*tool);
        editor_.workspace.flush();
    } catch (const Cancelled&) {
        drop_tool();
        editor_.status = "Cancelled";
    } catch (const Error& error) {
        // A locked layer, say, is not worth a box to click away. Trouble with a file is.
        drop_tool();
        if (error.file().empty())
            editor_.status = error.what();
        else
            show_error(editor_, error);
    }
}

void Toolbox::press(const Pointer& pointer, MouseButton button) {
    if (button == MouseButton::Middle)
        return;
    // The other button, in the middle of a drag, calls it off.
    if (held_ && held_ != button)
        return drop_tool();
    if (held_)
        release(pointer, button);
    move(pointer);
    use([&](Tool& tool) {
        held_ = button;
        tool.press(editor_, pointer, button);
    });
}

void Toolbox::move(const Pointer& pointer) {
    pointer_ = pointer;
    editor_.pointer = pointer.position;
    use([&](Tool& tool) {
        if (held_)
            tool.drag(editor_, pointer);
    });
}

void Toolbox::release(const Pointer& pointer, MouseButton button) {
    if (held_ != button)
        return;
    move(pointer);
    use([&](Tool& tool) {
        if (std::exchange(held_, std::nullopt))
            tool.release(editor_, pointer);
    });
}

void Toolbox::leave() {
    if (held_)
        return;
    pointer_.reset();
    editor_.pointer.reset();
}

void Toolbox::finish() {
    use([&](Tool& tool) { tool.finish(editor_); });
}

bool Toolbox::cancel() {
    const bool under_way = held_ || lent_ || (tool_ && tool_->waiting());
    drop_tool();
    return under_way;
}

const Preview& Toolbox::preview() {
    try {
        if (Tool* const tool = current_tool())
            tool->show(editor_, pointer_ ? &*pointer_ : nullptr, preview_);
    } catch (const Error& error) {
        preview_ = {.hint = error.what()};
    }
    return preview_;
}

void Toolbox::lend(std::unique_ptr<Tool> tool) {
    drop_tool();
    tool_ = std::move(tool);
    kind_ = editor_.tool;
    map_ = editor_.workspace.active;
    lent_ = true;
}

void Toolbox::end_loan() {
    // Not at once, because the lent tool itself may be the caller.
    loan_over_ = lent_;
}

} // namespace bramble::editor
