#include "editor/tools/tool.hpp"

#include "editor/commands/objects/objects.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace bramble::editor {

float screen_pixels(Editor& editor, float count) {
    return editor.view().zoom > 0 ? count / editor.view().zoom : count;
}

bool is_drag(Editor& editor, Vec2 pressed_at, Vec2 position) {
    return glm::distance(pressed_at, position) > screen_pixels(editor, 4);
}

bool snaps(const Editor& editor, const Pointer& pointer) {
    return editor.snap != pointer.modifiers.control;
}

Vec2 settled(const Editor& editor, const Map& map, const Pointer& pointer, ShapeKind shape, Vec2 stored) {
    return snaps(editor, pointer) ? snapped(map, shape, stored) : glm::round(stored);
}

Outline box_outline(const Rect& box) {
    return {{box.position(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

} // namespace bramble::editor
