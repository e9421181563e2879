#include "editor/project/renumber.hpp"

#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/sheets.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/project/sheet_users.hpp"
#include "engine/content/tilesets/width_change.hpp"
#include "engine/tiled/codec/parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

auto resized(const Path& picture) {
    return [&picture](const Tileset& tileset) { return tileset.width_change && tileset.picture == picture; };
}

/// A tileset's node, in its own file or in a map, with the tileset as it was before any edit.
struct OpenSheet {
    NodeRef node;
    std::shared_ptr<const Tileset> tileset;
};

std::vector<OpenSheet> open_sheets(Workspace& workspace, const SheetUsers& users,
                                   FunctionRef<bool(const Tileset&)> wanted) {
    std::vector<OpenSheet> sheets;
    sheets.reserve(users.tilesets.size());
    for (const Path& file : users.tilesets)
        sheets.push_back({workspace.open(file, FileKind::Tileset).root_ref(), workspace.library().get<Tileset>(file)});
    for (const Path& file : reported("Opening the maps", users.maps)) {
        const Document& map = workspace.open(file, FileKind::Map);
        const MapRef compiled = workspace.compiled_map(map.id());
        for (std::size_t place = 0; place < compiled->tilesets.size(); ++place)
            if (const auto& held = compiled->tilesets[place].tileset; held && held->file == file && wanted(*held))
                sheets.push_back({map.ref(map.root()["tilesets"].as_list()[place].as_node().id), held});
    }
    return sheets;
}

void renumber_own_open_tile(Transaction& transaction, NodeRef owner, const WidthChange& change) {
    if (const int id = open_tile_in(properties_of(transaction[owner])); id >= 0)
        put_open_tile(transaction, owner, change.new_id(id).value_or(-1));
}

/// Children come before what holds them, so that either may be removed.
void list_parts(const Node& node, NodeKind kind, std::vector<std::pair<NodeId, NodeKind>>& parts) {
    for_each_child(node, kind, [&](const Node& child, NodeKind child_kind) {
        list_parts(child, child_kind, parts);
        parts.emplace_back(child.id, child_kind);
    });
}

void renumber_tile_data(Transaction& transaction, NodeRef tileset, const WidthChange& change) {
    using enum NodeKind;
    modernise(transaction, tileset);
    std::vector<std::pair<NodeId, NodeKind>> parts;
    list_parts(transaction[tileset], Tileset, parts);
    for (const auto& [id, kind] : parts) {
        const NodeRef part{tileset.document, id};
        const bool is_icon = kind == Terrain || kind == WangSet || kind == WangColor;
        const std::string_view key = is_icon ? "tile" : kind == Tile ? "id" : "tileid";
        if ((!is_icon && kind != Tile && kind != Frame && kind != WangTile) || !transaction[part].has(key))
            continue;
        if (kind == Tile)
            renumber_own_open_tile(transaction, part, change);
        if (const std::optional<int> renumbered = change.new_id(transaction[part][key].as_int()); renumbered || is_icon)
            transaction.set(part, key, renumbered.value_or(-1));
        else
            transaction.remove(part);
    }
}

void restate_size(Transaction& transaction, const OpenSheet& sheet) {
    const IVec2 size = sheet.tileset->image->size;
    const WidthChange& change = *sheet.tileset->width_change;
    const Node stated{{"columns", change.new_columns},
                      {"tilecount", change.new_count},
                      {"imagewidth", size.x},
                      {"imageheight", size.y}};
    for (const auto& [key, value] : stated.members)
        if (transaction[sheet.node].has(key))
            transaction.set(sheet.node, key, value);
}

void renumber_template(Transaction& transaction, const Document& held) {
    const Value& entry = held.root()["tileset"];
    const Node& object = held.root()["object"].as_node();
    const auto tileset =
        transaction.workspace().library().get<Tileset>(resolve_reference(held.path(), entry["source"].as_string()));
    const std::int64_t gid = object["gid"].as_int64();
    const auto id = static_cast<int>((gid & ~all_flips) - entry["firstgid"].as_int64(1));
    if (gid == 0 || tileset->width_change->is_only_new(id))
        return;
    const std::optional<int> renumbered = tileset->width_change->new_id(id);
    if (!renumbered)
        throw Error(held.path(), "", "its tile's column is gone from the picture; give it another tile, or delete it");
    transaction.set(held.ref(object.id), "gid", gid + *renumbered - id);
    renumber_own_open_tile(transaction, held.ref(object.id), *tileset->width_change);
}

/// One that was painted before the change.
struct OpenMap {
    DocumentId document = 0;
    /// As it was painted.
    Map map;
};

void renumber_map(Transaction& transaction, const OpenMap& map, const Path& picture) {
    for (std::size_t place = 0; place < map.map.tilesets.size(); ++place)
        if (const auto& tileset = map.map.tilesets[place].tileset; tileset && resized(picture)(*tileset))
            renumber_tiles(transaction, map.document, place, *tileset->width_change);
    const MapRef now = transaction.workspace().compiled_map(map.document);
    for (std::size_t layer = 0; layer < now->layers.size(); ++layer)
        for (std::size_t index = 0; index < now->layers[layer].objects.size(); ++index)
            follow_open_tile(transaction, map.document, map.map.layers[layer].objects[index],
                             now->layers[layer].objects[index]);
}

Painted present_reading(const Map& map, const Path& picture) {
    const std::vector<const Tileset*> tilesets = tilesets_in_use(map);
    return reading_of(**std::ranges::find_if(tilesets, [&](const Tileset* one) { return resized(picture)(*one); }));
}

std::optional<int> width_of(Library& library, const Path& picture) {
    try {
        return load_image(library, picture)->size.x;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void state_width(Editor& editor, const Path& map, const Path& picture, int width) {
    const auto wanted = [&](const Tileset& tileset) { return !tileset.states_width && tileset.picture == picture; };
    const std::vector<OpenSheet> sheets = open_sheets(editor.workspace, users_of(editor, map, wanted), wanted);
    Transaction transaction(editor.workspace, "Note the old width of " + name_of(picture));
    for (const OpenSheet& sheet : sheets)
        transaction.set(sheet.node, "imagewidth", width);
    transaction.commit();
}

/// A map that has come to use the picture since counts by its present width, and undo or redo would scramble it.
void refuse_later_painters(Editor& editor, Transaction& transaction, const Path& picture) {
    const auto painters = [&editor, picture, near = editor.map()->path()] {
        SheetUsers users = users_of(editor, near, [&](const Tileset& tileset) { return tileset.picture == picture; });
        users.maps.merge(users.templates);
        return users.maps;
    };
    transaction.check_with([&editor, painters, known = painters()](const UndoStep& step, Direction direction) {
        for (const Path& file : painters())
            if (const Document* const open = editor.workspace.find(file);
                !known.contains(file) && !(open && step.changes(open->id())))
                throw Error(fmt::format("\"{}\" cannot be {}, because {} has come to use those tiles since.",
                                        step.label, direction == Direction::Undo ? "undone" : "redone", name_of(file)));
    });
}

} // namespace

const Tileset* resized_tileset(const Map& map) {
    const std::vector<const Tileset*> tilesets = tilesets_in_use(map);
    const auto found = std::ranges::find_if(tilesets, [](const Tileset* one) { return one->width_change.has_value(); });
    return found == tilesets.end() ? nullptr : *found;
}

Readings readings_of(Editor& editor, const Path& picture) {
    Readings readings;
    for (const Path& map : users_of(editor, editor.map()->path(), resized(picture)).maps)
        readings[map] = present_reading(*editor.workspace.library().get<Map>(map), picture);
    return readings;
}

void renumber_sheet(Editor& editor, const Path& picture, const Readings& readings) {
    Workspace& workspace = editor.workspace;
    const SheetUsers users = users_of(editor, editor.map()->path(), resized(picture));
    const std::vector<OpenSheet> sheets = open_sheets(workspace, users, resized(picture));
    std::vector<OpenMap> maps;
    for (const Path& file : reported("Reading the maps", users.maps)) {
        const Document& map = workspace.open(file, FileKind::Map);
        const Painted painted =
            readings.contains(file) ? readings.at(file) : present_reading(*workspace.compiled_map(map.id()), picture);
        if (painted == Painted::Before)
            maps.push_back({map.id(), compile_as_painted(workspace.library(), map.file(), picture, painted)});
    }

    Transaction transaction(workspace, "Renumber the tiles of " + name_of(picture));
    for (const Path& file : users.templates)
        if (!maps.empty())
            renumber_template(transaction, workspace.open(file, FileKind::Template));
    for (const OpenSheet& sheet : sheets) {
        const bool is_shared = users.tilesets.contains(sheet.tileset->file);
        if (is_shared ? !maps.empty() : std::ranges::count(maps, sheet.node.document, &OpenMap::document) > 0)
            renumber_tile_data(transaction, sheet.node, *sheet.tileset->width_change);
        restate_size(transaction, sheet);
    }
    for (const OpenMap& map : reported("Renumbering the maps", maps))
        renumber_map(transaction, map, picture);
    refuse_later_painters(editor, transaction, picture);
    transaction.commit();
    editor.status = fmt::format("Every column of {} can now be painted with", name_of(picture));
}

void WidthWatch::look(Editor& editor) {
    if (!editor.map() || editor.workspace.busy())
        return;
    const MapRef map = editor.compiled_map();
    for (const Tileset* const tileset : tilesets_in_use(*map))
        if (!tileset->states_width && tileset->image && tileset->picture != tileset->file)
            pictures_.try_emplace(tileset->picture, Seen{tileset->image->size.x, map->file});
    for (auto entry = pictures_.begin(); entry != pictures_.end(); ++entry) {
        if (width_of(editor.workspace.library(), entry->first).value_or(entry->second.width) == entry->second.width)
            continue;
        const auto [picture, seen] = *entry;
        pictures_.erase(entry);
        return state_width(editor, editor.workspace.library().exists(seen.map) ? seen.map : map->file, picture,
                           seen.width);
    }
}

} // namespace bramble::editor
