#pragma once

#include "editor/panels/sprite/sprite_panels.hpp"
#include "editor/project/art/sprite_edits.hpp"

namespace bramble::editor {

/// What the user has chosen in one sprite.
struct SpriteChoice {
    std::string animation;
    /// The frame that is picked on the sheet: its number in the grid, its name, or Null for an area that has neither.
    Value frame;
    IRect area;
    IVec2 drag_start{};
};

/// The sprite that is being edited, in this pass.
struct SpriteEditor {
    Shell& shell;
    const Document& document;
    SpriteChoice& choice;
    /// Null while the file has a fault.
    SpriteRef sprite;

    const Node& root() const { return document.root(); }
    /// Queues a change. While one widget stays in use, its changes make one step.
    void change(std::string label, std::function<void(Node&)> how) const;
    /// Asks for a name, and then makes a change.
    void change_by_name(const std::string& label, const std::string& name,
                        std::function<void(Node&, const std::string&)> how) const;
};

/// Also picks its first frame.
void choose_animation(const SpriteEditor& editor, const std::string& name);

/// The lists of animations and of named frames.
void show_sprite_lists(const SpriteEditor& editor);
/// The chosen animation's frames and their times.
void show_sprite_timeline(const SpriteEditor& editor);

} // namespace bramble::editor
