#include "engine/sim/actors/actor_index.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace bramble {

ActorIndex::ActorIndex(int actors, IVec2 largest_feet)
    : largest_(largest_feet), shift_(std::bit_width(2U * std::max(largest_feet.x, largest_feet.y))),
      mask_(static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::sqrt(2.0 * actors)) + 1)) - 1),
      buckets_(static_cast<std::size_t>(mask_ + 1) * (mask_ + 1), none), entries_(actors) {}

void ActorIndex::remove(int actor) {
    Entry& entry = entries_[actor];
    if (entry.next == absent)
        return;
    int* link = &buckets_[bucket_of(entry.feet)];
    while (*link != actor)
        link = &entries_[*link].next;
    *link = entry.next;
    entry.next = absent;
}

} // namespace bramble
