#pragma once

#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "engine/core/input/events.hpp"

#include <optional>

// Texts, buttons and bare areas. Buttons give whether they were clicked.
namespace bramble::editor::ui {

/// One line as high as a button, cut short if the region is too narrow.
void label(std::string_view text, Color color = theme::text);
/// Wrapped to the region's width.
void paragraph(std::string_view text, Color color = theme::text);
/// A bold label that starts a part of a form.
void heading(std::string_view text);
/// A heading that folds. Gives whether what it heads shows.
bool section(std::string_view text, bool open_at_first = true);

/// Filled to `share`, from 0 to 1. If that is not known, a piece of it runs to and fro.
void progress_bar(std::optional<float> share);

enum class Emphasis { Plain, Primary, Flat };

struct ButtonLook {
    icon::Icon icon;
    Emphasis emphasis = Emphasis::Plain;
    /// 0 fits the text, and less than 0 fills the line.
    float width = 0;
};

bool button(std::string_view text, const ButtonLook& look = {});
float button_width(std::string_view text, const ButtonLook& look = {});

struct IconLook {
    /// Lit, as the chosen tool is.
    bool on = false;
    bool enabled = true;
    // For the tooltip.
    std::string_view shortcut;
    std::string_view help;
    /// 0 is `row_height()`.
    float side = 0;
};

/// A square button, with `name` as its tooltip.
bool icon_button(icon::Icon icon, std::string_view name, const IconLook& look = {});

/// Gives the last widget a tooltip.
void tip(std::string_view text, std::string_view shortcut = {}, std::string_view help = {});

/// An area whose owner draws it and reads the pointer.
struct Surface {
    Rect area;
    bool hovered = false;
    /// A button went down on it and is still down.
    bool held = false;
    /// What went down on it in this pass.
    std::optional<MouseButton> pressed;
    bool double_clicked = false;
    /// The button that held it came up in this pass.
    bool released = false;
    /// Notches turned over it in this pass.
    Vec2 wheel{};
};

/// A size of 0 takes what is left.
Surface surface(std::string_view name, Vec2 size = {});

} // namespace bramble::editor::ui
