#pragma once

#include "engine/core/geometry.hpp"

#include <vector>

namespace bramble {

/// The feet of the actors that block, found by place. Its grid wraps round, so its size follows the number of
/// actors and not that of the map.
class ActorIndex {
public:
    ActorIndex() = default;
    /// No actor's feet may be larger than `largest_feet`. None is in it at first.
    ActorIndex(int actors, IVec2 largest_feet);

    bool has_room_for(int actor, IVec2 feet) const {
        return actor < static_cast<int>(entries_.size()) && feet.x <= largest_.x && feet.y <= largest_.y;
    }

    /// Adds the actor, or moves it.
    void put(int actor, const IRect& feet) {
        Entry& entry = entries_[actor];
        if (entry.next != absent && bucket_of(entry.feet) == bucket_of(feet)) {
            entry.feet = feet;
            return;
        }
        remove(actor);
        int& first = buckets_[bucket_of(feet)];
        entry = {feet, first};
        first = actor;
    }
    void remove(int actor);

    /// Calls `visit(actor, feet)` for each whose feet overlap `area`.
    template <class Visit>
    void for_each_in(const IRect& area, Visit&& visit) const {
        // An actor is filed under the top-left corner of its feet.
        const int left = (area.x - largest_.x + 1) >> shift_;
        const int top = (area.y - largest_.y + 1) >> shift_;
        const int right = last_from(left, (area.right() - 1) >> shift_);
        const int bottom = last_from(top, (area.bottom() - 1) >> shift_);
        for (int y = top; y <= bottom; ++y)
            for (int x = left; x <= right; ++x)
                for (int actor = buckets_[bucket(x, y)]; actor != none; actor = entries_[actor].next)
                    if (entries_[actor].feet.overlaps(area))
                        visit(actor, entries_[actor].feet);
    }

private:
    static constexpr int none = -1;
    static constexpr int absent = -2;

    struct Entry {
        IRect feet;
        /// The next actor in its bucket.
        int next = absent;
    };

    int last_from(int first, int last) const { return last - first > mask_ ? first + mask_ : last; }
    int bucket(int x, int y) const { return (y & mask_) * (mask_ + 1) + (x & mask_); }
    int bucket_of(const IRect& feet) const { return bucket(feet.x >> shift_, feet.y >> shift_); }

    IVec2 largest_{};
    /// A cell is two to this power on a side.
    int shift_ = 0;
    /// One less than the cells on a side.
    int mask_ = 0;
    std::vector<int> buckets_{none};
    std::vector<Entry> entries_;
};

} // namespace bramble
