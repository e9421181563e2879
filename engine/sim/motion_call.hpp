#pragma once

#include "engine/core/input/buttons.hpp"
#include "engine/core/random.hpp"
#include "engine/sim/actors/pathfinder.hpp"
#include "engine/sim/actors/surroundings.hpp"

namespace bramble {

/// What a motion sees and may change, for one actor in one tick. Lengths are in subpixels of the actor's map.
class MotionCall {
public:
    MotionCall(LiveMap& live_map, const Surroundings& around, Pathfinder& pathfinder, Random& random,
               const Story& story, Buttons buttons)
        : live_map_(live_map), around_(around), pathfinder_(pathfinder), random_(random), story_(story),
          buttons_(buttons) {}

    const Actor& actor() const { return live_map_.actors[around_.actor]; }
    MotionMemory& memory() const { return live_map_.actors[around_.actor].memory; }
    /// The NPC as its map describes it. The hero has none.
    const Entity& entity() const { return live_map_.entity_of(actor()); }
    /// Where it began.
    IVec2 home() const { return live_map_.home_of(actor().entity); }
    IVec2 hero() const { return live_map_.actors[LiveMap::hero].position; }
    IVec2 tile() const { return live_map_.game_map->tile; }
    /// The only random numbers that keep a recording true.
    Random& random() const { return random_; }
    const Story& story() const { return story_; }
    Buttons buttons() const { return buttons_; }

    /// A step straight at `goal`, which stops on it.
    IVec2 step_to(IVec2 goal) const;

    /// A step along a way round obstacles to within `slack` of `goal`. The way is kept, and looked for again when
    /// the goal moves or the actor is held up.
    IVec2 find_way_to(IVec2 goal, int slack) const;
    /// Null unless `find_way_to` has been called since `drop_journey`.
    const Journey* journey() const { return live_map_.journey(around_.actor); }
    void drop_journey() const { live_map_.drop_journey(around_.actor); }

    /// Takes the actor away, if it was spawned.
    void remove() const { live_map_.remove(actor().entity); }

private:
    LiveMap& live_map_;
    const Surroundings& around_;
    Pathfinder& pathfinder_;
    Random& random_;
    const Story& story_;
    Buttons buttons_;
};

/// `offset`, cut to at most `length`.
IVec2 limited(IVec2 offset, int length);

/// The step that buttons ask of an actor whom the player steers.
IVec2 steered_step(const Actor& actor, Buttons buttons);

/// By how much such an actor may miss the way past a corner, and still be eased round it.
int corner_reach(const GameMap& game_map);

} // namespace bramble
