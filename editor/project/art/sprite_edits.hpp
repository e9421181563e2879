#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// Changes a sprite's file as one step. `merge` is that of Transaction::commit.
void edit_sprite(Editor& editor, DocumentId sprite, std::string label, FunctionRef<void(Node&)> change,
                 std::uint64_t merge = 0);

// Changes for `edit_sprite`. Those that are given a new name throw Error if it is empty or taken.

/// A frame is a number in the grid or a name.
void add_animation(Node& sprite, const std::string& name, Value first_frame);
void rename_animation(Node& sprite, const std::string& from, const std::string& to);
void remove_animation(Node& sprite, const std::string& name);

/// One frame of an animation, and how long it shows.
struct Beat {
    Value frame;
    int ms = 0;
};

std::vector<Beat> beats_of(const Node& sprite, const std::string& animation);
/// Throws Error if there are none.
void put_beats(Node& sprite, const std::string& animation, const std::vector<Beat>& beats);

/// If `area` is the grid's frame `number`, the animations that show that use the name from now on.
void name_frame(Node& sprite, const std::string& name, const IRect& area, std::optional<int> number = {});
void rename_frame(Node& sprite, const std::string& from, const std::string& to);
/// Throws Error while an animation shows it.
void remove_frame(Node& sprite, const std::string& name);

} // namespace bramble::editor
