#pragma once

#include "engine/content/game.hpp"
#include "engine/content/library.hpp"
#include "engine/content/maps/map_world.hpp"
#include "engine/story/maps/game_map.hpp"

namespace bramble {

/// One game's files as play uses them, each made when it is first asked for and again after the Library forgets
/// what it came from. It belongs to the Library's thread.
class GameContent {
public:
    /// `game_file` is a `game.json` or a lone map.
    GameContent(Library& library, Path game_file, std::shared_ptr<const Registry> registry);

    Library& library() const { return *library_; }
    const Path& game_file() const { return game_file_; }
    const std::shared_ptr<const Registry>& registry() const { return registry_; }
    /// Null if there is no such type.
    const ObjectType* object_type(std::string_view name) const {
        return find_object_type(registry_->object_types, name);
    }

    // These throw Error if the file as a whole is bad, and keep lesser faults in `problems`.
    GameRef game() const;
    GameMapRef game_map(const Path& map);
    ScriptRef script(const Path& path);

    /// Throws at a lesser fault too.
    ScriptRef sound_script(const Path& path);
    /// What all the actors that are spawned from `archetype` on a map share. It throws at a lesser fault too.
    std::shared_ptr<const Entity> entity_from(const Archetype& archetype, const Path& map);
    /// Null if it is gone or faulty.
    ScriptRef script_at(const ScriptAddress& address);

    /// The maps that a world puts round `map`.
    std::shared_ptr<const std::vector<Neighbour>> neighbours(const Path& map);

    /// What is wrong with a value of the right kind that names a file, an item or a condition.
    std::optional<Problem> vet(const Field& field, const Value& value, const Path& holder,
                               const std::string& place) const;

private:
    Library* library_;
    Path game_file_;
    std::shared_ptr<const Registry> registry_;
    /// Each map's last GameMap, from which the next is made cheaply.
    std::map<Path, GameMapRef> last_game_maps_;
    std::vector<Path> worlds_;
    /// The Library's revision when `worlds_` was looked for.
    std::optional<std::uint64_t> worlds_revision_;
};

/// Everything that play can come to from a map, by warps, calls and worlds.
struct Reachable {
    std::vector<GameMapRef> game_maps;
    std::vector<ScriptRef> scripts;
    /// Files that could not be loaded at all.
    std::vector<Error> failures;
};

Reachable gather_reachable(GameContent& content, const Path& first_map);

/// Loads all that play can come to, so that it never waits for a file or meets a bad one. Throws Error at the first
/// fault, but gives back those that a lone map is played in spite of, as its objects may be another game's.
/// If `forgiving`, so is any game: a faulty object does nothing, and a faulty script stops the game only when it runs.
std::vector<Error> load_for_play(GameContent& content, const Path& first_map, bool forgiving = false);

} // namespace bramble
