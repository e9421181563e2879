#pragma once

#include "engine/gl/chunk.hpp"

#include <chrono>

namespace bramble::gl {

/// Draws runs of layers from baked chunks. It bakes what comes into view, bakes again what was edited or animated,
/// and reuses the chunks that have been out of view the longest.
class ChunkCache {
public:
    ChunkCache();

    /// Starts a picture. Unless it is `patient`, far zooms bake for a few milliseconds and leave the rest for later.
    void begin(bool patient);
    void draw(QuadStream& stream, const LayerRun& run, std::span<const RunLayer> layers, const IRect& clip);
    /// Ends a picture, while its list still lives. If nothing in view needed baking, it bakes the chunk that is nearest
    /// to scrolling in, so that a whole row or column of them never falls to one frame.
    void finish();

    bool unfinished() const { return unfinished_; }
    std::uint64_t baked_texels() const { return baked_texels_; }
    std::size_t size() const { return slots_.size(); }

private:
    struct CachedMap {
        int id;
        /// The version that its chunks show, but for their spoilt parts.
        MapRef compiled;
        std::uint64_t last_used;
    };
    struct Slot {
        Chunk chunk;
        std::uint64_t last_used;
    };
    struct Job {
        const LayerRun& run;
        std::span<const RunLayer> layers;
        TilePose showing;
    };
    struct Coming {
        Job job;
        ChunkKey key;
        /// From the view, in screen pixels.
        float distance;
    };

    int map_for(const MapRef& compiled);
    void catch_up(CachedMap& map, const MapRef& compiled);
    void drop_closed_maps();

    /// The first slot whose key is not less than `key`.
    std::vector<Slot>::iterator position_of(const ChunkKey& key);
    Slot* find(const ChunkKey& key);
    Slot& add(const ChunkKey& key);

    bool has_time_for(const ChunkKey& key) const;
    void bake(const Job& job, Chunk& chunk);
    /// Null if the chunk has not been baked and there is no time for it.
    Slot* ready(const Job& job, const ChunkKey& key);
    void draw_stand_in(QuadStream& stream, const Job& job, const ChunkKey& key, const IRect& clip);
    void look_ahead(const Job& job, const ChunkKey& key, const Rect& seen);

    /// By rising key.
    std::vector<Slot> slots_;
    std::vector<CachedMap> maps_;
    int next_map_id_ = 0;
    Baker baker_;
    std::unique_ptr<Chunk::Room> room_;
    std::optional<Coming> coming_;

    /// Counts pictures.
    std::uint64_t now_ = 0;
    bool patient_ = false;
    bool unfinished_ = false;
    std::chrono::steady_clock::duration spent_{};
    std::uint64_t baked_texels_ = 0;
};

} // namespace bramble::gl
