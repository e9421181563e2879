#pragma once

#include "editor/tools/tool.hpp"

namespace bramble::editor {

/// What the canvas talks to. It keeps the tool that `Editor::tool` names, hands it events, and shows its errors.
/// Pass every move, not just a frame's last, and call `move` again when the modifiers or the view change.
/// The middle button and panning are the canvas's own.
class Toolbox {
public:
    explicit Toolbox(Editor& editor) : editor_(editor) {}

    void press(const Pointer& pointer, MouseButton button);
    void move(const Pointer& pointer);
    void release(const Pointer& pointer, MouseButton button);
    /// The pointer has left the canvas. A drag goes on.
    void leave();
    /// Enter, or a double click, after its press.
    void finish();
    /// Esc: takes back what is under way. Says whether anything was.
    bool cancel();
    bool dragging() const { return held_.has_value(); }

    /// Good until the next call of any of these. It costs by what is in view.
    const Preview& preview();
    /// That of the last preview.
    const std::string& hint() const { return preview_.hint; }

    /// Uses `tool` in place of the chosen one, until Esc, `end_loan` or another choice: for picking a warp's ends or
    /// drawing a route. It lasts from one map to the next.
    void lend(std::unique_ptr<Tool> tool);
    void end_loan();

private:
    /// Null without a map.
    Tool* current_tool();
    void use(FunctionRef<void(Tool&)> action);
    void drop_tool();

    Editor& editor_;
    std::unique_ptr<Tool> tool_;
    ToolKind kind_ = ToolKind::Stamp;
    DocumentId map_ = 0;
    bool lent_ = false;
    bool loan_over_ = false;
    std::optional<Pointer> pointer_;
    std::optional<MouseButton> held_;
    Preview preview_;
};

} // namespace bramble::editor
