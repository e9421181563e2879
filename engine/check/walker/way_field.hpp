#pragma once

#include "engine/check/effort.hpp"
#include "engine/check/lists.hpp"
#include "engine/collision/floor.hpp"

#include <queue>
#include <unordered_map>

namespace bramble::checker {

/// How far it is from any point of a floor to the nearest of some goals. It searches out from the goals towards the
/// hero, and only as far as it is asked about.
class WayField {
public:
    /// `passable` holds the areas that the way may lead through. It and the floor must outlive the field.
    WayField(const Floor& floor, const IndexSet& passable, const std::vector<IRect>& goals, IVec2 hero, Effort& effort);

    /// In subpixels. Nothing if no way leads from there.
    std::optional<double> distance_from(IVec2 point);

private:
    /// From a patch, the way leads to the nearest point of `aim` and is `rest` long from there.
    struct Lead {
        IRect aim;
        double rest = 0;
        bool settled = false;
    };

    void offer(int patch, const IRect& aim, double rest);
    void settle_next();

    const Floor& floor_;
    const IndexSet& passable_;
    IVec2 hero_;
    Effort& effort_;
    std::unordered_map<int, Lead> leads_;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> frontier_;
};

} // namespace bramble::checker
