#pragma once

#include "engine/content/level.hpp"
#include "engine/content/sprite.hpp"
#include "engine/core/function_ref.hpp"
#include "engine/story/object_type.hpp"
#include "engine/story/script.hpp"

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
};

/// A map's object of one of Bramble's types, as play uses it. It never changes: the Story says whether it is there.
struct Thing {
    const ObjectType* type = nullptr;
    /// Where its LevelObject is.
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
    /// Null where nothing happens.
    ScriptRef on_confirm;
    ScriptRef on_enter;

    bool is_actor() const { return type->body == Body::Actor; }
    /// A hero who arrives on it does not set it off, and it goes off after all else that the hero has walked into.
    bool waits_to_be_left() const { return type->name == "warp"; }
    /// What the story can take away, such as a door, is no wall.
    bool always_blocks() const { return blocking && when.terms.empty() && type->when_done == WhenDone::Stays; }
    bool is_spawn() const { return type->body == Body::Marker; }
};

/// What the story has made of a thing.
struct ThingState {
    bool there : 1 = false;
    bool blocks : 1 = false;
    bool done : 1 = false;

    /// Whether its hooks run.
    bool answers() const { return there && !done; }
};

/// Takes the thing that goes off next out of `entered`, which are in the order that they were come to.
int take_next_entered(std::vector<int>& entered, FunctionRef<const Thing&(int)> thing_at);

ThingState state_of(const Thing& thing, const Story& story);

/// The size of an actor's feet in subpixels. `sprite` may be null.
IVec2 feet_size(const Sprite* sprite, IVec2 tile_size);

/// Subpixels a tick.
int speed_of(double tiles_a_second, IVec2 tile_size);

/// How much a sprite is enlarged on a map with these tiles.
float scale_of(const Sprite& sprite, IVec2 tile_size);

} // namespace bramble
