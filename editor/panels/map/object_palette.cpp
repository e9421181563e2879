#include "editor/commands/objects/objects.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

struct Card {
    ObjectBrush brush;
    Look look;
};

struct PaletteState {
    /// What `cards` was made from.
    MapRef map;
    std::vector<Card> cards;
};

void gather(Shell& shell, PaletteState& state) {
    state.cards.clear();
    // Bramble's own types come first: a tileset may have hundreds of props, which would push them out of sight.
    int own_end = 0;
    for (ObjectBrush& brush : object_palette(shell.editor)) {
        const bool own = brush.gid == 0 && !brush.type.empty();
        Look look = own ? look_of(shell, brush.type, brush.properties) : Look();
        state.cards.insert(own ? state.cards.begin() + own_end++ : state.cards.end(),
                           {std::move(brush), std::move(look)});
    }
}

void paint_picture(const Card& card, const Rect& area) {
    const ObjectBrush& brush = card.brush;
    if (const Tile* const tile = brush.gid ? brush.source.map->tile(brush.gid).tile : nullptr)
        return ui::fitted_image(tile->image, tile->source, area);
    if (card.look.sprite)
        return ui::fitted_image(card.look.sprite->image, figure_of(card.look).source, area);
    const TypeMark mark = mark_for(brush.type, brush.shape);
    const ui::Scope large = ui::font(ui::Style::Title);
    ui::text_in(area, mark.icon, mark.color, ui::Align::Centre);
}

void show_card(Shell& shell, const Card& card, Vec2 size) {
    const ObjectBrush& brush = card.brush;
    const ObjectBrush& chosen = shell.editor.object;
    const ui::Surface surface = ui::surface(brush.label, size);
    const ObjectType* const type = find_object_type(brush.type);
    ui::tip(brush.label, brush.gid ? brush.type : "", type ? type->help : "");
    const Rect area = surface.area;
    if (shell.editor.tool == ToolKind::PlaceObject && chosen.label == brush.label && chosen.gid == brush.gid)
        ui::fill(area, theme::selection, ui::px(6));
    else if (surface.hovered)
        ui::fill(area, theme::hover, ui::px(6));
    const float caption = ui::px(20);
    paint_picture(card, Rect{area.x, area.y + ui::px(2), area.width, area.height - caption}.grown(-ui::px(2)));
    ui::text_in({area.x + ui::px(2), area.bottom() - caption, area.width - ui::px(4), caption}, brush.label, theme::dim,
                ui::Align::Centre);
    if (surface.pressed)
        shell.later([brush](Editor& editor) { choose_object(editor, brush); });
}

} // namespace

void show_object_palette(Shell& shell) {
    PaletteState& state = shell.state<PaletteState>();
    if (state.map != shell.editor.compiled_map() && !shell.editor.workspace.busy()) {
        state.map = shell.editor.compiled_map();
        gather(shell, state);
    }
    const int count = static_cast<int>(state.cards.size());
    const int columns = std::max(static_cast<int>(ui::room().width / ui::px(66)), 1);
    const Vec2 size(std::floor(ui::room().width / columns), ui::px(72));
    const auto show_line = [&](int line) {
        for (int index = line * columns; index < std::min((line + 1) * columns, count); ++index) {
            const ui::Scope own = ui::id(index);
            if (index % columns > 0)
                ui::same_line(0);
            show_card(shell, state.cards[index], size);
        }
    };
    ui::rows((count + columns - 1) / columns, show_line, -1, size.y);
}

} // namespace bramble::editor
