#include "editor/widgets/lists.hpp"

#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/state.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace bramble::editor::ui {
namespace {

Rect cut_left(Rect& area, float width) {
    const Rect part{area.x, area.y, width, area.height};
    area = Rect::from_edges(part.right(), area.y, area.right(), area.bottom());
    return part;
}

Rect cut_right(Rect& area, float width) {
    area.width -= width;
    return {area.right(), area.y, width, area.height};
}

/// Draws a row's buttons at the right of `rest`, and gives the one under the pointer or -1.
int row_buttons(std::string_view text, std::span<const RowButton> buttons, Rect& rest, bool hovered) {
    int under = -1;
    for (int index = static_cast<int>(buttons.size()) - 1; index >= 0; --index) {
        const RowButton& button = buttons[index];
        const Rect area = cut_right(rest, row_height());
        if (state().listing)
            list_widget(fmt::format("{}/{}", text, button.name), area);
        if (hovered && area.contains(pointer())) {
            under = index;
            fill(area, theme::hover, px(4));
            tip(button.name);
        }
        text_in(area, button.icon, button.lit ? theme::text.faded(0.85F) : theme::faint, Align::Centre);
    }
    return under;
}

} // namespace

RowResult row(std::string_view text, const RowLook& look) {
    const bool pressed = hit_area(text, {room().width, row_height()});
    RowResult result{.area = last_area()};
    const bool hovered = ImGui::IsItemHovered();
    if (look.selected || hovered)
        fill(result.area, look.selected ? theme::selection : theme::hover, px(4));

    Rect rest = result.area;
    cut_left(rest, std::min(look.depth * px(14), rest.width / 2) + px(4));
    bool on_fold = false;
    if (look.unfolded) {
        const Rect arrow = cut_left(rest, px(14));
        text_in(arrow, *look.unfolded ? icon::unfolded : icon::folded, theme::dim, Align::Centre);
        on_fold = arrow.grown(px(3)).contains(pointer());
        if (state().listing)
            list_widget(fmt::format("{}/Fold", text), arrow);
    }
    result.icon_area = cut_left(rest, look.icon.empty() ? px(3) : px(24));
    text_in(result.icon_area, look.icon, look.color.faded(0.7F), Align::Centre);
    const int button = row_buttons(text, look.buttons, rest, hovered);
    cut_right(rest, px(6));
    if (!look.detail.empty()) {
        const float spare = std::max(rest.width - text_size(text).x - px(12), rest.width / 3);
        text_in(cut_right(rest, std::min(text_size(look.detail).x, spare)), look.detail, theme::dim, Align::Right);
    }
    text_in(rest, text, look.color);

    const bool on_text = button < 0 && !on_fold;
    result.button = pressed ? button : -1;
    result.fold_clicked = pressed && on_fold;
    result.clicked = (pressed && on_text) || (hovered && ImGui::IsMouseClicked(1));
    result.double_clicked = hovered && on_text && ImGui::IsMouseDoubleClicked(0);
    return result;
}

void rows(int count, FunctionRef<void(int index)> show, int revealed, float height) {
    height = height > 0 ? height : row_height();
    const Rect start = room();
    const auto row_at = [&](float y) { return std::clamp(static_cast<int>((y - start.y) / height), 0, count); };
    const int last = std::min(row_at(view().bottom()) + 1, count);
    for (int index = row_at(view().y); index < last; ++index) {
        const Scope own = id(index);
        move_to({start.x, start.y + index * height});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(spacing(), 0));
        show(index);
        ImGui::PopStyleVar();
    }
    move_to(start.position());
    space({1, count * height});
    // In its first pass a popup has no size yet, and every row would seem to be out of sight.
    if (revealed >= 0 && view().height >= height)
        reveal({view().x, start.y + revealed * height, 1, height});
}

void drag_source(const char* kind, std::int64_t value, std::string_view caption) {
    if (!ImGui::BeginDragDropSource())
        return;
    ImGui::SetDragDropPayload(kind, &value, sizeof value);
    text_in(space(text_size(caption) + Vec2(1, 0)), caption);
    ImGui::EndDragDropSource();
}

std::optional<Drop> drop_target(const char* kind, bool can_hold) {
    const Rect area = last_area();
    if (!ImGui::BeginDragDropTarget())
        return std::nullopt;
    std::optional<Drop> drop;
    const auto flags = ImGuiDragDropFlags_AcceptBeforeDelivery | ImGuiDragDropFlags_AcceptNoDrawDefaultRect;
    if (const ImGuiPayload* const payload = ImGui::AcceptDragDropPayload(kind, flags)) {
        const float share = (pointer().y - area.y) / area.height;
        const bool inside = can_hold && std::abs(share - 0.5F) < 0.25F;
        const DropPlace place = inside ? DropPlace::Inside : share < 0.5F ? DropPlace::Before : DropPlace::After;
        const float edge = place == DropPlace::Before ? area.y : area.bottom() - px(2);
        outline(inside ? area : Rect{area.x, edge, area.width, px(2)}, theme::bright, px(1));
        if (ImGui::IsMouseReleased(0)) {
            drop.emplace(Drop{.place = place});
            std::memcpy(&drop->value, payload->Data, sizeof drop->value);
        }
    }
    ImGui::EndDragDropTarget();
    return drop;
}

} // namespace bramble::editor::ui
