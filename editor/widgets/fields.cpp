#include "editor/widgets/fields.hpp"

#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"
#include "editor/widgets/state.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace bramble::editor::ui {
namespace {

void paint_box(const Rect& area) {
    fill(area, theme::field, px(4));
    if (ImGui::IsItemHovered())
        outline(area, theme::border, px(1), px(4));
}

bool pick_color(Color& color) {
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(im(color));
    std::array<float, 4> rgba{parts.x, parts.y, parts.z, parts.w};
    ImGui::SetNextItemWidth(px(220));
    const bool changed = ImGui::ColorPicker4("##picker", rgba.data(),
                                             ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoInputs |
                                                 ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoOptions);
    list_widget("Picker", last_area());
    const auto byte = [&](int index) { return static_cast<std::uint8_t>(std::lround(rgba.at(index) * 255)); };
    color = {byte(0), byte(1), byte(2), byte(3)};
    return changed;
}

} // namespace

void field_label(std::string_view text, std::string_view help, bool dimmed) {
    const Rect area = space({std::clamp(std::floor(room().width * 0.36F), px(60), px(140)), row_height()});
    text_in(area, text, dimmed ? theme::faint : theme::dim);
    if (!help.empty() || text_size(text).x > area.width)
        tip(text, {}, help);
    same_line();
}

bool checkbox(std::string_view name, bool& value, bool bare) {
    const float side = px(16);
    const float width = bare ? row_height() : std::min(side + px(8) + text_size(name).x, room().width);
    const bool clicked = hit_area(name, {width, row_height()});
    value = value != clicked;
    const Rect area = last_area();
    const Rect box{area.x, area.y + std::floor((area.height - side) / 2), side, side};
    fill(box, value ? theme::accent : theme::field, px(3));
    if (value) {
        const auto at = [&](float x, float y) { return box.position() + Vec2(x, y) * side; };
        polyline(std::array{at(0.2F, 0.48F), at(0.4F, 0.68F), at(0.74F, 0.27F)}, false, {}, px(2));
    } else {
        outline(box, ImGui::IsItemHovered() ? theme::dim : theme::border, px(1), px(3));
    }
    if (!bare)
        text_in(Rect::from_edges(box.right() + px(8), area.y, area.right(), area.bottom()), name);
    return clicked;
}

std::optional<double> parse_number(std::string text) {
    std::ranges::replace(text, ',', '.');
    const std::string_view digits = trimmed(text);
    double number = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool whole_text = problem == std::errc() && end == digits.data() + digits.size();
    return whole_text && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool number_field(std::string_view name, double& value, Range range, float width) {
    std::string text = fmt::format("{:.12g}", value);
    const bool typed = text_field(name, text, {.width = width});
    if (const auto shown = typed_in_last() ? parse_number(*typed_in_last()) : value;
        !shown || *shown < range.least || *shown > range.most)
        outline(last_area(), theme::warning, px(1), px(4));
    const std::optional<double> number = parse_number(text);
    if (!typed || !number)
        return false;
    const double clamped = std::clamp(*number, range.least, range.most);
    return std::exchange(value, clamped) != clamped;
}

bool number_field(std::string_view name, int& value, Range range, float width) {
    double number = value;
    range = {std::max(range.least, Range().least), std::min(range.most, Range().most)};
    number_field(name, number, range, width);
    const int whole = static_cast<int>(number);
    return std::exchange(value, whole) != whole;
}

bool pair_field(std::string_view name, IVec2& value, Range range) {
    const float width = std::floor((room().width - spacing()) / 2);
    const bool x_changed = number_field(fmt::format("{} x", name), value.x, range, width);
    same_line();
    return number_field(fmt::format("{} y", name), value.y, range) || x_changed;
}

bool slider(std::string_view name, double& value, Range range, std::string_view caption, float width) {
    hit_area(name, {width_or_rest(width), row_height()});
    const Rect area = last_area();
    const double before = value;
    const double span = range.most - range.least;
    if (ImGui::IsItemActive())
        value = range.least + span * std::clamp<double>((pointer().x - area.x) / area.width, 0, 1);
    paint_box(area);
    const double share = span > 0 ? std::clamp((value - range.least) / span, 0.0, 1.0) : 0;
    fill({area.x, area.y, static_cast<float>(area.width * share), area.height}, theme::selection, px(4));
    text_in(area, caption, theme::text, Align::Centre);
    return value != before;
}

bool color_field(std::string_view name, std::optional<Color>& value) {
    const Scope own = id(id_of(name));
    bool changed = false;
    if (hit_area(fmt::format("Pick {}", name), Vec2(row_height())))
        open_popup("picker");
    fill(last_area(), value.value_or(theme::field), px(4));
    outline(last_area(), theme::border, px(1), px(4));
    same_line(px(4));
    std::string text = value ? format_color(*value) : "";
    if (text_field(name, text, {.hint = "None"}) && (text.empty() || parse_color(text))) {
        value = parse_color(text);
        changed = true;
    }
    if (const Scope open = popup("picker")) {
        Color color = value.value_or(Color{});
        if (pick_color(color)) {
            value = color;
            changed = true;
        }
    }
    return changed;
}

Scope drop_down(std::string_view name, std::string_view current, float width) {
    if (hit_area(name, {width_or_rest(width), row_height()}))
        open_popup(name);
    const Rect area = last_area();
    paint_box(area);
    text_in({area.x + px(7), area.y, area.width - px(28), area.height}, current);
    text_in({area.right() - px(22), area.y, px(22), area.height}, icon::unfolded, theme::dim, Align::Centre);
    return popup_under(name, area);
}

bool choice(std::string_view name, int& chosen, std::span<const std::string_view> choices, float width) {
    const int before = chosen;
    const int count = static_cast<int>(choices.size());
    if (const Scope open = drop_down(name, chosen >= 0 && chosen < count ? choices[chosen] : "", width)) {
        for (int index = 0; index < count; ++index) {
            const Scope own = id(index);
            if (menu_item(choices[index], {.checked = index == before}))
                chosen = index;
        }
    }
    return chosen != before;
}

bool segments(int& chosen, std::span<const std::string_view> choices) {
    const int before = chosen;
    for (int index = 0; index < static_cast<int>(choices.size()); ++index) {
        if (index > 0)
            same_line_if_fits(button_width(choices[index]), px(2));
        if (button(choices[index], {.emphasis = index == before ? Emphasis::Primary : Emphasis::Plain}))
            chosen = index;
    }
    return chosen != before;
}

} // namespace bramble::editor::ui
