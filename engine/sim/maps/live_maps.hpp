#pragma once

#include "engine/sim/actors/surroundings.hpp"
#include "engine/sim/maps/reach.hpp"
#include "engine/sim/rules.hpp"
#include "engine/sim/world_state.hpp"
#include "engine/story/scripts/cue.hpp"

namespace bramble {

/// Names a thing, or the hero, for longer than a ThingId does: while the hero goes from map to map.
struct ThingRef {
    /// Null for the hero.
    StageRef stage;
    int thing = Actor::no_thing;

    bool operator==(const ThingRef&) const = default;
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
    std::span<Place> all() { return places_; }
    std::span<const Place> all() const { return places_; }
    Place& own() { return places_.front(); }
    const Place& own() const { return places_.front(); }
    /// The box round them all, in subpixels of the hero's.
    IRect bounds() const;

    Actor& hero() { return own().actors[Place::hero]; }
    const Actor& hero() const { return own().actors[Place::hero]; }
    const SpriteRef& hero_sprite() const { return hero_sprite_; }
    Surroundings round_hero(Crowd crowd = Crowd::All) const { return {places_, edges_, motions_, Place::hero, crowd}; }

    /// For the hero or an actor.
    int actor_index(ThingId id) const {
        return id.thing == Actor::no_thing ? Place::hero : places_[id.place].actor_of(id.thing);
    }
    Actor& actor(ThingId id) { return places_[id.place].actors[actor_index(id)]; }

    // These give nothing for what is not in play. The hero's key is `hero_name`.
    std::optional<ThingId> find(std::string_view key) const;
    std::optional<ThingId> find(const ThingRef& ref) const;
    std::string key_of(ThingId id) const {
        return id.thing == Actor::no_thing ? std::string(hero_name) : places_[id.place].key_of(id.thing);
    }
    ThingRef ref_to(ThingId id) const {
        return {id.thing == Actor::no_thing ? nullptr : places_[id.place].stage, id.thing};
    }

    /// Has things come, go and open as the story now says.
    void follow_story(WorldState& state);
    /// Forgets the actors that have been removed, and what the state holds about them.
    void sweep(WorldState& state);

private:
    std::vector<Place> places_;
    /// What shuts the hero in.
    std::vector<IRect> edges_;
    SpriteRef hero_sprite_;
    const Motions* motions_ = nullptr;
};

} // namespace bramble
