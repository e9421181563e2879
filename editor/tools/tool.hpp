#pragma once

#include "editor/tools/preview.hpp"
#include "engine/core/input/events.hpp"

namespace bramble::editor {

struct Pointer {
    /// In map pixels.
    Vec2 position{};
    Modifiers modifiers;
};

/// Takes pointer events on the active map, and gives a preview and transactions. Whatever it has under way ends, and
/// rolls back, when it is destroyed. Any of its functions may throw Error.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    virtual void press(Editor& editor, const Pointer& pointer, MouseButton button) = 0;
    /// Only while a button is down.
    virtual void drag(Editor& /*editor*/, const Pointer& /*pointer*/) {}
    /// Comes after a `drag` to the same place.
    virtual void release(Editor& /*editor*/, const Pointer& /*pointer*/) {}
    /// Enter, or a double click: ends a shape of many points.
    virtual void finish(Editor& /*editor*/) {}
    /// Whether something is under way that outlasts a click, and that Esc would end.
    virtual bool waiting() const { return false; }

    /// Brings `preview`, which is as it left it, up to date. `pointer` is null away from the canvas.
    virtual void show(Editor& editor, const Pointer* pointer, Preview& preview) = 0;
};

/// So many screen pixels, in map pixels at the active view's zoom.
float screen_pixels(Editor& editor, float count);
/// Whether the pointer has gone farther than a shaky click would take it.
bool is_drag(Editor& editor, Vec2 pressed_at, Vec2 position);
bool snaps(const Editor& editor, const Pointer& pointer);
/// A stored position snapped to the grid as a `shape` is or, if snapping is off, to a whole pixel.
Vec2 settled(const Editor& editor, const Map& map, const Pointer& pointer, ShapeKind shape, Vec2 stored);
Outline box_outline(const Rect& box);

} // namespace bramble::editor
