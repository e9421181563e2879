#pragma once

#include "engine/core/files/path.hpp"
#include "engine/core/random.hpp"
#include "engine/sim/maps/tile_change.hpp"
#include "engine/sim/scripts/screen_effects.hpp"
#include "engine/story/story.hpp"

namespace bramble {

/// A state that a script, or being opened, has put a sprite in.
struct HeldPose {
    std::string state;
    std::int64_t since = 0;
};

/// What a world remembers whichever maps are in play. It is plain data: a new member needs only its line in
/// sim/saving/snapshot.cpp to be saved, loaded, hashed and renamed.
struct WorldState {
    std::int64_t tick = 0;
    Random random;
    Story story;
    Path music;
    /// By an entity's key, or `hero_name`.
    std::map<std::string, HeldPose, std::less<>> poses;
    /// By map's name.
    std::map<std::string, std::vector<TileChange>, std::less<>> tiles;
    /// How many actors have ever been spawned, which numbers the next.
    int spawned = 0;
    ScreenEffects screen;
    /// Saving waits until the player steers again.
    bool wants_autosave = false;
    bool wants_save_screen = false;

    /// Null if that sprite is in its usual state.
    const HeldPose* pose_of(std::string_view key) const {
        const auto found = poses.find(key);
        return found == poses.end() ? nullptr : &found->second;
    }
};

} // namespace bramble
