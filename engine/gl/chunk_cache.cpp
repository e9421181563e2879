#include "engine/gl/chunk_cache.hpp"

#include "engine/draw/map_changes.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

namespace bramble::gl {
namespace {

/// 64 MB of textures. There are more only while more are in view.
constexpr std::int64_t usual_texels = 16 << 20;
/// One frame may be several pictures, so a chunk counts as in view for this many.
constexpr std::uint64_t pictures_in_view = 8;
constexpr std::chrono::milliseconds time_for_baking{6};
/// Farther out than this, animated tiles are too small to be worth baking again.
constexpr int coarsest_animated = 1;

/// A texel is about a screen pixel, or else a map pixel.
int coarseness_for(const LayerRun& run) {
    // Tiles squeezed into the grid have more detail than the map has pixels.
    const bool squeezed = std::ranges::any_of(
        run.map->tilesets, [](const MapTileset& listed) { return listed.tileset && listed.tileset->fits_grid; });
    const float exact = -std::log2(run.camera.zoom);
    const float nearest = std::round(exact);
    return static_cast<int>(
        std::clamp(nearest >= least_unsmoothed ? nearest : std::floor(exact), squeezed ? -3.F : 0.F, 22.F));
}

int repeats_for(const LayerRun& run, int coarseness) {
    const float zoom = run.camera.zoom;
    return coarseness == 0 && zoom == std::floor(zoom) && zoom <= most_repeats ? static_cast<int>(zoom) : 1;
}

std::uint64_t recipe_of(const LayerRun& run, std::span<const RunLayer> layers) {
    std::uint64_t hash = run.mark_gaps ? 1 : 2;
    for (const auto& [index, tint] : layers) {
        hash = (hash ^ (static_cast<std::uint64_t>(index) << 32 | std::bit_cast<Pixel>(tint))) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29;
    }
    return hash;
}

std::int64_t texels_of(const Chunk& chunk) {
    const IVec2 size = chunk.key().texture_size();
    return std::int64_t{size.x} * size.y;
}

} // namespace

ChunkCache::ChunkCache() : room_(std::make_unique_for_overwrite<Chunk::Room>()) {
    slots_.reserve(1024);
}

void ChunkCache::begin(bool patient) {
    ++now_;
    patient_ = patient;
    unfinished_ = false;
    spent_ = {};
    coming_.reset();
    drop_closed_maps();
}

void ChunkCache::draw(QuadStream& stream, const LayerRun& run, std::span<const RunLayer> layers, const IRect& clip) {
    // An earlier run of this picture may have shown these same chunks at another time.
    stream.flush();
    const int coarseness = coarseness_for(run);
    const ChunkKey key{.map = map_for(run.map),
                       .first_layer = layers.front().index,
                       .coarseness = coarseness,
                       .repeats = repeats_for(run, coarseness),
                       .recipe = recipe_of(run, layers)};
    const Job job{run, layers, {key.coarseness <= coarsest_animated ? run.milliseconds : 0, run.mark_gaps}};
    const Rect seen = Rect::at(run.camera.to_map(clip.position()), Vec2(clip.size()) / run.camera.zoom);
    const IRect chunks = key.chunks_under(seen);
    // None of those in view may be given up for another.
    for_each_cell(chunks, [&](IVec2 index) { find(key.at(index)); });
    bool opaque = run.blend == BlendMode::Normal;
    for_each_cell(chunks, [&](IVec2 index) {
        Slot* const slot = ready(job, key.at(index));
        if (slot)
            slot->chunk.draw(stream, run, clip);
        else
            draw_stand_in(stream, job, key.at(index), clip);
        opaque = opaque && slot && slot->chunk.is_opaque();
    });
    if (opaque)
        stream.note_hidden(clip);
    if (!patient_)
        look_ahead(job, key, seen);
}

void ChunkCache::finish() {
    if (!coming_ || spent_.count() > 0)
        return;
    Slot* const slot = find(coming_->key);
    bake(coming_->job, (slot ? *slot : add(coming_->key)).chunk);
}

int ChunkCache::map_for(const MapRef& compiled) {
    auto map =
        std::ranges::find_if(maps_, [&](const CachedMap& known) { return known.compiled->file == compiled->file; });
    if (map == maps_.end())
        map = maps_.insert(map, {next_map_id_++, compiled, now_});
    else if (map->compiled != compiled)
        catch_up(*map, compiled);
    map->last_used = now_;
    return map->id;
}

void ChunkCache::catch_up(CachedMap& map, const MapRef& compiled) {
    const auto own =
        std::ranges::equal_range(slots_, map.id, {}, [](const Slot& slot) { return slot.chunk.key().map; });
    const bool found_all = for_each_changed_area(*map.compiled, *compiled, [&](const Rect& area) {
        for (Slot& slot : own)
            slot.chunk.spoil(area);
    });
    map.compiled = compiled;
    if (found_all)
        return;
    for (Slot& slot : own)
        slot.chunk.spoil_all();
    baker_.sweep();
}

/// A map that nobody else holds any more must not be kept in memory for the sake of its chunks.
void ChunkCache::drop_closed_maps() {
    constexpr std::uint64_t pictures_kept = 120;
    const std::size_t dropped = std::erase_if(maps_, [&](const CachedMap& map) {
        if (map.last_used + pictures_kept > now_ || map.compiled.use_count() > 1)
            return false;
        std::erase_if(slots_, [&](const Slot& slot) { return slot.chunk.key().map == map.id; });
        return true;
    });
    if (dropped > 0)
        baker_.sweep();
}

std::vector<ChunkCache::Slot>::iterator ChunkCache::position_of(const ChunkKey& key) {
    return std::ranges::lower_bound(slots_, key, {},
                                    [](const Slot& slot) -> const ChunkKey& { return slot.chunk.key(); });
}

ChunkCache::Slot* ChunkCache::find(const ChunkKey& key) {
    const auto found = position_of(key);
    if (found == slots_.end() || found->chunk.key() != key)
        return nullptr;
    found->last_used = now_;
    return &*found;
}

ChunkCache::Slot& ChunkCache::add(const ChunkKey& key) {
    Chunk chunk(key);
    std::int64_t texels = 0;
    for (const Slot& slot : slots_)
        texels += texels_of(slot.chunk);
    // Two for one, so that the cache shrinks again after a crowded view.
    for (int given_up = 0; given_up < 2 && texels >= usual_texels; ++given_up) {
        const auto oldest = std::ranges::min_element(slots_, {}, &Slot::last_used);
        if (oldest->last_used + (patient_ ? 1 : pictures_in_view) > now_)
            break;
        texels -= texels_of(oldest->chunk);
        chunk = std::move(oldest->chunk);
        chunk.reuse_for(key);
        slots_.erase(oldest);
    }
    return *slots_.insert(position_of(key), {std::move(chunk), now_});
}

bool ChunkCache::has_time_for(const ChunkKey& key) const {
    return patient_ || key.coarseness <= 0 || spent_ < time_for_baking;
}

void ChunkCache::bake(const Job& job, Chunk& chunk) {
    const auto start = std::chrono::steady_clock::now();
    baked_texels_ += chunk.bake(baker_, *room_, *job.run.map, job.layers, job.showing);
    spent_ += std::chrono::steady_clock::now() - start;
}

ChunkCache::Slot* ChunkCache::ready(const Job& job, const ChunkKey& key) {
    Slot* slot = find(key);
    if (slot)
        slot->chunk.move_to(job.showing.milliseconds);
    if (slot && !slot->chunk.is_spoilt())
        return slot;
    if (!has_time_for(key)) {
        unfinished_ = true;
        return slot;
    }
    if (!slot)
        slot = &add(key);
    bake(job, slot->chunk);
    return slot;
}

/// Fills a missing chunk's place from those of another recipe or coarseness, so that zooming does not flash.
void ChunkCache::draw_stand_in(QuadStream& stream, const Job& job, const ChunkKey& key, const IRect& clip) {
    const Rect area = key.area();
    const IVec2 from = whole_below(job.run.camera.to_screen(area.position()) + 0.5F);
    const IVec2 to = whole_below(job.run.camera.to_screen(area.position() + area.size()) + 0.5F);
    const IRect place = IRect::at(from, to - from).intersection(clip);
    for (const int step : {0, 1, 2, 3, 4, 5, -1, -2}) {
        const ChunkKey first{key.map, key.first_layer, key.coarseness + step, INT_MIN};
        const ChunkKey after{key.map, key.first_layer, first.coarseness + 1, INT_MIN};
        std::optional<ChunkKey> kind;
        for (Slot& slot : std::span(position_of(first), position_of(after))) {
            const ChunkKey& other = slot.chunk.key();
            // Chunks of one kind never overlap.
            if (!other.area().overlaps(area) || (kind && kind != other.at({})))
                continue;
            kind = other.at({});
            slot.last_used = now_;
            slot.chunk.draw(stream, job.run, place);
        }
        if (kind)
            return;
    }
}

void ChunkCache::look_ahead(const Job& job, const ChunkKey& key, const Rect& seen) {
    constexpr float lead = 80;
    for_each_cell(key.chunks_under(seen.grown(lead / key.scale())), [&](IVec2 index) {
        if (const Slot* const slot = find(key.at(index)); slot && !slot->chunk.is_spoilt())
            return;
        const Rect both = key.at(index).area().united(seen);
        const Vec2 gap = both.size() - seen.size() - key.at(index).area().size();
        const float distance = std::max(gap.x, gap.y) * job.run.camera.zoom;
        if (!coming_ || distance < coming_->distance)
            coming_.emplace(Coming{job, key.at(index), distance});
    });
}

} // namespace bramble::gl
