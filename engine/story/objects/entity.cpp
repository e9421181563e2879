#include "engine/story/objects/entity.hpp"

#include "engine/collision/subpixels.hpp"
#include "engine/content/library.hpp"
#include "engine/core/ticks.hpp"
#include "engine/story/story.hpp"

#include <algorithm>

namespace bramble {

EntityState state_of(const Entity& entity, const Story& story, std::string_view key) {
    const bool done = story.done.contains(key);
    const bool there = entity.when.holds(story) && !(done && entity.type->when_done == WhenDone::Vanishes);
    return {there, there && entity.blocking && !(done && entity.type->when_done == WhenDone::Opens), done};
}

IVec2 feet_size(const Sprite* sprite, IVec2 tile_size) {
    return sprite && sprite->feet ? to_subpixels(*sprite->feet) : tile_size * IVec2(10, 6) * subpixels / 16;
}

int speed_of(double tiles_a_second, IVec2 tile_size) {
    constexpr double fastest_pixels_a_tick = 100'000;
    return std::max(1, to_subpixels(std::min(tiles_a_second * tile_size.x / ticks_per_second, fastest_pixels_a_tick)));
}

float scale_of(const Sprite& sprite, IVec2 tile_size) {
    constexpr float builtin_tile = 16;
    if (!is_builtin(sprite.file))
        return 1;
    // Whole numbers keep their pixels square.
    const float scale = static_cast<float>(tile_size.x) / builtin_tile;
    return scale < 1 ? scale : std::round(scale);
}

} // namespace bramble
