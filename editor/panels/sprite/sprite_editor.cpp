#include "editor/panels/sprite/sprite_editor.hpp"

#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/panels/tileset/sheet.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/content/game.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

using Choices = std::map<DocumentId, SpriteChoice>;

IRect area_of(const Value& frame) {
    return {frame["x"].as_int(), frame["y"].as_int(), frame["width"].as_int(), frame["height"].as_int()};
}

/// A click picks the named frame there, or else the grid's. A drag marks any area.
void pick(const SpriteEditor& editor, const SheetCanvas& canvas, const SheetGrid& grid, IVec2 sheet) {
    SpriteChoice& choice = editor.choice;
    const IVec2 pixel = glm::clamp(canvas.pointed(), IVec2(0), sheet - 1);
    const IVec2 moved = glm::abs(pixel - choice.drag_start);
    if (canvas.surface.pressed) {
        choice.drag_start = pixel;
        const IVec2 cell = grid.cell_at(pixel);
        if (IRect::at({}, grid.cells(sheet)).contains(cell))
            choice.frame = cell.y * grid.cells(sheet).x + cell.x;
        for (const auto& [name, frame] : editor.root()["frames"].as_node().members)
            if (area_of(frame).contains(pixel))
                choice.frame = name;
    } else if (canvas.surface.held && std::min(moved.x, moved.y) > 2) {
        choice.frame = {};
        choice.area = block_between(choice.drag_start, pixel);
    }
    const int columns = std::max(grid.cells(sheet).x, 1);
    if (choice.frame.is_number())
        choice.area = grid.area({choice.frame.as_int() % columns, choice.frame.as_int() / columns});
    else if (!choice.frame.is_null())
        choice.area = area_of(editor.root()["frames"][choice.frame.as_string()]);
}

void show_frame_actions(const SpriteEditor& editor) {
    const SpriteChoice& choice = editor.choice;
    {
        const ui::Scope off = ui::disabled(choice.frame.is_null() || choice.area.empty() || choice.animation.empty());
        if (ui::button("Add to the animation", {icon::add}))
            editor.change("Add a frame", [choice](Node& sprite) {
                std::vector<Beat> beats = beats_of(sprite, choice.animation);
                beats.push_back({choice.frame, beats.empty() ? 150 : beats.back().ms});
                put_beats(sprite, choice.animation, beats);
            });
    }
    ui::same_line();
    const ui::Scope off = ui::disabled(choice.frame.is(Value::Kind::String) || choice.area.empty());
    if (ui::button("Name it...", {icon::rename}))
        editor.change_by_name("Name the frame", "", [&choice = editor.choice](Node& sprite, const std::string& name) {
            name_frame(sprite, name, choice.area,
                       choice.frame.is_number() ? std::optional(choice.frame.as_int()) : std::nullopt);
            choice.frame = name;
        });
}

void show_frames(const SpriteEditor& editor, const ImageRef& sheet) {
    const SheetGrid grid = SheetGrid::of(editor.root(), sheet->size);
    show_frame_actions(editor);
    const ui::Scope scrolled = ui::region("Scrolled");
    const SheetCanvas canvas = show_sprite_sheet(sheet, grid);
    ui::tip("Click a frame, or drag round any area.");
    pick(editor, canvas, grid, sheet->size);
    for (const Member& frame : editor.root()["frames"].as_node().members)
        ui::outline(canvas.on_screen(area_of(frame.value)), theme::success, ui::px(1));
    if (!editor.choice.area.empty())
        paint_frame(canvas.on_screen(editor.choice.area));
}

void show_hero_button(const SpriteEditor& editor) {
    const Path game = current_game(editor.shell);
    if (!game.empty() && ui::button("Use for the hero", {icon::person, ui::Emphasis::Plain, -1}))
        editor.shell.later([game, sprite = editor.document.path()](Editor& in) {
            set_hero_sprite(in, game, sprite);
            in.status = "The hero now wears " + name_of(sprite);
        });
}

void show_looks(const SpriteEditor& editor, const ImageRef& sheet) {
    if (const SpriteRef& sprite = editor.sprite) {
        show_walk(*sprite, ui::px(110));
        if (Feet feet = feet_of(editor.root(), *sprite);
            show_feet(editor.shell, *sprite, feet, game_tile_size(editor.shell), ui::px(170)))
            editor.change("Move the feet", [feet](Node& file) { put_feet(file, feet); });
    }
    ui::separator();
    show_form(editor.shell, editor.document.root_ref(), sprite_fields(), {"image", "transparent"});
    if (SheetGrid grid = SheetGrid::of(editor.root(), sheet ? sheet->size : IVec2(1)); sheet && show_grid_fields(grid))
        editor.change("Change the grid", [grid](Node& file) { file.set("grid", grid.to_node()); });
    show_hero_button(editor);
}

} // namespace

void SpriteEditor::change(std::string label, std::function<void(Node&)> how) const {
    shell.later([id = document.id(), label = std::move(label), how = std::move(how),
                 merge = ui::gesture()](Editor& editor) { edit_sprite(editor, id, label, how, merge); });
}

void SpriteEditor::change_by_name(const std::string& label, const std::string& name,
                                  std::function<void(Node&, const std::string&)> how) const {
    ask_for_text(shell, label, "OK", name,
                 [id = document.id(), label, how = std::move(how)](Editor& editor, const std::string& typed) {
                     edit_sprite(editor, id, label, [&](Node& file) { how(file, std::string(trimmed(typed))); });
                 });
}

void show_sprite_editor(Shell& shell) {
    Workspace& workspace = shell.editor.workspace;
    const Document& document = *workspace.find(workspace.active);
    SpriteEditor editor{shell, document, shell.state<Choices>()[document.id()]};
    const Node& animations = document.root()["animations"].as_node();
    if (!animations.has(editor.choice.animation))
        choose_animation(editor, animations.members.empty() ? "" : animations.members.front().key);
    ImageRef sheet;
    std::string fault;
    try {
        sheet =
            load_image(workspace.library(), resolve_reference(document.path(), document.root()["image"].as_string()),
                       parse_color(document.root()["transparent"].as_string()));
        editor.sprite = workspace.library().get<Sprite>(document.path());
    } catch (const Error& error) {
        fault = error.what();
    }

    const Rect room = ui::room();
    const float padding = ui::px(8);
    const float left = room.x + std::min(ui::px(200), room.width / 4);
    const float right = room.right() - std::min(ui::px(300), room.width / 3);
    const float low = room.bottom() - ui::px(176);
    ui::fill(Rect::from_edges(left, room.y, right, low), theme::backdrop);
    if (const ui::Scope lists = ui::region_at("Lists", Rect::from_edges(room.x, room.y, left, low), padding))
        show_sprite_lists(editor);
    if (const ui::Scope middle =
            ui::region_at("Frames", Rect::from_edges(left, room.y, right, low), padding, ui::Scroll::None)) {
        if (!fault.empty())
            ui::paragraph(fault, theme::error);
        if (sheet)
            show_frames(editor, sheet);
    }
    if (const ui::Scope bottom =
            ui::region_at("Animation", Rect::from_edges(room.x, low, right, room.bottom()), padding, ui::Scroll::None))
        show_sprite_timeline(editor);
    if (const ui::Scope looks =
            ui::region_at("Looks", Rect::from_edges(right, room.y, room.right(), room.bottom()), padding))
        show_looks(editor, sheet);
}

} // namespace bramble::editor
