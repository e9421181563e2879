#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/export/credits_dialog.hpp"
#include "editor/panels/project/name_check.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/panels/sprite/sprite_panels.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/core/files/places.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace bramble::editor {
namespace {

/// A place in the sheet, which the user counts from 1.
void place_field(std::string_view name, int& place, float width = 0) {
    if (int shown = place + 1; ui::number_field(name, shown, {1, max_image_side}, width))
        place = shown - 1;
}

void show_lines(SheetLayout& layout) {
    constexpr std::array<std::string_view, 2> ways{"Rows", "Columns"};
    ui::field_label("Directions in");
    if (int way = layout.in_columns ? 1 : 0; ui::choice("Directions in", way, ways))
        layout.in_columns = way == 1;
    const auto pair = [&](std::string_view label, int facing) {
        ui::field_label(label, "The row or column of each, from 1. Give left the same as right to mirror it.");
        place_field(facing_names.at(facing), layout.lines.at(facing),
                    std::floor((ui::room().width - ui::spacing()) / 2));
        ui::same_line();
        place_field(facing_names.at(facing + 1), layout.lines.at(facing + 1));
    };
    pair("Down, up", 0);
    pair("Left, right", 2);
}

void show_hand_layout(SheetLayout& layout) {
    // The chosen character's corner becomes part of the numbers, so that what is typed is what is cut.
    const IVec2 corner = std::exchange(layout.character, {}) * layout.block;
    for (int& line : layout.lines)
        line += layout.in_columns ? corner.x : corner.y;
    for (int* const place : {&layout.stand, &layout.first})
        *place += layout.in_columns ? corner.y : corner.x;
    layout.characters = {1, 1};

    show_grid_fields(layout.grid);
    show_lines(layout);
    ui::field_label("Stands on", "The frame of each direction that shows at rest, from 1.");
    place_field("Stands on", layout.stand);
    ui::field_label("Walks from, to", "The first and the last frame of the walk.");
    if (IVec2 walk{layout.first + 1, layout.first + layout.count}; ui::pair_field("Walks", walk, {1, 1000})) {
        layout.first = walk.x - 1;
        layout.count = std::max(walk.y - layout.first, 1);
    }
    ui::checkbox("To and fro, as in 2, 3, 2, 1", layout.swings);
}

class ImportDialog {
public:
    ImportDialog(Path game, const Path& source, IVec2 tile_size)
        : game_(std::move(game)), import_(std::make_shared<SpriteImport>(source, tile_size)),
          name_(plain_name(stem_of(source))) {
        for (int number = 2; stamp_of(join_path(folder(), name_ + ".json")); ++number)
            name_ = fmt::format("{}-{}", plain_name(stem_of(source)), number);
    }

    bool operator()(Shell& shell, bool first) {
        const float height = std::clamp(ui::screen().height - ui::px(220), ui::px(200), ui::px(480));
        const float side = std::floor(ui::room().width * 0.29F);
        if (const ui::Scope left = ui::region("Choices", {.size = {side, height}}))
            show_choices(first);
        ui::same_line(ui::px(12));
        if (const ui::Scope middle = ui::region("Picture", {.size = {-side - ui::px(12), height}}))
            show_picture();
        ui::same_line(ui::px(12));
        bool fits = false;
        if (const ui::Scope right = ui::region("Result", {.size = {0, height}}))
            fits = show_result(shell, height);

        Path path;
        fits = show_check([&] {
                   path = path_for_name(game_, folder(), name_, ".json");
                   return fmt::format("It will be {}. {} is left alone.", make_reference(game_, path),
                                      name_of(import_->sheet_file()));
               }) &&
               fits;
        const Verdict verdict = dialog_buttons("Import", fits);
        if (verdict == Verdict::Accepted)
            shell.later([&shell, game = game_, sheet = import_, path, hero = as_hero_](Editor& editor) {
                const Value& copy = import_sprite(editor, game, *sheet, path, hero).file().root["image"];
                offer_credits(shell, game, sheet->sheet_file(), resolve_reference(path, copy.as_string()));
            });
        return verdict == Verdict::Undecided;
    }

private:
    Path folder() const { return resolve_reference(game_, "sprites"); }

    void show_choices(bool first) {
        SpriteImport& sheet = *import_;
        ui::field_label("Name");
        ui::text_field("Name", name_, {.focus = first});
        ui::checkbox("The hero wears it", as_hero_);
        ui::heading("Layout");
        if (int kind = static_cast<int>(sheet.kind); ui::choice("Layout", kind, layout_names))
            sheet.choose(static_cast<LayoutKind>(kind));
        if (sheet.kind == LayoutKind::ByHand)
            show_hand_layout(sheet.layout);
        if (sheet.kind == LayoutKind::Aseprite) {
            constexpr std::array<std::string_view, 3> looks{"At the player", "Left", "Right"};
            constexpr std::array facings{Facing::Down, Facing::Left, Facing::Right};
            ui::field_label("It looks",
                            "For tags that name no direction. One that looks aside is mirrored to walk the other way.");
            if (auto look = static_cast<int>(std::ranges::find(facings, sheet.drawn) - facings.begin());
                ui::choice("It looks", look, looks))
                sheet.drawn = facings.at(look);
        } else {
            ui::field_label("Frame time", "How long each frame of the walk shows, in milliseconds.");
            ui::number_field("Frame time", sheet.layout.ms, {1, 60'000});
        }
        ui::field_label("Clear colour", "The background, which is not drawn. Right-click the sheet to pick it.");
        ui::color_field("Clear colour", sheet.color_key);
    }

    void show_picture() {
        SheetLayout& layout = import_->layout;
        const bool has_grid = import_->kind != LayoutKind::Aseprite;
        const bool has_many = has_grid && layout.characters != IVec2(1, 1);
        ui::label(has_many ? "Click a character to choose it."
                           : fmt::format("{} × {} pixels", import_->sheet_size().x, import_->sheet_size().y),
                  theme::dim);
        const ui::Scope scrolled = ui::region("Scrolled");
        const ImageRef picture = import_->picture();
        const SheetCanvas canvas = show_sprite_sheet(picture, has_grid ? std::optional(layout.grid) : std::nullopt);
        const IVec2 pixel = glm::clamp(canvas.pointed(), IVec2(0), picture->size - 1);
        if (canvas.surface.pressed == MouseButton::Right && picture->at(pixel).a == 255)
            import_->color_key = picture->at(pixel);
        if (canvas.surface.pressed == MouseButton::Left && has_many)
            layout.character = glm::min(layout.grid.cell_at(pixel) / layout.block, layout.characters - 1);
        for (int facing = 0; has_grid && facing < 4; ++facing) {
            const IRect walk = layout.grid.area(layout.cell(facing, layout.first))
                                   .united(layout.grid.area(layout.cell(facing, layout.first + layout.count - 1)));
            ui::outline(canvas.on_screen(walk), theme::bright, ui::px(2));
        }
    }

    /// Gives whether there is a sprite to show.
    bool show_result(Shell& shell, float height) {
        SpriteRef sprite;
        Feet feet;
        try {
            sprite = import_->sprite();
            feet = feet_of(import_->file(), *sprite);
        } catch (const Error& error) {
            ui::paragraph(error.cause(), theme::warning);
            return false;
        }
        const float rest = height - 4 * (ui::row_height() + ui::spacing()) - 2 * ui::spacing();
        ui::heading("Walking");
        show_walk(*sprite, std::floor(rest * 0.38F));
        ui::heading("Drag the box to its feet");
        if (show_feet(shell, *sprite, feet, import_->tile_size(), std::floor(rest * 0.6F)))
            import_->feet = feet;
        return true;
    }

    Path game_;
    std::shared_ptr<SpriteImport> import_;
    std::string name_;
    bool as_hero_ = false;
};

} // namespace

void ask_for_sheet(Shell& shell) {
    FileRequest request{.title = "Choose a sheet, or Aseprite's JSON file",
                        .folder = home_folder(),
                        .extensions = extensions_for(FieldKind::ImageFile),
                        .chosen = [&shell](Editor&, const Path& source) { open_sprite_import(shell, source); }};
    request.extensions.emplace_back(".json");
    open_file_browser(shell, std::move(request));
}

void open_sprite_import(Shell& shell, const Path& source) {
    require_own(current_game(shell));
    shell.open_dialog(
        {"Import " + name_of(source), 1060, ImportDialog(current_game(shell), source, game_tile_size(shell))});
}

} // namespace bramble::editor
