#include "editor/commands/files.hpp"
#include "editor/panels/map/map_panels.hpp"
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

} // namespace

void print_new_gaps(Shell& shell) {
    for (const Gap& gap : shell.editor.level()->gaps)
        if (shell.state<GapsSeen>().printed.insert(gap.error.what()).second)
            std::fprintf(stderr, "%s\n", gap.error.what());
}

void show_gaps(Shell& shell) {
    const LevelRef level = shell.editor.level();
    const std::vector<Gap>& gaps = level->gaps;
    if (gaps.empty())
        return;
    // A path that is being typed is missing at every letter.
    if (!ui::typing())
        print_new_gaps(shell);
    GapsSeen& seen = shell.state<GapsSeen>();
    const std::size_t index = seen.shown % gaps.size();
    const Gap& gap = gaps[index];
    const Rect strip = Rect::at(ui::room().position(), {ui::room().width, ui::px(60)});
    ui::fill(strip, {74, 58, 28});
    ui::text_in({strip.x, strip.y, ui::px(34), strip.height}, icon::warning, theme::warning, ui::Align::Centre);
    const float buttons = gap.file.empty() && gaps.size() == 1 ? 0 : ui::px(96);
    if (const ui::Scope text = ui::region_at(
            "Gap", {strip.x + ui::px(28), strip.y, strip.width - ui::px(28) - buttons, strip.height}, ui::px(6)))
        ui::paragraph(gap.error.what());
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
