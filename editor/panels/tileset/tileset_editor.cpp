#include "editor/panels/tileset/tileset_editor.hpp"

#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"
#include "engine/tiled/schema.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

void tile_form(const TilesetWork& work, const Tile& tile) {
    Shell& shell = work.shell;
    const ui::Scope own = ui::id(tile.id);
    ui::heading(fmt::format("Tile {}", tile.id));
    const auto nodes = [tileset = work.node, id = tile.id](Transaction& transaction) {
        return std::vector{tile_node(transaction, tileset, id)};
    };
    const PropertyOwners owners{tile.properties, work.tileset.file, nodes};
    std::vector<Field> known{
        {"name", FieldKind::String, "What the palettes call it."},
        {"counter", FieldKind::Bool, "The hero can talk across it, as over a shop's counter.", false}};
    show_property_form(shell, owners, known);
    show_type_field(shell, owners, tile.type);

    const Change change = [nodes](Editor& editor, const Mutation& mutation, std::uint64_t merge) {
        Transaction transaction(editor.workspace, "Change probability");
        change_member(nodes(transaction), "probability")(editor, mutation, 0);
        transaction.commit(merge);
    };
    const Value probability = without_noise(tile.probability);
    show_field(shell,
               {*find_field(fields_of(NodeKind::Tile), "probability"), probability, owners.holder, Node(), change});
    if (const ObjectType* const type = find_object_type(tile.type)) {
        show_property_form(shell, owners, type->fields);
        known.insert(known.end(), type->fields.begin(), type->fields.end());
    }
    show_custom_properties(shell, owners, known);
}

void tiles_form(const TilesetWork& work) {
    if (const Tile* const tile = work.tile())
        tile_form(work, *tile);
    if (!ui::section("Tileset"))
        return;
    const ui::Scope own = ui::named("Tileset");
    const Fields fields = fields_of(NodeKind::Tileset);
    show_form(work.shell, work.node, fields, {"name", "objectalignment"});
    if (work.tileset.columns > 0)
        show_form(work.shell, work.node, fields, {"image", "transparentcolor"});
    const PropertyOwners owners{work.tileset.properties, work.tileset.file,
                                [node = work.node](Transaction&) { return std::vector{node}; }};
    show_custom_properties(work.shell, owners);
}

void blocking_form(const TilesetWork&) {
    ui::heading("Tiles that block");
    ui::paragraph("Drag over the tiles that nobody may walk through. Drag from a marked tile, or with the right "
                  "button, to clear.",
                  theme::dim);
    ui::paragraph("To block only a part of a tile, give it boxes under Collision.", theme::dim);
}

struct Mode {
    void (*on_sheet)(const TilesetWork&, const Sheet&);
    void (*form)(const TilesetWork&);
};

// By TilesetMode.
constexpr std::array<std::string_view, 5> mode_names{"Tiles", "Blocking", "Collision", "Animation", "Terrain"};
constexpr std::array<Mode, 5> modes{{
    {[](const TilesetWork& work, const Sheet& sheet) { work.select_on(sheet); }, tiles_form},
    {blocking_sheet, blocking_form},
    {collision_sheet, collision_form},
    {animation_sheet, animation_form},
    {terrain_sheet, terrain_form},
}};

void show_header(Shell& shell, const Map& map, TilesetChoices& choices) {
    ui::move_to(ui::room().position() + ui::px(8));
    std::vector<std::string_view> names;
    names.reserve(map.tilesets.size());
    for (const MapTileset& entry : map.tilesets)
        names.emplace_back(entry.tileset ? std::string_view(entry.tileset->name) : "Missing tileset");
    if (int shown = shown_tileset(shell); ui::choice("Tileset", shown, names, ui::px(200)))
        show_tileset(shell, shown);
    ui::same_line(ui::px(16));
    if (int mode = static_cast<int>(choices.mode); ui::segments(mode, mode_names))
        choices.mode = static_cast<TilesetMode>(mode);
    ui::gap(ui::px(2));
}

void show_tileset_editor(Shell& shell) {
    const MapRef map = shell.editor.compiled_map();
    TilesetChoices& choices = shell.state<TilesetChoices>();
    show_header(shell, *map, choices);
    const int shown = shown_tileset(shell);
    if (shown < 0 || !map->tilesets[shown].tileset)
        return ui::label("  There is no tileset to edit.", theme::dim);
    const TilesetWork work{shell, *map->tilesets[shown].tileset, tileset_node(shell.editor, shown), choices};
    if (!work.tile() && !work.tileset.tiles.empty())
        choices.tile = work.tileset.tiles.front().id;

    const Mode& mode = modes.at(static_cast<std::size_t>(choices.mode));
    const Rect room = ui::room();
    const Rect tiles{room.x, room.y, room.width - ui::px(330), room.height};
    const ui::Scope own = ui::id(shown);
    ui::fill(tiles, theme::backdrop);
    if (const ui::Scope inside = ui::region_at("Tiles", tiles, 0, ui::Scroll::Both)) {
        const Sheet sheet = show_sheet(work.tileset, choices.zoom);
        mode.on_sheet(work, sheet);
    }
    if (const ui::Scope form =
            ui::region_at("Form", Rect::from_edges(tiles.right(), room.y, room.right(), room.bottom()), ui::px(10)))
        mode.form(work);
}

} // namespace

void TilesetWork::change(std::function<void(Editor&, NodeRef, std::uint64_t)> action) const {
    shell.later([action = std::move(action), target = node, merge = ui::gesture()](Editor& editor) {
        action(editor, target, merge);
    });
}

void TilesetWork::select_on(const Sheet& sheet) const {
    if (const Tile* const pointed = sheet.surface.pressed && sheet.pointed ? sheet.tile_at(*sheet.pointed) : nullptr)
        choices.tile = pointed->id;
    if (const Tile* const selected = tile())
        paint_frame(sheet.area_of(sheet.place_of(*selected)));
}

void TilesetWork::trace_on(const Sheet& sheet, FunctionRef<void(Vec2)> visit) const {
    const auto in_tiles = [&](Vec2 pixel) { return (pixel + 0.5F - sheet.surface.area.position()) / sheet.cell; };
    if (sheet.surface.pressed) {
        choices.button = *sheet.surface.pressed;
        visit(*(choices.stroke = in_tiles(ui::pointer())));
    }
    if (!sheet.surface.held)
        choices.stroke.reset();
    for (const Event& event : ui::events()) {
        const auto* const move = std::get_if<MouseMoveEvent>(&event);
        if (!move || !choices.stroke)
            continue;
        const Vec2 from = *std::exchange(choices.stroke, in_tiles(move->position));
        const int steps = static_cast<int>(glm::distance(from, *choices.stroke) * 8) + 1;
        for (int step = 1; step <= steps; ++step)
            visit(from + (*choices.stroke - from) * (static_cast<float>(step) / steps));
    }
}

void open_tileset_editor(Shell& shell, TilesetMode mode) {
    shell.state<TilesetChoices>().mode = mode;
    shell.open_page({.id = "Tileset editor",
                     .title = "Tilesets of " + shell.editor.map()->title(),
                     .icon = icon::grid,
                     .show = show_tileset_editor,
                     .wide = true,
                     .document = shell.editor.workspace.active});
}

} // namespace bramble::editor
