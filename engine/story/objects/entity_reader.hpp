#pragma once

#include "engine/content/game.hpp"
#include "engine/story/objects/entity.hpp"

#include <set>

namespace bramble {

/// Turns a map's objects into entities, and notes what is wrong with them.
class EntityReader {
public:
    EntityReader(GameContent& content, const Map& map, std::vector<Problem>& problems);

    /// Nothing if the object is not Bramble's, or lacks what its type needs.
    std::optional<Entity> read(int layer, int index);
    /// An actor that stands at 0,0. Throws Error if its type is no actor's, or a property is wrong.
    Entity read(const Archetype& archetype);

    /// How one object looks in play, for the editor, which cannot wait for all of a map's to be read.
    Look look_of(const MapObject& object);

    /// Those of `properties` that are among `fields` and are sound, with their paths made whole. Tiled's users
    /// often leave a number or a yes as a string, so those are read as meant.
    Node read_properties(const Properties& properties, Fields fields, const MapObject* object);

private:
    void note(Problem problem, const MapObject* object);
    bool has_what_it_needs(const ObjectType& type, const Node& properties, const MapObject& object);
    Look look_of(const ObjectType& type, const Node& properties, const MapObject& object);
    SpriteRef sprite_of(const ObjectType& type, const Node& properties, const MapObject& object);
    Entity make_entity(Entity entity, const Node& properties, const MapObject& object);
    ActorPlan plan_of(const ObjectType& type, const Node& properties, const Look& look, const MapObject& object);
    void read_route(const MapObject& object, ActorPlan& plan);
    std::string key_of(int layer, int index, const MapObject& object);

    GameContent& content_;
    GameRef game_;
    const Map& map_;
    std::string map_name_;
    std::vector<Problem>& problems_;
    std::set<int> ids_;
    std::map<Path, SpriteRef> sprites_;
    /// By name and by `#id`. Filled when the first route is looked for.
    std::map<std::string, std::pair<const Layer*, const MapObject*>> routes_;
};

/// `npc "Mara" (object 12)`.
std::string place_of(const MapObject& object);

/// Where an actor or a spawn that is `object` has the centre of its feet, in subpixels.
IVec2 foothold_of(const MapObject& object);

} // namespace bramble
