#include "engine/sim/actors/surroundings.hpp"

#include <algorithm>

namespace bramble {
namespace {

constexpr int across = 0;
constexpr int down = 1;

IVec2 along(int axis, int distance) {
    return axis == across ? IVec2(distance, 0) : IVec2(0, distance);
}

int sign(int number) {
    return number < 0 ? -1 : 1;
}

/// How far `feet` can go along an axis, forwards or back by the sign of `way`, before they touch `box`.
int gap(const IRect& feet, const IRect& box, int axis, int way) {
    if (axis == across)
        return way > 0 ? box.x - feet.right() : feet.x - box.right();
    return way > 0 ? box.y - feet.bottom() : feet.y - box.bottom();
}

/// For feet that overlap `box`: whether going this way leads straight away from the nearest way out.
bool leads_deeper(const IRect& feet, const IRect& box, int axis, int way) {
    const int depth = -gap(feet, box, axis, way);
    return depth < -gap(feet, box, axis, -way) &&
           depth <= std::min(-gap(feet, box, 1 - axis, 1), -gap(feet, box, 1 - axis, -1));
}

/// From inside a wall of many boxes, the way out leads through the others. But a gate that shuts on the hero is no
/// way into the tiles beside it.
int free_when_buried(const BoxGrid& tiles, const IRect& feet, int axis, int distance) {
    int free = std::abs(distance);
    bool in_tiles = false;
    tiles.for_each_in(feet.united(feet.moved(along(axis, distance))), [&](const FixedBox& box) {
        in_tiles = in_tiles || box.area.contains(feet.centre());
        if (!box.area.overlaps(feet))
            free = std::min(free, gap(feet, box.area, axis, distance));
    });
    return in_tiles ? std::abs(distance) : free;
}

int sweep(const Surroundings& around, const IRect& feet, int axis, int distance) {
    if (distance == 0)
        return 0;
    int free_of_fixed = std::abs(distance);
    int free_of_rest = free_of_fixed;
    // The subpixels on either side of the centre: a centre on the very edge of a wall has one of them free.
    std::array<bool, 2> covered{};
    around.for_each_in(feet.united(feet.moved(along(axis, distance))), [&](const IRect& box, Obstacle kind) {
        int& free = kind == Obstacle::Fixed ? free_of_fixed : free_of_rest;
        if (!box.overlaps(feet))
            free = std::min(free, gap(feet, box, axis, distance));
        else if (kind != Obstacle::Actor && leads_deeper(feet, box, axis, distance))
            free = 0;
        for (const int back : {0, 1})
            covered[back] = covered[back] || (kind == Obstacle::Fixed && box.contains(feet.centre() - back));
    });
    if (covered[0] && covered[1])
        free_of_fixed = free_when_buried(*around.live_maps.front().tile_boxes, feet, axis, distance);
    return sign(distance) * std::min(free_of_fixed, free_of_rest);
}

/// How far aside, one way, the feet must step to get past the fixed boxes just ahead; 0 if that will not do.
int sidestep(const Surroundings& around, const IRect& feet, int axis, int forwards, int way, int reach) {
    const int side = 1 - axis;
    for (int aside = 0; aside <= reach;) {
        const IRect ahead = feet.moved(along(side, way * aside) + along(axis, sign(forwards)));
        int further = 0;
        around.for_each_in(ahead, [&](const IRect& box, Obstacle kind) {
            further = std::max(further, kind == Obstacle::Actor ? reach + 1 : -gap(ahead, box, side, -way));
        });
        if (further == 0)
            return sweep(around, feet, side, way * aside) == way * aside ? aside : 0;
        aside += further;
    }
    return 0;
}

} // namespace

bool Surroundings::is_in_crowd(const Actor& other) const {
    const Motion& motion = (*motions)[other.motion];
    if (crowd == Crowd::ThoseWhoStand)
        return !motion.propose && !other.on_errand;
    return !motion.gives_way || (crowd == Crowd::ThoseWalkedRound && motion.is_walked_round);
}

bool Surroundings::is_clear(const IRect& area) const {
    bool clear = true;
    for_each_in(area, [&](const IRect&, Obstacle) { clear = false; });
    return clear;
}

IVec2 Surroundings::slide(const IRect& feet, IVec2 wanted) const {
    const int x = sweep(*this, feet, across, wanted.x);
    return {x, sweep(*this, feet.moved({x, 0}), down, wanted.y)};
}

IVec2 Surroundings::slide_round_corners(const IRect& feet, IVec2 wanted, int reach) const {
    IVec2 moved = slide(feet, wanted);
    if (moved == wanted || (wanted.x != 0 && wanted.y != 0))
        return moved;
    const int axis = wanted.x != 0 ? across : down;
    const int back = sidestep(*this, feet.moved(moved), axis, wanted[axis], -1, reach);
    const int forth = sidestep(*this, feet.moved(moved), axis, wanted[axis], 1, reach);
    if (back == 0 && forth == 0)
        return moved;
    const int aside = forth == 0 || (back != 0 && back < forth) ? -back : forth;
    const int left = std::abs(wanted[axis] - moved[axis]);
    const int stepped = std::min(left, std::abs(aside));
    moved += along(1 - axis, sign(aside) * stepped);
    return moved + slide(feet.moved(moved), along(axis, sign(wanted[axis]) * (left - stepped)));
}

IVec2 Surroundings::slide_within_edges(const IRect& feet, IVec2 wanted) const {
    IVec2 moved{};
    for (const int axis : {across, down}) {
        const IRect there = feet.moved(moved + along(axis, wanted[axis]));
        if (std::ranges::none_of(edges,
                                 [&](const IRect& edge) { return edge.overlaps(there) && !edge.overlaps(feet); }))
            moved[axis] = wanted[axis];
    }
    return moved;
}

} // namespace bramble
