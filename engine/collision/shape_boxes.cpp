#include "engine/collision/shape_boxes.hpp"

#include "engine/collision/subpixels.hpp"

#include <glm/common.hpp>

#include <algorithm>

namespace bramble {
namespace {

/// A shape taller than this many pixels is cut more coarsely.
constexpr int most_strips = 2048;

IRect box_between(IVec2 a, IVec2 b) {
    return IRect::at(glm::min(a, b), glm::abs(a - b));
}

/// Joins `box` to one of those from `recent` on, if it carries that one straight down.
void add_strip(const IRect& box, std::size_t recent, std::vector<IRect>& boxes) {
    for (IRect& above : std::span(boxes).subspan(recent)) {
        if (above.x == box.x && above.width == box.width && above.bottom() == box.y) {
            above.height += box.height;
            return;
        }
    }
    if (!box.empty())
        boxes.push_back(box);
}

void add_line(IVec2 from, IVec2 to, std::vector<IRect>& boxes) {
    const IVec2 span = glm::abs(to - from);
    const int pieces = std::clamp(std::min(span.x, span.y) / subpixels, 1, most_strips);
    const auto at = [&](int piece) {
        return from + IVec2(glm::dvec2(to - from) * (static_cast<double>(piece) / pieces));
    };
    for (int piece = 0; piece < pieces; ++piece) {
        IRect box = box_between(at(piece), at(piece + 1));
        const IVec2 size = glm::max(box.size(), subpixels);
        boxes.push_back(IRect::at(box.position() - (size - box.size()) / 2, size));
    }
}

/// The heights at which to cut: at each corner, and between two corners at each pixel if an edge slants there.
std::vector<int> cuts_of(std::span<const IVec2> corners, const IRect& bounds) {
    std::vector<int> cuts;
    bool slants = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const IVec2 edge = corners[(i + 1) % corners.size()] - corners[i];
        slants = slants || (edge.x != 0 && edge.y != 0);
        cuts.push_back(corners[i].y);
    }
    if (slants) {
        cuts = {bounds.bottom()};
        for (int y = bounds.y; y < bounds.bottom(); y += std::max(subpixels, bounds.height / most_strips))
            cuts.push_back(y);
    }
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
}

void add_polygon(std::span<const IVec2> corners, const IRect& bounds, std::vector<IRect>& boxes) {
    const std::vector<int> cuts = cuts_of(corners, bounds);
    std::vector<int> crossings;
    std::size_t recent = boxes.size();
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const double y = (static_cast<double>(cuts[cut - 1]) + cuts[cut]) / 2;
        crossings.clear();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::dvec2 a = corners[i];
            const glm::dvec2 b = corners[(i + 1) % corners.size()];
            if ((a.y <= y) != (b.y <= y))
                crossings.push_back(static_cast<int>(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y)));
        }
        std::ranges::sort(crossings);
        while (recent < boxes.size() && boxes[recent].bottom() < cuts[cut - 1])
            ++recent;
        for (std::size_t i = 1; i < crossings.size(); i += 2)
            add_strip(IRect::from_edges(crossings[i - 1], cuts[cut - 1], crossings[i], cuts[cut]), recent, boxes);
    }
}

} // namespace

void add_outline_boxes(std::span<const Vec2> outline, bool closed, std::vector<IRect>& boxes) {
    if (outline.empty())
        return;
    std::vector<IVec2> corners;
    IVec2 least = to_subpixels(outline.front());
    IVec2 most = least;
    for (const Vec2 corner : outline) {
        corners.push_back(to_subpixels(corner));
        least = glm::min(least, corners.back());
        most = glm::max(most, corners.back());
    }
    if (least == most)
        return;
    if (const IRect bounds = box_between(least, most); closed && !bounds.empty())
        add_polygon(corners, bounds, boxes);
    else
        for (std::size_t i = 1; i < corners.size(); ++i)
            add_line(corners[i - 1], corners[i], boxes);
}

void add_tile_shape_boxes(const Tile& tile, const TilePlacement& placement, std::vector<IRect>& boxes) {
    for (const Shape& shape : tile.collision) {
        std::vector<Vec2> outline = outline_of(shape);
        std::ranges::transform(outline, outline.begin(), placement);
        add_outline_boxes(outline, shape.kind != ShapeKind::Polyline, boxes);
    }
}

std::vector<IRect> occupied_boxes(const Map& map, const Layer& layer, const MapObject& object) {
    std::vector<IRect> boxes;
    if (object.shape.kind != ShapeKind::Tile)
        add_outline_boxes(object_outline(map, layer, object), object.shape.kind != ShapeKind::Polyline, boxes);
    else if (object.tile.tile)
        add_tile_shape_boxes(*object.tile.tile, place_object(map, layer, object), boxes);
    if (!boxes.empty())
        return boxes;

    const IVec2 cell = map.tile_size * subpixels;
    const IRect picture = to_subpixels(object.bounds);
    // A rectangle without a size is what older versions of Tiled make of a click.
    if (picture.empty())
        return {IRect::at(floor_div(picture.position(), cell) * cell, cell)};
    return {IRect::from_edges(picture.x, std::max(picture.y, picture.bottom() - cell.y), picture.right(),
                              picture.bottom())};
}

} // namespace bramble
