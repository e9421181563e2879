#include "editor/commands/story/warps.hpp"

#include "editor/commands/files/files.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/story/named_objects.hpp"
#include "engine/collision/subpixels.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/story.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// Tells where the hero can stand on a map, at the story's start.
class Ground {
public:
    Ground(Editor& editor, DocumentId map) {
        Library& library = editor.workspace.library();
        const Path& path = editor.workspace.find(map)->path();
        const Path game = game_file_above(library, path);
        game_map_ = GameContent(library, game.empty() ? path : game, standard_registry()).game_map(path);
        states_ = game_map_->states({});
        feet_ = feet_size(nullptr, game_map_->map->tile_size);
        for (const Entity& entity : game_map_->entities)
            lasting_.push_back(
                {.blocks = entity.blocking && entity.when.terms.empty() && entity.type->when_done == WhenDone::Stays});
    }

    bool is_free(IVec2 cell) const { return has_room(cell, states_); }
    /// Once the story has opened its doors.
    bool becomes_free(IVec2 cell) const { return has_room(cell, lasting_); }

    /// A warp acts as soon as the feet are over its edge, so a sliver of room is enough, as on a house's doorstep.
    bool can_enter(const IRect& cells) const {
        const IRect area = IRect::at(cells.position() * game_map_->tile, cells.size() * game_map_->tile);
        const IVec2 first = area.position() - feet_ + 1;
        const IVec2 last = area.position() + area.size() - 1;
        for (const int axis : {0, 1})
            for (IVec2 corner : {first, last})
                for (corner[axis] = first[axis]; corner[axis] <= last[axis]; corner[axis] += subpixels)
                    if (has_room(IRect::at(corner, feet_), lasting_))
                        return true;
        return becomes_free(cells.centre());
    }

private:
    bool has_room(const IRect& feet, std::span<const EntityState> states) const {
        bool free = game_map_->bounds.contains(feet);
        game_map_->for_each_obstacle(feet, states,
                                     [&](const FixedBox& box) { free = free && !box.area.overlaps(feet); });
        return free;
    }

    bool has_room(IVec2 cell, std::span<const EntityState> states) const {
        return has_room(box_around(cell * game_map_->tile + game_map_->tile / 2, feet_), states);
    }

    GameMapRef game_map_;
    IVec2 feet_{};
    std::vector<EntityState> states_;
    /// Only what no story takes away blocks.
    std::vector<EntityState> lasting_;
};

struct Arrival {
    IVec2 cell{};
    /// Without one, the hero keeps theirs.
    std::optional<Facing> facing;
};

/// The cell just outside the middle of one side.
IVec2 cell_beyond(const IRect& cells, IVec2 way) {
    const auto along = [](int step, int first, int size) {
        return step < 0 ? first - 1 : step > 0 ? first + size : first + size / 2;
    };
    return {along(way.x, cells.x, cells.width), along(way.y, cells.y, cells.height)};
}

/// On open ground there is no telling which way the hero is walking, and beside the warp they might walk straight back.
Arrival arrival_by(const Ground& ground, const IRect& warp) {
    for (const Facing facing : {Facing::Down, Facing::Up, Facing::Left, Facing::Right}) {
        const IVec2 way = direction_of(facing);
        if (ground.is_free(cell_beyond(warp, way)) && !ground.is_free(cell_beyond(warp, -way)))
            return {cell_beyond(warp, way), facing};
    }
    return {warp.centre()};
}

void add_way(Editor& editor, Transaction& transaction, const WarpEnd& from, DocumentId to, const Arrival& arrival) {
    const MapRef here = editor.workspace.compiled_map(from.map);
    const MapRef there = editor.workspace.compiled_map(to);
    const std::string name =
        free_object_name(*there, from.map == to ? "arrival" : "from_" + std::string(trimmed(stem_of(here->file))));
    const Vec2 feet = (Vec2(arrival.cell) + 0.5F) * Vec2(there->tile_size);
    const NodeRef spawn = add_object(editor, transaction, to, "spawn", {ShapeKind::Point, feet}, name);
    if (arrival.facing)
        put_property(transaction, spawn, {"facing", "string", name_of(*arrival.facing)});

    const Shape area{ShapeKind::Rectangle, Vec2(from.cells.position() * here->tile_size),
                     Vec2(from.cells.size() * here->tile_size)};
    const NodeRef warp = add_object(editor, transaction, from.map, "warp", area);
    if (from.map != to)
        put_property(transaction, warp, {"map", "file", make_reference(here->file, there->file)});
    put_property(transaction, warp, {"to", "string", name});
}

} // namespace

void make_warp(Editor& editor, const WarpEnd& from, const WarpEnd& to, bool way_back) {
    for (const WarpEnd& end : {from, to}) {
        const Document* const map = editor.workspace.find(end.map);
        if (!map)
            throw Error("The map that the warp starts on has been closed");
        if (map->untitled() && from.map != to.map)
            throw Error(fmt::format("Save {} first: a warp finds its map by the file's name", map->title()));
    }
    const Ground start(editor, from.map);
    const Ground end(editor, to.map);
    const bool arrives_on_it = !way_back && end.is_free(to.cells.centre());
    const Arrival arrival = arrives_on_it ? Arrival{to.cells.centre()} : arrival_by(end, to.cells);
    Transaction transaction(editor.workspace, "Make warp");
    add_way(editor, transaction, from, to.map, arrival);
    if (way_back)
        add_way(editor, transaction, to, from.map, arrival_by(start, from.cells));
    transaction.commit();

    editor.status = way_back ? "Made a warp, and the way back" : "Made a one-way warp";
    const bool starts_free = start.can_enter(from.cells);
    if (!starts_free || !(way_back ? end.can_enter(to.cells) : end.becomes_free(arrival.cell)))
        editor.status += fmt::format(", but something blocks its end on {}. Ctrl+K shows what",
                                     editor.workspace.find(starts_free ? to.map : from.map)->title());
}

Destination destination_of(const Map& compiled, const MapObject& warp) {
    const std::string_view map = trimmed(property(warp.properties, "map").as_string());
    const Value& to = property(warp.properties, "to");
    return {map.empty() ? compiled.file : resolve_reference(compiled.file, map),
            to.is_number() ? format_json(to) : std::string(trimmed(to.as_string()))};
}

void follow_warp(Editor& editor, const MapObject& warp) {
    const Destination destination = destination_of(*editor.compiled_map(), warp);
    const float zoom = editor.view().zoom;
    open_map(editor, destination.map);
    const MapRef map = editor.compiled_map();
    const MapObject* const spawn = object_named(*map, destination.spawn, "spawn").object;
    if (!spawn) {
        editor.status = fmt::format("{} has no spawn called \"{}\"", name_of(destination.map), destination.spawn);
        return;
    }
    select_objects(editor, {spawn->node});
    MapView& view = editor.view();
    view.centre = spawn->bounds.centre();
    view.zoom = view.zoom > 0 ? view.zoom : zoom;
}

} // namespace bramble::editor
