#pragma once

#include "engine/sim/actor.hpp"
#include "engine/sim/actor_index.hpp"
#include "engine/sim/motion.hpp"
#include "engine/story/stage.hpp"

namespace bramble {

/// One map in play: the hero's, or a neighbour of it.
class Place {
public:
    /// The hero's index in `actors`. In a neighbour that is the hero's double, which its NPCs bump into.
    static constexpr int hero = 0;

    /// With every NPC where the map puts it.
    Place(StageRef place_stage, const Actor& hero_actor, const Story& story, const Motions& motions);

    /// Takes in what has changed in the story, and calls `finished` for each thing that has just been done.
    void follow(const Story& story, FunctionRef<void(const Thing&)> finished);

    /// Puts an actor's feet somewhere, whatever is there.
    void move(int actor, IVec2 position) {
        actors[actor].position = position;
        if (blocks(actors[actor]))
            index.put(actor, actors[actor].box());
    }

    const Thing& thing_of(const Actor& actor) const { return stage->things[actor.thing]; }
    /// `Actor::no_thing` if the thing is no actor.
    int actor_of(int thing) const { return actor_of_thing_[thing]; }
    bool blocks(const Actor& actor) const { return actor.thing == Actor::no_thing || states[actor.thing].blocks; }

    /// Null if the actor is following none.
    const Journey* journey(int actor) const;
    /// Ends its errand too.
    void drop_journey(int actor);

    /// Where a thing is now, and the box round it.
    IVec2 position_of(int thing) const;
    IRect bounds_of(int thing) const;

    StageRef stage;
    /// Its 0,0 in the hero's map, in subpixels.
    IVec2 offset{};
    /// One for each of the stage's things.
    std::vector<ThingState> states;
    std::vector<Actor> actors;
    /// By actor.
    std::map<int, Journey> journeys;
    ActorIndex index;
    /// Boxes that shut it in.
    std::vector<IRect> edges;

private:
    void update(int thing);

    std::vector<int> actor_of_thing_;
};

/// Boxes that cover the ground round and between `areas`, and none of those.
std::vector<IRect> edges_around(std::span<const IRect> areas);

} // namespace bramble
