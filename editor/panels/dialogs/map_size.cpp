#include "editor/commands/files/files.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/map/world_places.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <utility>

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

/// What a resize would do in the map's worlds. It takes a look through the game's folder, so it is kept.
class WorldNotes {
public:
    void show(Editor& editor, IVec2 size, IVec2 anchor) {
        if (const std::pair wanted(size, anchor); std::exchange(shown_for_, wanted) != wanted)
            outlook_ = world_outlook(editor, plan_resize(*editor.compiled_map(), size, anchor));
        const float top = ui::room().y;
        for (const std::string& note : outlook_.notes)
            ui::paragraph(note, theme::dim);
        for (const std::string& warning : outlook_.warnings)
            ui::paragraph(warning, theme::warning);
        // Room is kept for a warning, or the dialog would jump under the pointer when one comes.
        if (const float spare = top + ui::px(80) - ui::room().y; !outlook_.notes.empty() && spare > 0)
            ui::gap(spare);
    }

private:
    std::pair<IVec2, IVec2> shown_for_{};
    WorldOutlook outlook_;
};

} // namespace

void open_new_map_dialog(Shell& shell) {
    MapSettings usual;
    if (shell.editor.map())
        usual.tile_size = shell.editor.compiled_map()->tile_size;
    auto show = [settings = usual](Shell& in, bool) mutable {
        {
            const ui::Scope off = ui::disabled(settings.infinite);
            size_row(settings.size);
        }
        ui::field_label("Tile size in pixels");
        ui::pair_field("Tile size", settings.tile_size, {1, 1024});
        ui::checkbox("Infinite: it grows as you paint", settings.infinite);
        {
            const bool fits = settings.tile_size == MapSettings().tile_size;
            const ui::Scope off = ui::disabled(!fits);
            if (bool on = fits && settings.starter_tiles; ui::checkbox("Start with Bramble's tiles", on))
                settings.starter_tiles = on;
        }
        const Verdict verdict = dialog_buttons("Create");
        if (verdict == Verdict::Accepted)
            in.later([settings](Editor& editor) { new_map(editor, settings); });
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({"New map", 400, show});
}

void open_resize_dialog(Shell& shell) {
    const IVec2 now = shell.editor.compiled_map()->cells.size();
    auto show = [size = now, anchor = IVec2(), remove_outside = true, worlds = WorldNotes()](Shell& in, bool) mutable {
        size_row(size);
        ui::field_label("Anchor", "The side at which what is there now stays.");
        anchor_grid(anchor);
        ui::checkbox("Remove objects that end up outside", remove_outside);
        worlds.show(in.editor, size, anchor);
        const Verdict verdict = dialog_buttons("Resize");
        if (verdict == Verdict::Accepted)
            in.later([=](Editor& editor) { resize_map(editor, size, anchor, remove_outside); });
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({fmt::format("Resize the map from {} × {}", now.x, now.y), 400, show});
}

} // namespace bramble::editor
