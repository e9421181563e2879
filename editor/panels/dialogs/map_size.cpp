#include "editor/commands/files.hpp"
#include "editor/commands/layers.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

void size_row(IVec2& size) {
    ui::field_label("Size in tiles");
    ui::pair_field("Size", size, {1, max_map_side});
}

void anchor_grid(IVec2& anchor) {
    constexpr std::array<std::string_view, 9> names{"Top left", "Top",         "Top right", "Left",        "Centre",
                                                    "Right",    "Bottom left", "Bottom",    "Bottom right"};
    const ui::Scope together = ui::group();
    for_each_cell({0, 0, 3, 3}, [&](IVec2 cell) {
        if (cell.x > 0)
            ui::same_line();
        if (ui::icon_button(cell == anchor ? icon::map : icon::outline, names.at(cell.y * 3 + cell.x),
                            {.on = cell == anchor}))
            anchor = cell;
    });
}

} // namespace

void open_new_map_dialog(Shell& shell) {
    shell.open_dialog({"New map", 400, [settings = MapSettings()](Shell& in, bool) mutable {
                           {
                               const ui::Scope off = ui::disabled(settings.infinite);
                               size_row(settings.size);
                           }
                           ui::field_label("Tile size in pixels");
                           ui::pair_field("Tile size", settings.tile_size, {1, 1024});
                           ui::checkbox("Infinite: it grows as you paint", settings.infinite);
                           {
                               const ui::Scope off = ui::disabled(settings.tile_size != MapSettings().tile_size);
                               ui::checkbox("Start with Bramble's tiles", settings.starter_tiles);
                           }
                           const Verdict verdict = dialog_buttons("Create");
                           if (verdict == Verdict::Accepted)
                               in.later([settings](Editor& editor) { new_map(editor, settings); });
                           return verdict == Verdict::Undecided;
                       }});
}

void open_resize_dialog(Shell& shell) {
    const IVec2 now = shell.editor.level()->cells.size();
    auto show = [size = now, anchor = IVec2(), remove_outside = true](Shell& in, bool) mutable {
        size_row(size);
        ui::field_label("Anchor", "The side at which what is there now stays.");
        anchor_grid(anchor);
        ui::checkbox("Remove objects that end up outside", remove_outside);
        const Verdict verdict = dialog_buttons("Resize");
        if (verdict == Verdict::Accepted)
            in.later([=](Editor& editor) { resize_map(editor, size, anchor, remove_outside); });
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({fmt::format("Resize the map from {} × {}", now.x, now.y), 400, show});
}

} // namespace bramble::editor
