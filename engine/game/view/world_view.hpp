#pragma once

#include "engine/draw/scene.hpp"
#include "engine/game/state.hpp"

namespace bramble {

struct Game;
struct World;

/// In pixels of the hero's map. `time` is in ticks, and may lie between the last two.
Vec2 camera_focus(const World& world, double time);

/// The camera that follows the hero on a screen of `size`: it stops at the map's edges and centres a small map.
/// `time` is in the world's ticks.
Camera camera_for(const World& world, const Game& game, IVec2 size, const View& view, double time);

/// Draws a world. It holds only room to work in, so that a frame allocates nothing.
class WorldView {
public:
    void draw(DrawList& list, const World& world, const Camera& camera, double time);

    /// Outlines what blocks, what answers, and every actor's feet.
    static void draw_collision(DrawList& list, const World& world, const Camera& camera);

private:
    std::vector<SceneMap> maps_;
    std::vector<Figure> figures_;
};

} // namespace bramble
