#pragma once

#include "engine/draw/baker.hpp"
#include "engine/gl/quad_stream.hpp"

#include <compare>

namespace bramble::gl {

/// In texels. Repeats widen a texture, so a chunk that has them is smaller, to be as quick to bake and upload.
inline constexpr int chunk_side = 256;
inline constexpr int repeated_chunk_side = 128;
inline constexpr int most_repeats = 8;
/// From here on a texel is a smear of many tiles, and smoothing it further is not worth the time.
inline constexpr int least_unsmoothed = 4;

struct ChunkKey {
    int map = 0;
    int first_layer = 0;
    /// A texel is two to this power map pixels wide.
    int coarseness = 0;
    int y = 0;
    int x = 0;
    /// How many times each texel is repeated across. A software renderer then fills the screen's rows by copying,
    /// which is three times as fast as magnifying them.
    int repeats = 1;
    /// Tells apart runs that begin with the same layer. These two come last, to sort chunks of one place together.
    std::uint64_t recipe = 0;

    auto operator<=>(const ChunkKey&) const = default;

    /// In texels.
    int side() const { return repeats > 1 ? repeated_chunk_side : chunk_side; }
    IVec2 texture_size() const { return {side() * repeats, side()}; }
    /// Texels to a map pixel.
    float scale() const;
    /// In map pixels.
    Rect area() const;
    /// The chunks of this coarseness that `map_area` overlaps.
    IRect chunks_under(const Rect& map_area) const;
    ChunkKey at(IVec2 index) const { return {map, first_layer, coarseness, index.y, index.x, repeats, recipe}; }
};

/// A square of one run of layers, baked into a texture.
class Chunk {
public:
    explicit Chunk(const ChunkKey& key) : key_(key), spoilt_(whole()) {}

    const ChunkKey& key() const { return key_; }
    /// Makes it a chunk that is yet to be baked, and keeps its texture if that fits.
    void reuse_for(const ChunkKey& key);

    /// Marks what must be baked again.
    void spoil(const Rect& map_area);
    void spoil_all() { spoilt_ = whole(); }
    /// Spoils the animated tiles if they show other frames at this time.
    void move_to(std::int64_t milliseconds);
    bool is_spoilt() const { return !spoilt_.empty(); }
    /// Whether it hides all that lies beneath it.
    bool is_opaque() const;

    using Room = std::array<Pixel, std::size_t{repeated_chunk_side} * repeated_chunk_side * most_repeats>;
    /// Bakes the spoilt part, and gives the number of its texels.
    std::size_t bake(Baker& baker, Room& room, const Map& map, std::span<const RunLayer> layers, TilePose showing);

    /// Draws only the patches that hold anything.
    void draw(QuadStream& stream, const LayerRun& run, const IRect& clip);

private:
    static constexpr int patch_side = 16;
    /// One bit a patch, row by row.
    using Mask = std::array<std::uint16_t, chunk_side / patch_side>;

    /// In patches.
    IRect whole() const { return IRect::at({}, IVec2(key_.side() / patch_side)); }
    IRect in_texture(const IRect& texels) const;
    void survey(const Canvas& canvas);

    ChunkKey key_;
    /// None until something is baked into it.
    Texture texture_;
    bool smooth_ = false;
    /// The texture holds the whole of this chunk, and not what another left there.
    bool written_ = false;
    /// In patches.
    IRect spoilt_;
    BakedAnimation animation_;
    Mask filled_{};
    Mask opaque_{};
};

} // namespace bramble::gl
