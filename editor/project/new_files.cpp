#include "editor/project/new_files.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/project/project.hpp"
#include "editor/project/uses/rename.hpp"
#include "editor/project/uses/rewrite.hpp"
#include "engine/content/game.hpp"
#include "engine/content/record.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

/// The first of `name`, `name-2` and so on in `folder` that is free or that `will_do`.
Path numbered_path(const Path& folder, const Path& name, FunctionRef<bool(const Path&)> will_do) {
    for (int number = 1;; ++number) {
        Path path = join_path(folder, number == 1 ? name_of(name)
                                                  : fmt::format("{}-{}{}", stem_of(name), number, extension_of(name)));
        if (!stamp_of(path) || will_do(path))
            return path;
    }
}

Path place_in_trash(const Path& game_file, const Path& file) {
    const Path trash = join_path(folder_of(game_file), trash_folder_name);
    make_folders(trash);
    return numbered_path(trash, file, [](const Path&) { return false; });
}

/// A new file starts in the trash and is moved into place, so that undo is a move too.
Path stage(const Path& game_file, const Path& path, std::string_view bytes) {
    require_own(path);
    if (stamp_of(path))
        throw Error(path, "", "there is already a file of that name");
    Path staged = place_in_trash(game_file, path);
    write_file(staged, bytes);
    return staged;
}

Gid gid_after(const MapTileset& listed) {
    const bool known = listed.tileset && !listed.tileset->tiles.empty();
    return listed.first_gid + (known ? listed.tileset->tiles[listed.tileset->by_id.back()].id + 1 : 1);
}

/// A collection of pictures has no grid of its own, so it goes by the maps that use it.
bool suits_grid(const Project& project, const Tileset& tileset, IVec2 tile_size) {
    Library& library = project.library();
    if (library.file(tileset.file, FileKind::Tileset)->root.has("image"))
        return tileset.tile_size == tile_size;
    return std::ranges::any_of(project.maps_using(tileset.file),
                               [&](const Path& map) { return library.get<Map>(map)->tile_size == tile_size; });
}

/// Those of the model, with the same gids, and then the game's others that suit its grid.
List game_tilesets(const Project& project, const Map& model, const Path& map) {
    Library& library = project.library();
    List tilesets =
        rebased_tilesets(library.file(model.file, FileKind::Map)->root["tilesets"].as_list(), model.file, map);
    Gid next = model.by_gid.empty() ? 1 : gid_after(model.by_gid.back());
    for (const Path& file : project.files(Role::Tileset)) {
        const auto is_it = [&](const MapTileset& listed) { return listed.tileset && listed.tileset->file == file; };
        if (std::ranges::any_of(model.tilesets, is_it) || survey(library, project.game_file(), file)->trouble)
            continue;
        const auto tileset = library.get<Tileset>(file);
        if (!tileset->gaps.empty() || !suits_grid(project, *tileset, model.tile_size))
            continue;
        tilesets.emplace_back(Node{{"firstgid", next}, {"source", make_reference(map, file)}});
        next = gid_after({next, tileset});
    }
    return tilesets;
}

/// A terrain's tiles that differ only in their details all count as the first of them.
Gid first_variant(const Map& map, Gid gid) {
    const PlacedTile placed = map.tile(gid);
    if (!placed.tile)
        return gid;
    for (const WangSet& set : placed.tileset->wang_sets)
        if (const auto own = std::ranges::find(set.tiles, placed.tile->id, &WangTile::tile); own != set.tiles.end())
            return gid - own->tile + std::ranges::find(set.tiles, own->colors, &WangTile::colors)->tile;
    return gid;
}

Gid commonest_ground(const Map& map) {
    constexpr int sample_side = 128;
    const auto ground = std::ranges::find(map.layers, LayerKind::Tiles, &Layer::kind);
    std::map<Gid, int> counts{{0, 0}};
    if (ground != map.layers.end())
        for_each_cell(map.cells.intersection(IRect::at(map.cells.position(), IVec2(sample_side))),
                      [&](IVec2 cell) { ++counts[ground->cells.at(cell)]; });
    std::map<Gid, int> looks;
    for (const auto& [gid, count] : counts)
        looks[first_variant(map, gid)] += count;
    return std::ranges::max_element(looks, {}, [](const auto& count) { return count.second; })->first;
}

/// Throws Error unless the file is what its name says.
std::string_view folder_for_media(Library& library, const Path& file) {
    constexpr std::uint64_t longest_effect_bytes = 200'000;
    switch (role_of(library, file)) {
    case Role::Picture:
        decode_image(read_file(file), file);
        return "pictures";
    case Role::Sound:
        return stamp_of(file).value_or(FileStamp{}).size > longest_effect_bytes ? "music" : "sounds";
    case Role::Font:
        return "fonts";
    default:
        throw Error(file, "", "it is no picture, sound or font that Bramble can use");
    }
}

} // namespace

void require_own(const Path& file) {
    if (is_borrowed(file))
        throw Error(file, "", "it is part of Bramble as installed; make a copy of the game, and change that");
}

Path path_for_name(const Path& game_file, const Path& folder, std::string_view typed, std::string_view ending) {
    const std::string name(trimmed(typed));
    const auto is_unsafe = [](unsigned char letter) {
        return letter < ' ' || std::string_view("\\:*?\"<>|").find(letter) != std::string_view::npos;
    };
    if (name.empty() || name.ends_with('/'))
        throw Error("The file needs a name");
    if (std::ranges::any_of(name, is_unsafe))
        throw Error("A file's name cannot hold \\ : * ? \" < > or |");
    Path path = join_path(folder, extension_of(name) == ending ? name : name + std::string(ending));
    const Path home = folder_of(game_file);
    if (!is_inside(home, path) || path.find("/.", home.size()) != Path::npos)
        throw Error("The file must be inside the game's folder, and its name cannot start with a dot");
    if (name_of(path) == game_file_name || stamp_of(path))
        throw Error(fmt::format("The name {} is taken", relative_path(home, path)));
    return path;
}

const Document& add_document(Transaction& transaction, const Path& game_file, const File& file) {
    const Path staged = stage(game_file, file.path, format_file(file));
    const Document& document = transaction.workspace().open(staged, file.kind);
    transaction.move_on_disk(staged, file.path);
    return document;
}

Path add_copy(Transaction& transaction, const Path& game_file, const Path& original, const Path& folder) {
    if (is_inside(folder_of(game_file), original) && !is_trashed(original))
        return original;
    const std::string bytes = read_file(original);
    Path copy =
        numbered_path(folder, original, [&](const Path& path) { return is_file(path) && read_file(path) == bytes; });
    if (!stamp_of(copy))
        transaction.move_on_disk(stage(game_file, copy, bytes), copy);
    return copy;
}

void commit_moves(Editor& editor, Transaction& transaction) {
    transaction.commit();
    const UndoStep* const step = editor.workspace.history().next(editor.workspace.active, Direction::Undo);
    if (step && !editor.workspace.busy())
        save_moved(editor, *step);
}

const Document& new_script(Editor& editor, const Path& path, bool in_front) {
    Transaction transaction(editor.workspace, "New script");
    const Document& script =
        add_document(transaction, project_of(editor, path).game_file(),
                     {path, FileKind::Data, {{"format", script_format.number()}, {"steps", List()}}});
    if (in_front)
        activate(editor, script.id());
    commit_moves(editor, transaction);
    return script;
}

const Document& new_game_map(Editor& editor, const Path& path, const Path& model, IVec2 size, bool filled) {
    const Project project = project_of(editor, path);
    const MapRef compiled = project.library().get<Map>(model);
    Node root = blank_map(editor.workspace, path, {size, compiled->tile_size, false, false});
    root.set("tilesets", game_tilesets(project, *compiled, path));
    if (const Gid ground = filled ? commonest_ground(*compiled) : 0; ground != 0) {
        TileGrid& cells = *root.find("layers")->list()->front().node()->find("data")->grid();
        const std::vector<Gid> row(size.x, ground);
        for (int y = 0; y < size.y; ++y)
            cells.write_row({0, y}, row);
    }
    Transaction transaction(editor.workspace, "New map");
    const Document& map = add_document(transaction, project.game_file(), {path, FileKind::Map, std::move(root)});
    activate(editor, map.id());
    commit_moves(editor, transaction);
    return map;
}

Path bring_in(Editor& editor, const Path& game_file, const Path& original) {
    const Path folder = join_path(folder_of(game_file), folder_for_media(editor.workspace.library(), original));
    Transaction transaction(editor.workspace, "Bring in " + name_of(original));
    const bool is_there = is_inside(folder_of(game_file), original);
    Path copy = add_copy(transaction, game_file, original, folder);
    commit_moves(editor, transaction);
    editor.status = (is_there ? "It is already in the game, as " : "Copied to ") + make_reference(game_file, copy);
    return copy;
}

void delete_file(Editor& editor, const Path& game_file, const Path& file) {
    require_own(file);
    if (file == game_file)
        throw Error(file, "", "a game cannot do without it");
    Transaction transaction(editor.workspace, "Delete " + name_of(file));
    if (role_of(editor.workspace.library(), file) == Role::Map)
        note_renaming(transaction, game_file, {Renaming::map, make_reference(game_file, file)});
    transaction.move_at_commit(file, place_in_trash(game_file, file), {});
    // Its tab goes first, so that the step is in the history of one that stays.
    tidy_view(editor);
    commit_moves(editor, transaction);
    editor.status = fmt::format("Moved {} to the game's {} folder", name_of(file), trash_folder_name);
}

void add_row(Editor& editor, const Path& game_file, std::string_view table, const std::string& id) {
    check_new_name(project_of(editor, game_file), {.kind = FieldKind::Row, .table = table}, id);
    const Document& game = editor.workspace.open(game_file, FileKind::Data);
    std::string name = id;
    std::ranges::replace(name, '_', ' ');
    if (name[0] >= 'a' && name[0] <= 'z')
        name[0] += 'A' - 'a';
    Transaction transaction(editor.workspace, fmt::format("Add {}", table_for(table).noun));
    transaction.set(transaction.child(game.root_ref(), table), id, Node{{"name", name}});
    transaction.commit();
}

} // namespace bramble::editor
