#include "editor/commands/files/assets.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/export/credits_dialog.hpp"
#include "editor/panels/tileset/sheet.hpp"
#include "editor/project/new_files.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/content/game.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

struct NewTileset {
    SheetSettings settings;
    ImageRef original;
    /// With the key colour made clear.
    ImageRef shown;
    /// The map's game, if the picture lies outside it and so would be lost when the game's folder is moved.
    Path game;
    bool copied = true;

    bool operator()(Shell& shell, bool) {
        const float height = std::clamp(ui::screen().height - ui::px(200), ui::px(200), ui::px(380));
        const IVec2 grid = sheet_grid(settings, original->size);
        const bool usable = grid.x > 0 && grid.y > 0;
        const std::optional<Color> key = settings.key;
        if (const ui::Scope form = ui::region("Settings", {.size = {ui::px(270), height}})) {
            show_settings();
            if (!game.empty())
                ui::checkbox("Copy the picture into the game", copied);
            ui::gap(ui::px(8));
            ui::paragraph(usable ? fmt::format("{} × {} tiles", grid.x, grid.y) : "No tile of this size fits.",
                          usable ? theme::text : theme::warning);
            ui::paragraph("Click the picture to make the colour there clear.", theme::dim);
        }
        ui::same_line(ui::px(14));
        if (const ui::Scope view = ui::region("Picture", {.size = {0, height}, .scroll = ui::Scroll::Both}))
            show_picture(grid);
        if (settings.key != key)
            apply_key();

        const Verdict verdict = dialog_buttons("Add", usable);
        if (verdict == Verdict::Accepted)
            shell.later([&shell, chosen = *this](Editor&) { chosen.add(shell); });
        return verdict == Verdict::Undecided;
    }

    void add(Shell& shell) const {
        SheetSettings chosen = settings;
        if (copied && !game.empty())
            chosen.image = bring_in(shell.editor, game, settings.image);
        show_tileset(shell, add_tileset(shell.editor, chosen));
        offer_credits(shell, game, settings.image, chosen.image);
    }

    void apply_key() {
        Image copy = *original;
        if (settings.key)
            clear_color(copy, *settings.key);
        shown = std::make_shared<const Image>(std::move(copy));
    }

    void show_settings() {
        ui::field_label("Name");
        ui::text_field("Name", settings.name);
        ui::field_label("Tile size");
        ui::pair_field("Tile size", settings.tile_size, {1, max_tile_side});
        ui::field_label("Margin", "Pixels before the first tile.");
        ui::number_field("Margin", settings.margin, {0, max_tile_side});
        ui::field_label("Spacing", "Pixels between tiles.");
        ui::number_field("Spacing", settings.spacing, {0, max_tile_side});
        ui::field_label("Clear colour", "For a picture that has no transparency of its own.");
        ui::color_field("Clear colour", settings.key);
    }

    void show_picture(IVec2 grid) {
        ui::fill(ui::view(), theme::backdrop);
        const float fit = (ui::view().width - ui::px(12)) / original->size.x;
        const float zoom = std::clamp(std::floor(fit * 2) / 2, ui::px(1), ui::px(4));
        const ui::Surface surface = ui::surface("Sheet", Vec2(original->size) * zoom);
        ui::image(shown, IRect::at({}, shown->size), surface.area);
        if (const IVec2 pixel((ui::pointer() - surface.area.position()) / zoom);
            surface.pressed && IRect::at({}, original->size).contains(pixel) && original->at(pixel).a == 255)
            settings.key = original->at(pixel);

        // Tiles line up, so the edges of each column and each row are the whole grid.
        const Vec2 origin = surface.area.position() + Vec2(settings.margin * zoom);
        const Vec2 step = Vec2(settings.tile_size + settings.spacing) * zoom;
        const Vec2 extent = Vec2(grid) * step - Vec2(settings.spacing * zoom);
        const Color color = Color().faded(0.55F);
        for (int column = 0; column < grid.x && grid.y > 0; ++column)
            for (const float edge : {0.0F, settings.tile_size.x * zoom})
                ui::fill({origin.x + column * step.x + edge, origin.y, 1, extent.y}, color);
        for (int row = 0; row < grid.y && grid.x > 0; ++row)
            for (const float edge : {0.0F, settings.tile_size.y * zoom})
                ui::fill({origin.x, origin.y + row * step.y + edge, extent.x, 1}, color);
    }
};

Path game_that_lacks(Editor& editor, const Path& picture) {
    const Path& map = editor.map()->path();
    const Path game = map.empty() ? Path() : game_file_above(editor.workspace.library(), map);
    return game.empty() || is_borrowed(game) || is_inside(folder_of(game), picture) ? Path() : game;
}

void ask_for_source(Shell& shell) {
    FileRequest request{.title = "Add a tileset: choose a picture, or a tileset from Tiled",
                        .folder = usual_folder(shell.editor),
                        .extensions = extensions_for(FieldKind::ImageFile)};
    std::ranges::move(extensions_for(FieldKind::TilesetFile), std::back_inserter(request.extensions));
    request.chosen = [&shell](Editor&, const Path& path) { open_new_tileset_dialog(shell, path); };
    open_file_browser(shell, std::move(request));
}

} // namespace

void open_new_tileset_dialog(Shell& shell, const Path& source) {
    if (source.empty())
        return ask_for_source(shell);
    if (is_of_kind(source, FieldKind::TilesetFile)) {
        show_tileset(shell, add_tileset_file(shell.editor, source));
        return offer_credits(shell, game_that_lacks(shell.editor, source), source, source);
    }
    const ImageRef picture = load_image(shell.editor.workspace.library(), source);
    const SheetSettings settings{
        .image = source, .name = stem_of(source), .tile_size = shell.editor.compiled_map()->tile_size};
    shell.open_dialog({"New tileset from " + name_of(source), 820,
                       NewTileset{settings, picture, picture, game_that_lacks(shell.editor, source)}});
}

} // namespace bramble::editor
