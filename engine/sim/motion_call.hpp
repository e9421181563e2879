#pragma once

#include "engine/core/buttons.hpp"
#include "engine/core/random.hpp"
#include "engine/sim/actors/pathfinder.hpp"
#include "engine/sim/actors/surroundings.hpp"

namespace bramble {

/// What a motion sees and may change, for one actor in one tick. Lengths are in subpixels of the actor's map.
class MotionCall {
public:
    MotionCall(Place& place, const Surroundings& around, Pathfinder& pathfinder, Random& random, const Story& story,
               Buttons buttons)
        : place_(place), around_(around), pathfinder_(pathfinder), random_(random), story_(story), buttons_(buttons) {}

    const Actor& actor() const { return place_.actors[around_.actor]; }
    MotionMemory& memory() const { return place_.actors[around_.actor].memory; }
    /// The NPC as its map describes it. The hero has none.
    const Thing& thing() const { return place_.thing_of(actor()); }
    /// Where it began.
    IVec2 home() const { return place_.home_of(actor().thing); }
    IVec2 hero() const { return place_.actors[Place::hero].position; }
    IVec2 tile() const { return place_.stage->tile; }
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
    const Journey* journey() const { return place_.journey(around_.actor); }
    void drop_journey() const { place_.drop_journey(around_.actor); }

    /// Takes the actor away, if it was spawned.
    void remove() const { place_.remove(actor().thing); }

private:
    Place& place_;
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
int corner_reach(const Stage& stage);

} // namespace bramble
