#pragma once

#include "engine/sim/actors/actor.hpp"
#include "engine/sim/actors/actor_index.hpp"
#include "engine/sim/maps/tile_change.hpp"
#include "engine/sim/motion.hpp"
#include "engine/story/maps/stage.hpp"

namespace bramble {

/// One map in play: the hero's, or a neighbour of it. Its things are known by ids, which last for as long as it does:
/// first the indices of the stage's things, and then ever higher numbers for the actors that are spawned.
class Place {
public:
    /// The hero's index in `actors`. In a neighbour that is the hero's double, which its NPCs bump into.
    static constexpr int hero = 0;

    /// With every NPC where the map puts it.
    Place(StageRef place_stage, const Actor& hero_actor, const Story& story, const Motions& motions);

    /// Takes in what has changed in the story, and calls `finished` for each thing that has just been done.
    void follow(const Story& story, FunctionRef<void(int thing)> finished);
    void change_tiles(std::span<const TileChange> changes);

    /// Adds an actor, and gives its id. `serial` is above that of any that was spawned here before.
    int spawn(std::shared_ptr<const Thing> archetype, int serial, IVec2 position, const Story& story,
              const Motions& motions);
    /// A spawned actor is not there from now on, and `sweep` forgets it. Any other is left alone.
    void remove(int thing);
    /// For between ticks, as it changes the indices of spawned actors. Calls `gone` with the key of each.
    void sweep(FunctionRef<void(const std::string&)> gone);

    /// Puts an actor's feet somewhere, whatever is there.
    void move(int actor, IVec2 position) {
        actors[actor].position = position;
        if (actors[actor].blocks)
            index.put(actor, actors[actor].box());
    }

    bool is_spawned(int thing) const { return thing >= static_cast<int>(states.size()); }
    /// Whether it has a thing of that id, there or not. The functions below need that.
    bool has(int thing) const { return !is_spawned(thing) || (find_spawned(thing) && !find_spawned(thing)->removed); }
    const Thing& thing(int id) const { return is_spawned(id) ? *find_spawned(id)->archetype : stage->things[id]; }
    const Thing& thing_of(const Actor& actor) const { return thing(actor.thing); }
    ThingState state(int thing) const { return is_spawned(thing) ? find_spawned(thing)->state : states[thing]; }
    /// Names it in a Story and in saves.
    const std::string& key_of(int thing) const {
        return is_spawned(thing) ? find_spawned(thing)->key : stage->things[thing].key;
    }
    /// Its index in `actors`; `Actor::no_thing` if it is no actor.
    int actor_of(int thing) const;
    /// Where an actor began.
    IVec2 home_of(int thing) const {
        return is_spawned(thing) ? find_spawned(thing)->home : stage->things[thing].look.position;
    }
    /// Where a thing is now, and the box round it.
    IVec2 position_of(int thing) const;
    IRect bounds_of(int thing) const;

    std::optional<int> find(std::string_view key) const;
    /// The actors that have been spawned, the oldest first.
    std::span<const Actor> spawned_actors() const { return std::span(actors).last(spawned_.size()); }

    /// Null if the actor is following none.
    const Journey* journey(int actor) const;
    /// Ends its errand too.
    void drop_journey(int actor);

    /// Visits the fixed boxes in `area` that block now. The map's edge and actors are not among them. A box may come
    /// more than once.
    template <class Visit>
    void for_each_obstacle(const IRect& area, Visit&& visit) const {
        tile_boxes->for_each_in(area, visit);
        stage->for_each_blocking_object(area, states, visit);
    }

    StageRef stage;
    /// The stage's own, until play changes a tile.
    LevelRef level;
    std::shared_ptr<const BoxGrid> tile_boxes;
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
    struct Spawned {
        int id = 0;
        std::shared_ptr<const Thing> archetype;
        std::string key;
        IVec2 home{};
        ThingState state;
        bool removed = false;
    };

    const Spawned* find_spawned(int thing) const;
    /// Has an actor be as its thing's state says.
    void update(int thing);
    void index_actors();

    std::vector<int> actor_of_thing_;
    /// One for each of the last of `actors`, by rising id.
    std::vector<Spawned> spawned_;
    bool has_removed_ = false;
};

/// Over a whole playthrough, so that ids stay whole numbers.
inline constexpr int most_spawned = 1 << 30;

/// The `serial` that a spawned actor's key holds; nothing for any other key.
std::optional<int> serial_in(std::string_view key);

/// Boxes that cover the ground round and between `areas`, and none of those.
std::vector<IRect> edges_around(std::span<const IRect> areas);

} // namespace bramble
