#pragma once

#include "engine/content/game.hpp"
#include "engine/story/objects/thing.hpp"

#include <set>

namespace bramble {

/// Turns a map's objects into things, and notes what is wrong with them.
class ThingReader {
public:
    ThingReader(GameContent& content, const Level& level, std::vector<Problem>& problems);

    /// Nothing if the object is not Bramble's, or lacks what its type needs.
    std::optional<Thing> read(int layer, int index);
    /// An actor that stands at 0,0. Throws Error if its type is no actor's, or a property is wrong.
    Thing read(const Archetype& archetype);

    /// How one object looks in play, for the editor, which cannot wait for all of a map's to be read.
    Look look_of(const LevelObject& object);

    /// Those of `properties` that are among `fields` and are sound, with their paths made whole. Tiled's users
    /// often leave a number or a yes as a string, so those are read as meant.
    Node read_properties(const Properties& properties, Fields fields, const LevelObject* object);

private:
    void note(Problem problem, const LevelObject* object);
    bool has_what_it_needs(const ObjectType& type, const Node& properties, const LevelObject& object);
    Look look_of(const ObjectType& type, const Node& properties, const LevelObject& object);
    SpriteRef sprite_of(const ObjectType& type, const Node& properties, const LevelObject& object);
    Thing make_thing(Thing thing, const Node& properties, const LevelObject& object);
    ActorPlan plan_of(const ObjectType& type, const Node& properties, const Look& look, const LevelObject& object);
    void read_route(const LevelObject& object, ActorPlan& plan);
    std::string key_of(int layer, int index, const LevelObject& object);

    GameContent& content_;
    GameRef game_;
    const Level& level_;
    std::string map_name_;
    std::vector<Problem>& problems_;
    std::set<int> ids_;
    std::map<Path, SpriteRef> sprites_;
    /// By name and by `#id`. Filled when the first route is looked for.
    std::map<std::string, std::pair<const Layer*, const LevelObject*>> routes_;
};

/// `npc "Mara" (object 12)`.
std::string place_of(const LevelObject& object);

/// Where an actor or a spawn that is `object` has the centre of its feet, in subpixels.
IVec2 foothold_of(const LevelObject& object);

} // namespace bramble
