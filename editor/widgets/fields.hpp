#pragma once

#include "editor/widgets/layout.hpp"
#include "editor/widgets/text_field.hpp"
#include "engine/core/color.hpp"

#include <optional>
#include <span>

// Widgets that edit a value. Each gives whether it changed it, and fills the line unless it is given a width.
// Their names are not shown: put a `field_label` first.
namespace bramble::editor::ui {

/// The left column of a form. The next widget goes beside it.
void field_label(std::string_view text, std::string_view help = {}, bool dimmed = false);

/// Shows `name` beside the box, unless `bare`.
bool checkbox(std::string_view name, bool& value, bool bare = false);

struct Range {
    double least = -2147483648.0;
    double most = 2147483647.0;
};

/// Takes a comma for the point too.
std::optional<double> parse_number(std::string text);

bool number_field(std::string_view name, double& value, Range range = {}, float width = 0);
bool number_field(std::string_view name, int& value, Range range = {}, float width = 0);
/// Two numbers side by side, named "NAME x" and "NAME y".
bool pair_field(std::string_view name, IVec2& value, Range range = {});

/// Shows `caption` on the bar.
bool slider(std::string_view name, double& value, Range range, std::string_view caption, float width = 0);

/// A swatch that opens a picker, and the colour as text. No text is no colour.
bool color_field(std::string_view name, std::optional<Color>& value);

/// A box that shows `current` and opens a popup: put `menu_item`s in the scope.
Scope drop_down(std::string_view name, std::string_view current, float width = 0);
bool choice(std::string_view name, int& chosen, std::span<const std::string_view> choices, float width = 0);
/// The same as a row of buttons, for a few short choices.
bool segments(int& chosen, std::span<const std::string_view> choices);

} // namespace bramble::editor::ui
