#pragma once

#include "engine/content/maps/map.hpp"
#include "engine/content/sprite.hpp"
#include "engine/core/function_ref.hpp"
#include "engine/story/objects/hook_builder.hpp"

#include <algorithm>

namespace bramble {

/// A sprite, and where it stands on its map.
struct Look {
    /// Null if the object is drawn as its own tile, or not at all.
    SpriteRef sprite;
    /// Built-in sprites grow with the map's tiles.
    float scale = 1;
    /// Where its anchor goes, in subpixels.
    IVec2 position{};
    Facing facing = Facing::Down;
    std::string state;
};

/// What an actor starts with. Lengths are in subpixels.
struct ActorPlan {
    IVec2 feet{};
    std::string motion;
    /// For one tick.
    int speed = 0;
    /// 0 is no limit.
    int range = 0;
    std::vector<IVec2> route;
    bool route_loops = false;
    /// Where its motion may take it. `Near` is within `range` of its place.
    enum Ground { Still, Route, Near, Anywhere } ground = Still;
};

/// A map's object of one of Bramble's types, as play uses it. It never changes: the Story says whether it is there.
struct Entity {
    const ObjectType* type = nullptr;
    /// Where its MapObject is.
    int layer = 0;
    int object = 0;
    std::string name;
    /// Names it in a Story and in saves: its map's path and its id.
    std::string key;
    /// For an actor or a spawn, `look.position` is the centre of the feet.
    Look look;
    bool visible = true;
    bool blocking = false;
    Condition when;
    /// What anything but an actor occupies, in subpixels, and the box round that.
    std::vector<IRect> boxes;
    IRect bounds;
    /// The tile that it shows once done, or -1.
    int open_tile = -1;
    ActorPlan actor;
    Hooks hooks;
    /// Set in place of `layer`, `object` and `key` if no map holds it.
    std::shared_ptr<const Archetype> archetype;

    /// Null where nothing happens.
    const ScriptRef& on(Cause cause) const { return hooks[static_cast<std::size_t>(cause)]; }
    bool has_hooks() const { return hooks != Hooks{}; }
    bool is_actor() const { return type->body == Body::Actor; }
    /// What the story can take away, such as a door, is no wall.
    bool always_blocks() const { return blocking && when.terms.empty() && type->when_done == WhenDone::Stays; }
    bool is_spawn() const { return type->body == Body::Marker; }
};

/// What the story has made of an entity.
struct EntityState {
    bool there : 1 = false;
    bool blocks : 1 = false;
    bool done : 1 = false;

    /// Whether its hooks run.
    bool answers() const { return there && !done; }
};

/// Takes what goes off next out of a queue, which is in the order that entities were come to.
template <class Entry, class EntityOf>
Entry take_next(std::vector<Entry>& queue, const EntityOf& entity_of) {
    const auto next =
        std::ranges::min_element(queue, {}, [&](const Entry& one) { return entity_of(one).type->leads_away; });
    Entry entry = std::move(*next);
    queue.erase(next);
    return entry;
}

/// `key` is the entity's own, or that of an actor that was spawned from it.
EntityState state_of(const Entity& entity, const Story& story, std::string_view key);
inline EntityState state_of(const Entity& entity, const Story& story) {
    return state_of(entity, story, entity.key);
}

/// A key is its map's name, `#` and more.
inline std::string_view map_of_key(std::string_view key) {
    return key.substr(0, key.rfind('#'));
}

/// The size of an actor's feet in subpixels. `sprite` may be null.
IVec2 feet_size(const Sprite* sprite, IVec2 tile_size);

/// Subpixels a tick.
int speed_of(double tiles_a_second, IVec2 tile_size);

/// How much a sprite is enlarged on a map with these tiles.
float scale_of(const Sprite& sprite, IVec2 tile_size);

} // namespace bramble
