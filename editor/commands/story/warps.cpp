#include "editor/commands/story/warps.hpp"

#include "editor/commands/files.hpp"
#include "editor/commands/properties.hpp"
#include "editor/commands/story/named_objects.hpp"
#include "engine/core/text.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/story.hpp"
#include "engine/story/units.hpp"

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
        stage_ = GameContent(library, game.empty() ? path : game).stage(path);
        states_ = stage_->states({});
    }

    bool is_free(IVec2 cell) const {
        const IRect feet =
            box_around(cell * stage_->tile + stage_->tile / 2, feet_size(nullptr, stage_->level->tile_size));
        bool free = stage_->bounds.contains(feet);
        stage_->for_each_obstacle(feet, states_, [&](const FixedBox& box) { free = free && !box.area.overlaps(feet); });
        return free;
    }

    bool has_free_cell(const IRect& cells) const {
        bool any = false;
        for_each_cell(cells, [&](IVec2 cell) { any = any || is_free(cell); });
        return any;
    }

private:
    StageRef stage_;
    std::vector<ThingState> states_;
};

struct Arrival {
    IVec2 cell{};
    Facing facing = Facing::Down;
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
    const LevelRef here = editor.workspace.level(from.map);
    const LevelRef there = editor.workspace.level(to);
    const std::string name =
        free_object_name(*there, from.map == to ? "arrival" : "from_" + std::string(trimmed(stem_of(here->file))));
    const Vec2 feet = (Vec2(arrival.cell) + 0.5F) * Vec2(there->tile_size);
    const NodeRef spawn = add_object(editor, transaction, to, "spawn", {ShapeKind::Point, feet}, name);
    if (arrival.facing != Facing::Down)
        put_property(transaction, spawn, {"facing", "string", name_of(arrival.facing)});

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
    Transaction transaction(editor.workspace, "Make warp");
    add_way(editor, transaction, from, to.map, way_back ? arrival_by(end, to.cells) : Arrival{to.cells.centre()});
    if (way_back)
        add_way(editor, transaction, to, from.map, arrival_by(start, from.cells));
    transaction.commit();

    editor.status = way_back ? "Made a warp, and the way back" : "Made a one-way warp";
    if (const bool starts_free = start.has_free_cell(from.cells); !starts_free || !end.has_free_cell(to.cells))
        editor.status += fmt::format(", but something blocks its end on {}. Ctrl+K shows what",
                                     editor.workspace.find(starts_free ? to.map : from.map)->title());
}

Destination destination_of(const Level& level, const LevelObject& warp) {
    const std::string_view map = trimmed(property(warp.properties, "map").as_string());
    const Value& to = property(warp.properties, "to");
    return {map.empty() ? level.file : resolve_reference(level.file, map),
            to.is_number() ? format_json(to) : std::string(trimmed(to.as_string()))};
}

void follow_warp(Editor& editor, const LevelObject& warp) {
    const Destination destination = destination_of(*editor.level(), warp);
    const float zoom = editor.view().zoom;
    open_map(editor, destination.map);
    const LevelRef level = editor.level();
    const LevelObject* const spawn = object_named(*level, destination.spawn, "spawn").object;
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
