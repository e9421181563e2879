#include "editor/commands/files/files.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/panels/tileset/renumber_dialog.hpp"
#include "editor/project/renumber.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"

#include <fmt/core.h>

#include <cstdio>

namespace bramble::editor {
namespace {

struct GapsSeen {
    std::set<std::string> printed;
    std::size_t shown = 0;
};

/// A strip across the top of the canvas, with room for `buttons` at its right.
Rect show_warning(std::string_view name, std::string_view message, float buttons) {
    const Rect strip = Rect::at(ui::room().position(), {ui::room().width, ui::px(60)});
    ui::fill(strip, {74, 58, 28});
    ui::text_in({strip.x, strip.y + ui::px(4), ui::px(34), ui::row_height()}, icon::warning, theme::warning,
                ui::Align::Centre);
    if (const ui::Scope text = ui::region_at(
            name, {strip.x + ui::px(28), strip.y, strip.width - ui::px(28) - buttons, strip.height}, ui::px(6)))
        ui::paragraph(message);
    return strip;
}

void show_width_change(Shell& shell, const Tileset& tileset) {
    const float buttons = ui::px(112);
    const Rect strip = show_warning(
        "Width change",
        fmt::format("{} has changed width. Renumber its tiles to bring the game's files up to date with it.",
                    name_of(tileset.picture)),
        buttons);
    ui::move_to({strip.right() - buttons, strip.y + ui::px(4)});
    if (ui::button("Renumber...", {.emphasis = ui::Emphasis::Primary, .width = buttons - ui::px(8)}))
        shell.later([&shell](Editor&) { open_renumber_dialog(shell); });
    ui::move_to({strip.x, strip.bottom()});
}

} // namespace

void print_new_gaps(Shell& shell) {
    for (const Gap& gap : shell.editor.compiled_map()->gaps)
        if (shell.state<GapsSeen>().printed.insert(gap.error.what()).second)
            std::fprintf(stderr, "%s\n", gap.error.what());
}

void show_gaps(Shell& shell) {
    const MapRef map = shell.editor.compiled_map();
    if (const Tileset* const tileset = resized_tileset(*map))
        show_width_change(shell, *tileset);
    const std::vector<Gap>& gaps = map->gaps;
    if (gaps.empty())
        return;
    // A path that is being typed is missing at every letter.
    if (!ui::typing())
        print_new_gaps(shell);
    GapsSeen& seen = shell.state<GapsSeen>();
    const std::size_t index = seen.shown % gaps.size();
    const Gap& gap = gaps[index];
    const float buttons = gap.file.empty() && gaps.size() == 1 ? 0 : ui::px(96);
    const Rect strip = show_warning("Gap", gap.error.what(), buttons);
    ui::move_to({strip.right() - buttons, strip.y + ui::px(4)});
    if (!gap.file.empty() && ui::button("Locate...", {.emphasis = ui::Emphasis::Primary, .width = ui::px(88)}))
        shell.later([file = gap.file](Editor& editor) { ask_to_locate(editor, file); });
    ui::move_to({strip.right() - buttons, strip.y + ui::px(32)});
    if (gaps.size() > 1 && ui::button(fmt::format("{} of {}  ›", index + 1, gaps.size()),
                                      {.emphasis = ui::Emphasis::Flat, .width = ui::px(88)}))
        ++seen.shown;
    ui::move_to({strip.x, strip.bottom()});
}

} // namespace bramble::editor
