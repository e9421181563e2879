#pragma once

#include "engine/sim/actors/surroundings.hpp"
#include "engine/sim/maps/reach.hpp"
#include "engine/sim/rules.hpp"
#include "engine/sim/world_state.hpp"
#include "engine/story/scripts/cue.hpp"

namespace bramble {

/// Names an entity, or the hero, for longer than an EntityId does: while the hero goes from map to map.
struct EntityRef {
    /// Null for the hero.
    GameMapRef game_map;
    int entity = Actor::no_entity;

    bool operator==(const EntityRef&) const = default;
};

/// The maps that are in play: the hero's, and those that a world puts round it.
class LiveMaps {
public:
    /// Makes `map` the hero's. Those that were in play go on as they are if `keep`. If it throws Error, nothing has
    /// changed.
    void lay_out(const Rules& rules, const WorldState& state, const Path& map, bool keep);
    /// Moves the hero's feet, with no way between the two places to draw.
    void put_hero(IVec2 position);

    /// The hero's first.
    std::span<LiveMap> all() { return live_maps_; }
    std::span<const LiveMap> all() const { return live_maps_; }
    LiveMap& own() { return live_maps_.front(); }
    const LiveMap& own() const { return live_maps_.front(); }
    /// The box round them all, in subpixels of the hero's.
    IRect bounds() const;

    Actor& hero() { return own().actors[LiveMap::hero]; }
    const Actor& hero() const { return own().actors[LiveMap::hero]; }
    const SpriteRef& hero_sprite() const { return hero_sprite_; }
    Surroundings round_hero(Crowd crowd = Crowd::All) const {
        return {live_maps_, edges_, motions_, LiveMap::hero, crowd};
    }

    /// For the hero or an actor.
    int actor_index(EntityId id) const {
        return id.entity == Actor::no_entity ? LiveMap::hero : live_maps_[id.live_map].actor_of(id.entity);
    }
    Actor& actor(EntityId id) { return live_maps_[id.live_map].actors[actor_index(id)]; }

    // These give nothing for what is not in play. The hero's key is `hero_name`.
    std::optional<EntityId> find(std::string_view key) const;
    std::optional<EntityId> find(const EntityRef& ref) const;
    std::string key_of(EntityId id) const {
        return id.entity == Actor::no_entity ? std::string(hero_name) : live_maps_[id.live_map].key_of(id.entity);
    }
    EntityRef ref_to(EntityId id) const {
        return {id.entity == Actor::no_entity ? nullptr : live_maps_[id.live_map].game_map, id.entity};
    }

    /// Has entities come, go and open as the story now says.
    void follow_story(WorldState& state);
    /// Forgets the actors that have been removed, and what the state holds about them.
    void sweep(WorldState& state);
    /// Has the state forget the actors that were spawned on maps that have gone out of play.
    void forget_lost_actors(WorldState& state) const;

private:
    std::vector<LiveMap> live_maps_;
    /// What shuts the hero in.
    std::vector<IRect> edges_;
    SpriteRef hero_sprite_;
    const Motions* motions_ = nullptr;
};

} // namespace bramble
