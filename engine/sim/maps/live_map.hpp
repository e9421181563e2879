#pragma once

#include "engine/sim/actors/actor.hpp"
#include "engine/sim/actors/actor_index.hpp"
#include "engine/sim/maps/tile_change.hpp"
#include "engine/sim/motion.hpp"
#include "engine/story/maps/game_map.hpp"

namespace bramble {

/// One map in play: the hero's, or a neighbour of it. Its entities are known by ids, which last for as long as it does:
/// first the indices of the game map's entities, and then ever higher numbers for the actors that are spawned.
class LiveMap {
public:
    /// The hero's index in `actors`. In a neighbour that is the hero's double, which its NPCs bump into.
    static constexpr int hero = 0;

    /// With every NPC where the map puts it.
    LiveMap(GameMapRef played, const Actor& hero_actor, const Story& story, const Motions& motions);

    /// Takes in what has changed in the story, and calls `finished` for each entity that has just been done.
    void follow(const Story& story, FunctionRef<void(int entity)> finished);
    void change_tiles(std::span<const TileChange> changes);

    /// Adds an actor, and gives its id. `serial` is above that of any that was spawned here before.
    int spawn(std::shared_ptr<const Entity> archetype, int serial, IVec2 position, const Story& story,
              const Motions& motions);
    /// A spawned actor is not there from now on, and `sweep` forgets it. Any other is left alone.
    void remove(int entity);
    /// For between ticks, as it changes the indices of spawned actors. Calls `gone` with the key of each.
    void sweep(FunctionRef<void(const std::string&)> gone);

    /// Puts an actor's feet somewhere, whatever is there.
    void move(int actor, IVec2 position) {
        actors[actor].position = position;
        if (actors[actor].blocks)
            index.put(actor, actors[actor].box());
    }

    bool is_spawned(int entity) const { return entity >= static_cast<int>(states.size()); }
    /// Whether it has an entity of that id, there or not. The functions below need that.
    bool has(int entity) const {
        return !is_spawned(entity) || (find_spawned(entity) && !find_spawned(entity)->removed);
    }
    const Entity& entity(int id) const {
        return is_spawned(id) ? *find_spawned(id)->archetype : game_map->entities[id];
    }
    const Entity& entity_of(const Actor& actor) const { return entity(actor.entity); }
    EntityState state(int entity) const { return is_spawned(entity) ? find_spawned(entity)->state : states[entity]; }
    /// Names it in a Story and in saves.
    const std::string& key_of(int entity) const {
        return is_spawned(entity) ? find_spawned(entity)->key : game_map->entities[entity].key;
    }
    /// Its index in `actors`; `Actor::no_entity` if it is no actor.
    int actor_of(int entity) const;
    /// Where an actor began.
    IVec2 home_of(int entity) const {
        return is_spawned(entity) ? find_spawned(entity)->home : game_map->entities[entity].look.position;
    }
    /// Where an entity is now, and the box round it.
    IVec2 position_of(int entity) const;
    IRect bounds_of(int entity) const;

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
        game_map->for_each_blocking_object(area, states, visit);
    }

    GameMapRef game_map;
    /// The game map's own, until play changes a tile.
    MapRef map;
    std::shared_ptr<const BoxGrid> tile_boxes;
    /// Its 0,0 in the hero's map, in subpixels.
    IVec2 offset{};
    /// One for each of the game map's entities.
    std::vector<EntityState> states;
    std::vector<Actor> actors;
    /// By actor.
    std::map<int, Journey> journeys;
    ActorIndex index;
    /// Boxes that shut it in.
    std::vector<IRect> edges;

private:
    struct Spawned {
        int id = 0;
        std::shared_ptr<const Entity> archetype;
        std::string key;
        IVec2 home{};
        EntityState state;
        bool removed = false;
    };

    const Spawned* find_spawned(int entity) const;
    /// Has an actor be as its entity's state says.
    void update(int entity);
    void index_actors();

    std::vector<int> actor_of_entity_;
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
