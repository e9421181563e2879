#include "editor/widgets/text_field.hpp"

#include "editor/widgets/input.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/state.hpp"
#include "engine/core/text.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace bramble::editor::ui {
namespace {

/// ImGui's fields do not wrap. Turning spaces into line ends does it for them, and leaves every position as it was.
std::string wrap_at_spaces(std::string text, float width) {
    std::size_t line = 0;
    std::size_t last_space = std::string::npos;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char byte = at < text.size() ? text[at] : '\n';
        if (byte != ' ' && byte != '\n')
            continue;
        if (last_space != std::string::npos && ImGui::CalcTextSize(&text[line], &text[at]).x > width) {
            text[last_space] = '\n';
            line = last_space + 1;
        }
        last_space = byte == ' ' ? at : std::string::npos;
        if (byte == '\n')
            line = at + 1;
    }
    return text;
}

/// One field, for the length of one call to ImGui.
struct Editing {
    Typing& texts;
    std::string buffer;
    float wrap_width = 0;

    /// Makes in the text the change that ImGui made in the wrapped text. What was put in ends at the cursor.
    void take(std::string_view edited, std::size_t cursor) {
        const std::string_view before = texts.wrapped;
        if (edited == before)
            return;
        std::size_t tail = std::min(edited.size() - std::min(cursor, edited.size()), before.size());
        if (!before.ends_with(edited.substr(edited.size() - tail)))
            tail = 0;
        const std::string_view removed = before.substr(0, before.size() - tail);
        const std::string_view added = edited.substr(0, edited.size() - tail);
        const auto head = static_cast<std::size_t>(std::ranges::mismatch(removed, added).in1 - removed.begin());
        texts.text.replace(head, removed.size() - head, added.substr(head));
    }

    void wrap() { texts.wrapped = texts.multiline ? wrap_at_spaces(texts.text, wrap_width) : texts.text; }
};

int on_edit(ImGuiInputTextCallbackData* data) {
    Editing& editing = *static_cast<Editing*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
        editing.buffer.resize(data->BufTextLen);
        data->Buf = editing.buffer.data();
        return 0;
    }
    const std::string_view edited(data->Buf, data->BufTextLen);
    editing.take(edited, data->CursorPos);
    editing.wrap();
    if (editing.texts.wrapped != edited) {
        std::ranges::copy(editing.texts.wrapped, data->Buf);
        data->BufDirty = true;
    }
    return 0;
}

void run_field(Editing& editing, Vec2 size, ImGuiInputTextFlags flags) {
    // Undo is the document's, which has every keystroke.
    flags |= ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackEdit | ImGuiInputTextFlags_NoUndoRedo;
    std::string& buffer = editing.buffer;
    if (editing.texts.multiline) {
        ImGui::InputTextMultiline("##text", buffer.data(), buffer.capacity() + 1, im(size), flags, on_edit, &editing);
    } else {
        ImGui::SetNextItemWidth(size.x);
        ImGui::InputText("##text", buffer.data(), buffer.capacity() + 1, flags | ImGuiInputTextFlags_AutoSelectAll,
                         on_edit, &editing);
    }
}

/// False only for a text with more kinds of emoji than there are stand-ins, which is then shown but not edited.
bool survives(std::string_view text, std::string_view shown) {
    return shown.find("\ufffd") == std::string_view::npos ||
           state().fonts.stand_ins.restore(shown) == encode_utf8(decode_utf8(text));
}

} // namespace

bool text_field(std::string_view name, std::string& text, const TextLook& look) {
    State& gui = state();
    const Scope own = id(id_of(name));
    const ImGuiID field = ImGui::GetID("##text");
    const Vec2 size(width_or_rest(look.width), row_height() + (look.lines - 1) * ImGui::GetFontSize());
    const Rect area = Rect::at(room().position(), size);

    // While it has the keyboard the field shows what was typed, whatever its owner has made of that.
    const bool was_typed_in = gui.typing.id == field;
    Typing texts = was_typed_in ? gui.typing : Typing{field, look.lines > 1, gui.fonts.shown(text)};
    const std::string before = texts.text;
    Editing editing{texts, {}, size.x - px(30)};
    editing.wrap();
    editing.buffer = texts.wrapped;
    if (look.focus) {
        ImGui::SetKeyboardFocusHere();
        again();
    }
    run_field(editing, size, was_typed_in || survives(text, before) ? 0 : ImGuiInputTextFlags_ReadOnly);
    list_widget(name, area);

    if (texts.text.empty())
        text_in({area.x + px(7), area.y, area.width - px(14), row_height()}, look.hint, theme::faint);
    if (ImGui::GetActiveID() == field) {
        outline(area.grown(texts.multiline ? px(1) : 0), theme::accent, px(1), px(4));
        gui.typing = texts;
    }
    if (texts.text == before)
        return false;
    text = gui.fonts.stand_ins.restore(texts.text);
    gui.fonts.shown(text);
    return true;
}

std::optional<std::string> typed_in_last() {
    if (!typing() || !ImGui::IsItemActive())
        return std::nullopt;
    return state().fonts.stand_ins.restore(state().typing.text);
}

const char* text_to_paste() {
    std::string text = clipboard_text();
    std::erase(text, '\r');
    state().pasted = state().fonts.shown(text);
    return state().pasted.c_str();
}

void copy_from_field(std::string_view wrapped) {
    const Typing& texts = state().typing;
    const std::size_t at = texts.wrapped.find(wrapped);
    const std::string_view text =
        at == std::string::npos ? wrapped : std::string_view(texts.text).substr(at, wrapped.size());
    set_clipboard_text(state().fonts.stand_ins.restore(text));
}

} // namespace bramble::editor::ui
