#pragma once

#include "engine/content/images/image.hpp"
#include "engine/data/value.hpp"

#include <array>

namespace bramble {

struct Game;
struct World;

struct SaveSlot {
    /// Null if the slot is empty or cannot be read.
    std::shared_ptr<const Node> save;
    ImageRef thumbnail;
    /// Why it cannot be read.
    std::string trouble;
    /// It was written by a newer release, so it is never overwritten.
    bool newer = false;
    /// Its map is one that this game has never had, so it may be another game's, and is never overwritten.
    bool foreign = false;

    bool empty() const { return !save && trouble.empty(); }
};

/// The first autosave. The player's own slots follow it, and then the autosaves of further playthroughs.
inline constexpr int autosave_slot = 0;
inline constexpr int last_own_slot = 8;
using SaveSlots = std::array<SaveSlot, 32>;

constexpr bool is_autosave(int slot) {
    return slot == autosave_slot || slot > last_own_slot;
}

/// `autosave`, `slot-1`, `autosave-2` and so on.
std::string slot_name(int slot);

/// The slot that was written last, but a foreign one only if there is no other; nothing if none can be loaded.
std::optional<int> latest_slot(const SaveSlots& slots);

/// What the saves of one playthrough have in common.
struct Lineage {
    /// The `sequence` of its first save; 0 until it has one.
    std::int64_t playthrough = 0;
    /// What the player has been told that the game lacks, so as not to be told at every load.
    List strays;
};

Lineage lineage_of(const Node& save);

/// Where a playthrough's autosave goes: over its last, or else in a slot that costs no other its own. Once all are
/// taken, that is the one that was played the least. Nothing if none may be overwritten.
std::optional<int> autosave_slot_for(const SaveSlots& slots, const Lineage& lineage);

/// A save of `world` that counts as later than those in `slots`.
Node make_save(const World& world, const SaveSlots& slots, const Lineage& lineage = {});

/// Gives it in the present format. Throws Error unless it is whole.
Node checked_save(Node save, const Path& file);

/// Where a game's saves go, under the user's data folder.
Path default_save_folder(const Game& game);

/// A slot that cannot be read says why, and spoils no other.
SaveSlots read_saves(const Path& folder);

/// Writes one slot atomically, and then its thumbnail if it has one. Throws Error.
void write_save(const Path& folder, int slot, const SaveSlot& content);

} // namespace bramble
