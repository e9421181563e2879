#pragma once

#include "engine/sim/maps/live_map.hpp"

namespace bramble {

/// What the hero is in contact with on its own map, and the scripts that wait to be run for it.
class Contacts {
public:
    struct Event {
        int entity = 0;
        Cause cause = Cause::Enter;
    };

    /// Queues what the hero has walked into within `swept`, and what has come to touch it.
    void update(const LiveMap& live_map, const IRect& swept);
    /// For a hero who has been put down. A warp underfoot waits to be stepped off; anything else goes off.
    void arrive(const LiveMap& live_map);
    /// Queues what answers to a hit in `area`.
    void hit(const LiveMap& live_map, const IRect& area);
    /// Takes events off the queue until one is for an entity that still answers.
    std::optional<Event> take_event(const LiveMap& live_map);

    /// These two are sorted, and do not go off until they have been left.
    std::vector<int> standing_in;
    std::vector<int> touching;
    std::vector<Event> queue;

private:
    void update_touching(const LiveMap& live_map);
    void queue_new(const std::vector<int>& before, Cause cause);

    /// Room to work in, kept so that a tick allocates nothing.
    std::vector<int> found_;
};

} // namespace bramble
