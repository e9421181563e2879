#include "editor/commands/tilesets/terrains.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/tileset/sheet.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/paint.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

struct AutotileDialog {
    int tileset = 0;
    int layout = 0;
    std::string name = "Terrain";
    float zoom = 0;

    /// The block that a click at `pointed` means.
    static IRect block_at(const Sheet& sheet, const AutotileLayout& layout, IVec2 pointed) {
        // RPG Maker's blocks lie on a grid of their own.
        const IVec2 first = layout.masks.empty() ? pointed / layout.size * layout.size : pointed;
        return IRect::at(glm::min(first, sheet.grid - layout.size), layout.size);
    }

    bool operator()(Shell& shell, bool) {
        const MapRef map = shell.editor.compiled_map();
        if (tileset >= std::ssize(map->tilesets) || !map->tilesets[tileset].tileset)
            return false;
        std::vector<std::string_view> names;
        for (const AutotileLayout& each : autotile_layouts())
            names.push_back(each.name);
        ui::field_label("Name");
        ui::text_field("Name", name);
        ui::field_label("Layout");
        ui::choice("Layout", layout, names);
        const AutotileLayout& chosen = autotile_layouts()[layout];

        std::optional<IRect> block;
        bool fits = false;
        const float height = std::clamp(ui::screen().height - ui::px(260), ui::px(120), ui::px(380));
        if (const ui::Scope inside = ui::region("Tiles", {.size = {0, height}, .scroll = ui::Scroll::Both})) {
            const Sheet sheet = show_sheet(*map->tilesets[tileset].tileset, zoom);
            fits = sheet.tileset->columns >= chosen.size.x && sheet.grid.y >= chosen.size.y;
            if (fits && sheet.pointed) {
                const IRect under = block_at(sheet, chosen, *sheet.pointed);
                paint_frame(sheet.area_of(under));
                block = sheet.surface.pressed == MouseButton::Left ? std::optional(under) : std::nullopt;
            }
        }
        ui::label(fmt::format(fmt::runtime(fits ? "Click the terrain's block of {} × {} tiles."
                                                : "This tileset is too small for a block of {} × {} tiles."),
                              chosen.size.x, chosen.size.y),
                  fits ? theme::dim : theme::warning);
        if (block)
            shell.later([&shell, &chosen, settings = *this, first = block->position()](Editor& editor) {
                make_autotile(editor, settings.tileset, chosen, first, settings.name);
                shell.show_panel("Terrains");
            });
        return dialog_buttons("") == Verdict::Undecided && !block;
    }
};

} // namespace

void open_autotile_dialog(Shell& shell) {
    shell.open_dialog({"Make a terrain from an autotile", 680, AutotileDialog{shown_tileset(shell)}});
}

} // namespace bramble::editor
