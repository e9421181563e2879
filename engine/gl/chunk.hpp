#pragma once

#include "engine/draw/baker.hpp"
#include "engine/gl/quad_stream.hpp"

#include <compare>

namespace bramble::gl {

/// In texels.
inline constexpr int chunk_side = 256;

struct ChunkKey {
    int map = 0;
    int first_layer = 0;
    /// A texel is two to this power map pixels wide.
    int coarseness = 0;
    int y = 0;
    int x = 0;
    /// Tells apart runs that begin with the same layer. It comes last, so that such chunks are sorted side by side.
    std::uint64_t recipe = 0;

    auto operator<=>(const ChunkKey&) const = default;

    /// Texels to a map pixel.
    float scale() const;
    /// In map pixels.
    Rect area() const;
    /// The chunks of this coarseness that `map_area` overlaps.
    IRect chunks_under(const Rect& map_area) const;
    ChunkKey at(IVec2 index) const { return {map, first_layer, coarseness, index.y, index.x, recipe}; }
};

/// A square of one run of layers, baked into a texture.
class Chunk {
public:
    explicit Chunk(const ChunkKey& key) : key_(key) {}

    const ChunkKey& key() const { return key_; }
    /// Makes it a chunk that is yet to be baked, and keeps its texture.
    void reuse_for(const ChunkKey& key);

    /// Marks what must be baked again.
    void spoil(const Rect& map_area);
    void spoil_all() { spoilt_ = whole; }
    /// Spoils the animated tiles if they show other frames at this time.
    void move_to(std::int64_t milliseconds);
    bool is_spoilt() const { return !spoilt_.empty(); }

    /// Bakes the spoilt part, in `room`, which holds a whole chunk. Gives the number of its texels.
    std::size_t bake(Baker& baker, std::span<Pixel> room, const Level& level, std::span<const RunLayer> layers,
                     Showing showing);

    /// Draws only the patches that hold anything.
    void draw(QuadStream& stream, const LayerRun& run, const IRect& clip);

private:
    static constexpr int patch_side = 16;
    static constexpr int patches = chunk_side / patch_side;
    static constexpr IRect whole{0, 0, patches, patches};
    /// One bit a patch, row by row.
    using Mask = std::array<std::uint16_t, patches>;

    void survey(const Canvas& canvas);

    ChunkKey key_;
    /// None until something is baked into it.
    Texture texture_;
    bool smooth_ = false;
    /// The texture holds the whole of this chunk, and not what another left there.
    bool written_ = false;
    /// In patches.
    IRect spoilt_ = whole;
    Animation animation_;
    Mask filled_{};
    Mask opaque_{};
};

} // namespace bramble::gl
