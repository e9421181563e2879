#pragma once

#include "engine/content/images/image.hpp"
#include "engine/core/facing.hpp"
#include "engine/data/field.hpp"

namespace bramble {

struct SpriteFrame {
    IRect source;
    /// From the anchor to the frame's top-left corner.
    Vec2 offset{};
};

struct Animation {
    std::string name;
    std::vector<SpriteFrame> frames;
    /// When each frame ends, in milliseconds from the start.
    std::vector<int> ends;
    bool loop = true;
    bool mirror = false;

    const SpriteFrame& frame_at(std::int64_t milliseconds) const;
};

/// What a sprite shows at one moment.
struct Pose {
    IRect source;
    /// In pixels from the centre of the feet.
    Rect area;
    bool mirrored = false;
};

/// A sheet, and the animations cut from it. It holds no time: each actor keeps its own.
struct Sprite {
    Path file;
    ImageRef image;
    /// The size in pixels of the box that an actor collides by, if the sprite says.
    std::optional<Vec2> feet;
    /// Never empty.
    std::vector<Animation> animations;

    Pose pose(std::string_view state, Facing facing, std::int64_t milliseconds) const;
    bool has_state(std::string_view state) const;
    /// The names of its animations without their facings, each once.
    std::vector<std::string> states() const;

    static Sprite load(Library& library, const Path& path);
};

using SpriteRef = std::shared_ptr<const Sprite>;

/// The keys of a sprite file.
Fields sprite_fields();

} // namespace bramble
