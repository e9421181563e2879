#include "engine/check/walker/way_field.hpp"

#include <utility>

namespace bramble::checker {
namespace {

/// In eight directions.
double walk_between(IVec2 a, IVec2 b) {
    const double across = std::abs(a.x - b.x);
    const double down = std::abs(a.y - b.y);
    return std::max(across, down) + 0.4142 * std::min(across, down);
}

} // namespace

WayField::WayField(const Floor& floor, const IndexSet& passable, const std::vector<IRect>& goals, IVec2 hero,
                   Effort& effort)
    : floor_(floor), passable_(passable), hero_(hero), effort_(effort) {
    for (const IRect& goal : goals) {
        floor.for_each_in(goal.grown(1), [&](int patch) {
            const IRect& box = floor.patches[patch].box;
            // A goal may lie just outside the passable ground: in a warp, or over the map's edge.
            const IRect aim = box.overlaps(goal) ? box.intersection(goal) : box.grown(1).intersection(goal);
            if (passable.contains(floor.patches[patch].area) &&
                (aim.overlaps(box) || (aim.x < box.right() && box.x < aim.right()) ||
                 (aim.y < box.bottom() && box.y < aim.bottom())))
                offer(patch, aim, 0);
        });
    }
}

void WayField::offer(int patch, const IRect& aim, double rest) {
    const IVec2 entry = nearest_point_in(floor_.patches[patch].box, hero_);
    const auto length = [&](const Lead& lead) {
        return lead.rest + walk_between(entry, nearest_point_in(lead.aim, entry));
    };
    const Lead lead{aim, rest};
    const auto [known, is_new] = leads_.try_emplace(patch, lead);
    if (!is_new && (known->second.settled || length(known->second) <= length(lead)))
        return;
    known->second = lead;
    frontier_.emplace(length(lead) + walk_between(entry, hero_), patch);
}

void WayField::settle_next() {
    const int patch = frontier_.top().second;
    frontier_.pop();
    Lead& lead = leads_.at(patch);
    if (std::exchange(lead.settled, true))
        return;
    effort_.spend(30);
    const IRect& box = floor_.patches[patch].box;
    floor_.for_each_beside(box, [&](int other) {
        if (!passable_.contains(floor_.patches[other].area))
            return;
        const IRect doorway = floor_.patches[other].box.grown(1).intersection(box);
        const IRect& beyond = floor_.patches[other].box;
        // Without the corners, which the two do not share.
        const bool upright = beyond.x >= box.right() || beyond.right() <= box.x;
        const IRect shared = doorway.intersection(upright ? IRect{doorway.x, beyond.y, doorway.width, beyond.height}
                                                          : IRect{beyond.x, doorway.y, beyond.width, doorway.height});
        // Half way between straight on to the goal and straight back to the hero keeps the way from zigzagging.
        const IVec2 onward = nearest_point_in(shared, lead.aim.centre());
        const IVec2 point = onward + (nearest_point_in(shared, hero_) - onward) / 2;
        offer(other, IRect::at(point, {1, 1}), lead.rest + walk_between(point, nearest_point_in(lead.aim, point)));
    });
}

std::optional<double> WayField::distance_from(IVec2 point) {
    const int patch = floor_.patch_at(point);
    if (patch == none || !passable_.contains(floor_.patches[patch].area))
        return std::nullopt;
    for (;; settle_next()) {
        if (const auto found = leads_.find(patch); found != leads_.end() && found->second.settled)
            return found->second.rest + walk_between(point, nearest_point_in(found->second.aim, point));
        if (frontier_.empty())
            return std::nullopt;
    }
}

} // namespace bramble::checker
