#pragma once

#include "engine/draw/commands.hpp"
#include "engine/draw/paint.hpp"

#include <unordered_map>

namespace bramble {

/// Where a bake holds animated tiles, and for how long they look as they were baked.
struct BakedAnimation {
    /// In map pixels.
    Rect area;
    std::int64_t from = INT64_MIN;
    std::int64_t until = INT64_MAX;

    bool holds_at(std::int64_t milliseconds) const { return milliseconds >= from && milliseconds < until; }
    void include(const BakedAnimation& other);
};

/// Paints runs of layers into memory, every tile that overlaps the canvas in its true order. The processor does this
/// many times faster than a software OpenGL, and the same on every graphics card.
class Baker {
public:
    Baker();

    /// Clears the canvas first.
    BakedAnimation bake(const Canvas& canvas, const Map& map, std::span<const RunLayer> layers, TilePose showing);

    /// Frees the small copies of images that are gone. The others take at most a third as much as their images.
    void sweep();

private:
    struct Job;
    struct SmallKey {
        const Image* image;
        IRect source;
        int factor;

        bool operator==(const SmallKey&) const = default;
    };
    struct SmallHash {
        std::size_t operator()(const SmallKey& key) const noexcept;
    };
    struct Small {
        /// Once it has expired, another image may have the key's address.
        std::weak_ptr<const Image> original;
        ImageRef image;
    };
    struct RankedObject {
        float rank;
        int index;
        const MapObject* object;
    };

    void bake_cells(Job& job, const Layer& layer, Color tint);
    void bake_objects(Job& job, const Layer& layer, Color tint);
    void bake_image(Job& job, const Layer& layer, Color tint);
    void add(Job& job, const Picture& picture, Color tint);
    /// The picture with about as many pixels as it will cover.
    Picture reduced(const Picture& picture, float scale);

    std::unordered_map<SmallKey, Small, SmallHash> smalls_;

    std::vector<RankedObject> objects_;
};

} // namespace bramble
