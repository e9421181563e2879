#include "engine/draw/baker.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace bramble {
namespace {

/// On such a map each far cell is just a colour, which loses the parts of tiles that reach outside their cells.
bool is_vast(const Map& map) {
    constexpr std::int64_t most_cells = 256 * 256;
    constexpr std::int64_t most_in_all_layers = 32 * most_cells;
    const std::int64_t cells = std::int64_t{map.cells.width} * map.cells.height;
    return cells > most_cells || cells * std::ssize(map.layers) > most_in_all_layers;
}

/// The copies of an image layer's picture along one axis of a canvas.
struct Copies {
    float first = 0;
    int count = 1;
    float stretch = 1;
};

Copies copies_along(int axis, const Canvas& canvas, const Layer& layer) {
    if (!(axis == 0 ? layer.repeat_x : layer.repeat_y))
        return {layer.offset[axis]};
    const double period = layer.image->size[axis];
    const double start = canvas.origin[axis];
    const double length = canvas.area().size()[axis];
    // Copies a pixel wide or less all look alike.
    if (period * canvas.scale <= 1)
        return {static_cast<float>(start), 1, static_cast<float>(length / period)};
    const double first = layer.offset[axis] + std::floor((start - layer.offset[axis]) / period) * period;
    return {static_cast<float>(first), static_cast<int>(std::ceil((start + length - first) / period))};
}

} // namespace

struct Baker::Job {
    const Canvas& canvas;
    const Map& map;
    TilePose showing;
    BakedAnimation animation;
};

void BakedAnimation::include(const BakedAnimation& other) {
    area = area.united(other.area);
    from = std::max(from, other.from);
    until = std::min(until, other.until);
}

std::size_t Baker::SmallHash::operator()(const SmallKey& key) const noexcept {
    return std::hash<const Image*>()(key.image) + (std::size_t{16411} * key.source.y + key.source.x) * 31 + key.factor;
}

Baker::Baker() {
    objects_.reserve(1024);
}

void Baker::sweep() {
    std::erase_if(smalls_, [](const auto& entry) { return entry.second.original.expired(); });
}

BakedAnimation Baker::bake(const Canvas& canvas, const Map& map, std::span<const RunLayer> layers, TilePose showing) {
    std::ranges::fill(canvas.pixels, 0);
    Job job{canvas, map, showing, {}};
    for (const auto& [index, tint] : layers) {
        const Layer& layer = map.layers[index];
        if (layer.kind == LayerKind::Tiles)
            bake_cells(job, layer, tint);
        else if (layer.kind == LayerKind::Objects)
            bake_objects(job, layer, tint);
        else if (layer.image)
            bake_image(job, layer, tint);
    }
    return job.animation;
}

void Baker::bake_cells(Job& job, const Layer& layer, Color tint) {
    const float cell_side = std::max(job.map.tile_size.x, job.map.tile_size.y) * job.canvas.scale;
    if (is_vast(job.map) && job.canvas.scale < 1 && cell_side < 2)
        paint_cell_colors(job.canvas, job.map, layer, tint, job.showing.mark_gaps);
    else
        for_each_cell_picture(job.map, layer, job.canvas.area(), job.showing,
                              [&](IVec2, const Picture& picture) { add(job, picture, tint); });
}

void Baker::bake_objects(Job& job, const Layer& layer, Color tint) {
    objects_.clear();
    layer.objects.for_each_tile_in(job.canvas.area(), [&](int index, const MapObject& object) {
        if (object.visible)
            objects_.push_back({rank_of(layer, object), index, &object});
    });
    std::ranges::sort(objects_, {}, [](const RankedObject& ranked) { return std::tie(ranked.rank, ranked.index); });
    for (const auto& [rank, index, object] : objects_)
        add(job, picture_of(job.map, object->tile, place_object(job.map, layer, *object), job.showing),
            tint.faded(object->opacity));
}

void Baker::bake_image(Job& job, const Layer& layer, Color tint) {
    const Copies across = copies_along(0, job.canvas, layer);
    const Copies down = copies_along(1, job.canvas, layer);
    const Rect first = Rect::at({across.first, down.first}, layer.image->size);
    if (!layer.repeat_x && !layer.repeat_y && !first.overlaps(job.canvas.area()))
        return;
    Picture picture = reduced({.image = &layer.image, .source = IRect::at({}, layer.image->size)}, job.canvas.scale);
    picture.placement.across *= across.stretch;
    picture.placement.down *= down.stretch;
    for_each_cell({0, 0, across.count, down.count}, [&](IVec2 copy) {
        picture.placement.origin = first.position() + Vec2(copy) * first.size();
        paint(job.canvas, picture, tint);
    });
}

void Baker::add(Job& job, const Picture& picture, Color tint) {
    if (picture.frame.from != INT64_MIN)
        job.animation.include({picture.bounds(), picture.frame.from, picture.frame.until});
    if (picture.image)
        paint(job.canvas, job.canvas.scale < 1 ? reduced(picture, job.canvas.scale) : picture, tint);
}

Picture Baker::reduced(const Picture& picture, float scale) {
    const TilePlacement& placement = picture.placement;
    const float largest = std::max({std::abs(placement.across.x), std::abs(placement.across.y),
                                    std::abs(placement.down.x), std::abs(placement.down.y)});
    const auto factor =
        static_cast<int>(std::bit_floor(static_cast<unsigned>(std::min<float>(1 / (largest * scale), max_image_side))));
    if (factor < 2)
        return picture;
    Small& small = smalls_[{picture.image->get(), picture.source, factor}];
    if (small.original.expired())
        small = {*picture.image, std::make_shared<const Image>(shrunken(**picture.image, picture.source, factor))};
    const Vec2 stretch = Vec2(picture.source.size()) / Vec2(small.image->size);
    return {&small.image,
            IRect::at({}, small.image->size),
            {placement.origin, placement.across * stretch.x, placement.down * stretch.y},
            picture.opaque};
}

} // namespace bramble
