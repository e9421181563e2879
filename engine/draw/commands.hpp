#pragma once

#include "engine/content/font.hpp"
#include "engine/content/maps/map.hpp"
#include "engine/draw/camera.hpp"

#include <variant>

namespace bramble {

/// Part of a picture, and where on the screen three of its corners land.
struct Quad {
    IRect source;
    Vec2 top_left{};
    Vec2 top_right{};
    Vec2 bottom_left{};
    Color tint;

    static Quad upright(const IRect& source, Vec2 top_left, Vec2 bottom_right, Color tint = {}) {
        return {source, top_left, {bottom_right.x, top_left.y}, {top_left.x, bottom_right.y}, tint};
    }
};

/// A stretch of one of a DrawList's arrays.
struct Slice {
    std::size_t first = 0;
    std::size_t count = 0;
};

struct QuadBatch {
    /// Null for plain colour.
    ImageRef image;
    BlendMode blend = BlendMode::Normal;
    Slice quads;
};

struct TextRun {
    FontRef font;
    float em = 0;
    Vec2 position{};
    Color color;
    Slice characters;
};

struct RunLayer {
    /// Into `Map::layers`.
    int index = 0;
    /// With the opacity in its alpha.
    Color tint;
};

/// Layers that move together and have nothing between them, which the renderer bakes into chunks.
struct LayerRun {
    MapRef map;
    /// In the map's own pixels, with parallax worked in.
    Camera camera;
    std::int64_t milliseconds = 0;
    bool mark_gaps = false;
    /// A run that is not `Normal` has one layer.
    BlendMode blend = BlendMode::Normal;
    Slice layers;
};

struct DrawCommand {
    IRect clip;
    std::variant<QuadBatch, TextRun, LayerRun> what;
};

} // namespace bramble
