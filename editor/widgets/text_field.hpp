#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace bramble::editor::ui {

struct TextLook {
    /// Shown while it is empty.
    std::string_view hint;
    /// 0 fills the line, and less than 0 leaves that much over.
    float width = 0;
    /// With more than one, Enter starts a new line and long lines wrap.
    int lines = 1;
    /// Takes the keyboard in this pass, with all of the text selected.
    bool focus = false;
};

/// Gives whether `text` changed, which it does with every key. Any character survives it.
bool text_field(std::string_view name, std::string& text, const TextLook& look = {});

/// What the last widget shows, if it is the field that has the keyboard. Its owner may have made something else of it.
std::optional<std::string> typed_in_last();

// For ImGui to call.
const char* text_to_paste();
void copy_from_field(std::string_view wrapped);

} // namespace bramble::editor::ui
