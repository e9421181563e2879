#pragma once

#include "engine/core/facing.hpp"
#include "engine/tiled/file.hpp"

namespace bramble::editor {

/// What Aseprite's "Export Sprite Sheet" writes beside the sheet.
struct AsepriteSheet {
    struct Frame {
        IRect source;
        /// What was trimmed from its left and top.
        IVec2 offset{};
        int ms = 100;
    };
    struct Tag {
        std::string name;
        /// In the order in which they play.
        std::vector<int> frames;
        bool loop = true;
    };

    Path image;
    /// Of a frame before trimming.
    IVec2 canvas{};
    std::vector<Frame> frames;
    std::vector<Tag> tags;
};

bool is_aseprite(const Node& root);

/// Throws Error.
AsepriteSheet read_aseprite(const File& file);

/// A tag's name as the game looks for it: "WalkSouth" and "down-walk" give "walk_down".
std::string animation_name(std::string_view tag);

/// The `grid` or `frames`, and the `animations`, of a sprite. Animations without a direction are taken to be drawn
/// facing `drawn`; if that is left or right, they are mirrored for the other way.
Node sprite_from_aseprite(const AsepriteSheet& sheet, IVec2 size, Facing drawn);

} // namespace bramble::editor
