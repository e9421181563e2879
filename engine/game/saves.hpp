#pragma once

#include "engine/content/image.hpp"
#include "engine/tiled/value.hpp"

#include <array>

namespace bramble {

struct Game;
class World;

struct SaveSlot {
    /// Null if the slot is empty or cannot be read.
    std::shared_ptr<const Node> save;
    ImageRef thumbnail;
    /// Why it cannot be read.
    std::string trouble;
    /// It was written by a newer release, so it is never overwritten.
    bool newer = false;

    bool empty() const { return !save && trouble.empty(); }
};

inline constexpr int autosave_slot = 0;
using SaveSlots = std::array<SaveSlot, 9>;

/// `autosave`, `slot-1` and so on.
std::string slot_name(int slot);

/// The slot that was written last; nothing if none can be loaded.
std::optional<int> latest_slot(const SaveSlots& slots);

/// A save of `world` that counts as later than those in `slots`.
Node make_save(const World& world, const SaveSlots& slots);

/// Throws Error unless `save` is whole.
void check_save(const Node& save, const Path& file);

/// Where a game's saves go, under the user's data folder.
Path default_save_folder(const Game& game);

/// A slot that cannot be read says why, and spoils no other.
SaveSlots read_saves(const Path& folder);

/// Writes one slot atomically, and then its thumbnail if it has one. Throws Error.
void write_save(const Path& folder, int slot, const SaveSlot& content);

} // namespace bramble
