#pragma once

#include "editor/commands/editor.hpp"
#include "engine/content/maps/map_edit.hpp"

// How a map's place follows a change of its size: in the worlds that hold it, and in players' saves.
namespace bramble::editor {

/// What a resize or a crop does to a map, in map pixels.
struct Reframing {
    /// How far all that is on it moves.
    IVec2 shift{};
    /// Its `pixel_bounds` afterwards.
    IRect bounds;
};

/// What `resize_map` would do. Throws Error.
Reframing plan_resize(const Map& map, IVec2 size, IVec2 anchor);

/// Sentences for the author.
struct WorldOutlook {
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
};

/// What reframing the active map would do in its worlds.
WorldOutlook world_outlook(Editor& editor, const Reframing& reframing);
/// Moves the active map in each world that holds it, so that what is on it stays where it was. One that a pattern
/// places gets an entry of its own. Worlds that cannot be read are left alone.
void follow_in_worlds(Transaction& transaction, const Reframing& reframing);

/// Adds to its `origin_keys`, if the active map is a game's.
void record_shift(Transaction& transaction, IVec2 shift);

} // namespace bramble::editor
