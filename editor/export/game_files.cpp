#include "editor/export/game_files.hpp"

#include "editor/export/papers.hpp"
#include "editor/project/uses/uses.hpp"
#include "engine/check/files/inventory.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/game_content.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// What the start map leads to. The Library has seen every file that loading it read or looked for.
std::set<Path> story_files(Library& library, const Game& game) {
    GameContent content(library, game.file, standard_registry());
    const Reachable reachable = gather_reachable(content, game.start_map);
    if (!reachable.failures.empty())
        throw Error(reachable.failures.front());
    // Finding a map's neighbours loads maps that turn out to be none.
    for (const Path& world : world_files(game))
        library.forget(world);

    std::set<Path> files;
    for (const GameMapRef& game_map : reachable.game_maps) {
        require_files(*game_map->map);
        files.merge(library.sources_of(game_map->map->file));
    }
    for (const ScriptRef& script : reachable.scripts)
        files.merge(library.sources_of(script->file));
    std::ranges::copy(checker::worlds_in_play(content, reachable), std::inserter(files, files.end()));
    return files;
}

/// Works out what the files must say in their new folder.
class Repacker {
public:
    Repacker(Library& library, const Path& game_file, const std::set<Path>& files)
        : library_(library), game_file_(game_file), files_(files) {}

    Packed pack(const Path& path) const {
        Packed packed{packed_name(game_file_, path), path};
        const Role role = role_of(library_, path);
        if (const std::optional<FileKind> kind = file_kind_for(role)) {
            File file = load_file(path, *kind);
            bool changed = role == Role::World && drop_absent_maps(file);
            changed |= path == game_file_ && pin_names(file);
            changed |= path == game_file_ && mend_credits(file);
            changed |= path == game_file_ && redirect_renames(file);
            changed |= drop_export_target(file);
            if (redirect(file) || changed)
                return {packed.name, {}, format_file(file)};
        }
        return packed;
    }

private:
    /// Under a root that no reference can be meant for.
    Path moved(const Path& path) const { return join_path("/(exported)/game", packed_name(game_file_, path)); }

    /// Whether a path, as `holder` writes it, names any folder but the game's own. One from Windows has a drive.
    bool tells_of_folders(const Path& holder, std::string_view written) const {
        const auto leaves = [&](const Path& game, const Path& from) {
            return !is_inside(folder_of(game), resolve_reference(from, written));
        };
        return !written.empty() &&
               (written.find(':') == 1 || leaves(game_file_, holder) || leaves(moved(game_file_), moved(holder)));
    }

    bool drop_absent_maps(File& world) const {
        Value* const maps = world.root.find("maps");
        const auto is_absent = [&](const Value& entry) {
            return !files_.contains(resolve_reference(world.path, entry["fileName"].as_string()));
        };
        return maps && maps->list() && std::erase_if(*maps->list(), is_absent) > 0;
    }

    /// Without a title, the game would be named after the new folder. Without an id, a new title would lose its saves.
    bool pin_names(File& game) const {
        const Node before = game.root;
        game.root.set("title", library_.get<Game>(game_file_)->title);
        game.root.set("id", library_.get<Game>(game_file_)->id);
        return game.root != before;
    }

    /// Players' saves know files outside the game by the names that they are packed under.
    bool redirect_renames(File& game) const {
        std::vector<Renaming> lines = renamings_in(game.root["renamed"].as_list());
        List packed;
        for (Renaming& line : lines) {
            for (std::string* const name : {&line.from, &line.to})
                if ((line.kind == Renaming::map || line.kind == Renaming::sound) && !name->empty())
                    *name = packed_name(game_file_, resolve_reference(game_file_, *name));
            packed.emplace_back(renaming_to_node(line));
        }
        if (packed == game.root["renamed"].as_list())
            return false;
        game.root.set("renamed", std::move(packed));
        return true;
    }

    static bool mend_credits(File& game) {
        const std::string credits = own_credits(game.root["credits"].as_string());
        if (credits == game.root["credits"].as_string())
            return false;
        game.root.set("credits", credits);
        return true;
    }

    /// Tiled notes where the map was last exported to.
    bool drop_export_target(File& file) const {
        if (!tells_of_folders(file.path, file.root["editorsettings"]["export"]["target"].as_string()))
            return false;
        file.root.find("editorsettings")->node()->erase("export");
        return true;
    }

    bool redirect(File& file) const {
        std::vector<std::function<void()>> changes;
        for_each_use(library_, game_file_, file, [&](const Use& use, const Node& holder, std::string_view key) {
            if (!use.names_file())
                return;
            const bool inherited = use.spelling == Spelling::Inherited;
            const std::string_view written = trimmed(holder[key].as_string());
            const bool is_packed = files_.contains(use.name);
            if (is_packed ? !inherited && resolve_reference(moved(file.path), written) == moved(use.name)
                          : inherited || !tells_of_folders(file.path, written))
                return;
            // The holder is part of `file`. An object gets a property of its own in place of an inherited one.
            changes.emplace_back([&node = const_cast<Node&>(holder), key = std::string(key), inherited,
                                  text = is_packed ? make_reference(moved(file.path), moved(use.name)) : ""] {
                if (inherited)
                    add_file_property(node, key, text);
                else
                    node.set(key, text);
            });
        });
        for (const auto& change : changes)
            change();
        return !changes.empty();
    }

    static void add_file_property(Node& object, const std::string& name, const std::string& path) {
        Value* const found = object.find("properties");
        Value& properties = found && !found->is_null() ? *found : object.set("properties", List());
        if (properties.list())
            properties.list()->emplace_back(Node{{"name", name}, {"type", "file"}, {"value", path}});
        else if (properties.node())
            properties.node()->set(name, path);
    }

    Library& library_;
    const Path& game_file_;
    const std::set<Path>& files_;
};

} // namespace

std::set<Path> files_in_play(Library& library, const Path& game_file) {
    std::set<Path> files = story_files(library, *library.get<Game>(game_file));
    files.insert(game_file);
    for (const auto named = survey(library, game_file, game_file); const Use& use : named->uses) {
        if (use.names_file())
            files.insert(use.name);
        if (use.kind == FieldKind::SpriteFile)
            files.merge(library.sources_of(library.get<Sprite>(use.name)->file));
    }
    std::erase_if(files, is_builtin);
    for (const Path& file : files)
        if (!library.exists(file))
            throw Error(file, "", "the game needs this file, which is missing");
    return files;
}

std::string packed_name(const Path& game_file, const Path& file) {
    std::string name = make_reference(game_file, file);
    if (!name.starts_with("../"))
        return name;
    // The number tells folders apart without giving away the author's.
    return fmt::format("outside/{:08x}/{}", hash_of(folder_of(name)) >> 32, name_of(file));
}

std::vector<Packed> pack_game(Library& library, const Path& game_file, const std::set<Path>& files) {
    const Repacker mover(library, game_file, files);
    std::vector<Packed> packed(files.size());
    std::ranges::transform(files, packed.begin(), [&](const Path& file) { return mover.pack(file); });
    return packed;
}

} // namespace bramble::editor
