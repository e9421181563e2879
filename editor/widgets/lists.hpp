#pragma once

#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "engine/core/function_ref.hpp"

#include <optional>
#include <span>
#include <string>

namespace bramble::editor::ui {

/// A small button at the right end of a row.
struct RowButton {
    icon::Icon icon;
    std::string_view name;
    /// Otherwise it is pale.
    bool lit = true;
};

struct RowLook {
    icon::Icon icon;
    /// Paler text at the right.
    std::string_view detail;
    bool selected = false;
    Color color = theme::text;
    int depth = 0;
    /// If set, the row has an arrow that folds it, and this says whether it is unfolded.
    std::optional<bool> unfolded;
    std::span<const RowButton> buttons;
};

struct RowResult {
    Rect area;
    /// Where the icon goes, for a picture in its place.
    Rect icon_area;
    /// With the left or the right button.
    bool clicked = false;
    bool double_clicked = false;
    bool fold_clicked = false;
    /// The index of the button that was clicked, or -1.
    int button = -1;
};

/// One line of a list or a tree. It counts as the last widget, for `tip`, `context_menu` and dragging.
RowResult row(std::string_view text, const RowLook& look = {});

/// Calls `show` for just those of `count` rows that can be seen, and scrolls to the row `revealed` unless it is -1.
/// Each is `row_height()` high unless a height is given.
void rows(int count, FunctionRef<void(int index)> show, int revealed = -1, float height = 0);

/// Lets the last widget be dragged onto a `drop_target` of the same kind, which is a short name of the program's own.
void drag_source(const char* kind, std::int64_t value, std::string_view caption);

enum class DropPlace { Before, Inside, After };

struct Drop {
    std::int64_t value = 0;
    DropPlace place = DropPlace::Before;
};

/// Marks where on the last widget a dragged thing would land, and gives it once it is let go.
std::optional<Drop> drop_target(const char* kind, bool can_hold = false);

struct Tab {
    std::string title;
    icon::Icon icon;
    std::string tip;
    /// A few characters after the title.
    std::string badge;
    bool closable = false;
    /// Shows a dot.
    bool modified = false;
};

struct TabResult {
    /// Indices, or -1.
    int chosen = -1;
    int closed = -1;
};

float tabs_height();
/// A strip of tabs across the region. Those that do not fit are in a list at its end.
TabResult tabs(std::span<const Tab> all, int current);

} // namespace bramble::editor::ui
