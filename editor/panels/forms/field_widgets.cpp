#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/popups.hpp"
#include "engine/core/files/files.hpp"
#include "engine/tiled/properties.hpp"

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// Room at the end of a line for one small button.
float leave_button() {
    return -ui::row_height() - ui::px(2);
}

std::string text_of(const Value& value) {
    return value.is(Value::Kind::String) || value.is_null() ? value.as_string() : format_json(value);
}

/// An empty text is stored only where absence would mean something else.
void set_text(Shell& shell, const FieldEdit& edit, std::string text) {
    const bool absent = text.empty() && !edit.field.required && edit.field.fallback.as_string().empty();
    edit.set(shell, absent ? Value() : Value(std::move(text)));
}

void edit_text(Shell& shell, const FieldEdit& edit, const ui::TextLook& look) {
    std::string text = text_of(edit.value());
    if (ui::text_field(widget_name(edit), text, look))
        set_text(shell, edit, std::move(text));
}

/// A field with `choices` means a third thing while it is absent. They name the states: absent, true and false.
void bool_widget(Shell& shell, const FieldEdit& edit) {
    bool on = says_yes(edit.value());
    if (edit.field.choices.empty()) {
        if (ui::checkbox(widget_name(edit), on, true))
            edit.set(shell, on);
        return;
    }
    if (int state = edit.stored.is_null() ? 0 : on ? 1 : 2; ui::choice(widget_name(edit), state, edit.field.choices))
        edit.set(shell, state == 0 ? Value() : Value(state == 1));
}

void number_widget(Shell& shell, const FieldEdit& edit) {
    const Field& field = edit.field;
    // In Tiled a number is easily left as a string.
    double number = ui::parse_number(edit.value().as_string()).value_or(edit.value().as_double());
    if (!ui::number_field(widget_name(edit), number, {field.least, field.most}))
        return;
    const bool whole = field.kind == FieldKind::Int || number == std::trunc(number);
    edit.set(shell, whole && std::abs(number) < 1e15 ? Value(static_cast<std::int64_t>(number)) : Value(number));
}

void color_widget(Shell& shell, const FieldEdit& edit) {
    std::optional<Color> color = parse_color(edit.value().as_string());
    if (ui::color_field(widget_name(edit), color))
        set_text(shell, edit, color ? format_color(*color) : "");
}

void choice_widget(Shell& shell, const FieldEdit& edit) {
    constexpr std::string_view unset = "not set";
    const auto shown = [](std::string_view word) { return word.empty() ? "none" : word; };
    const std::string current = text_of(edit.value());
    const bool is_unset = edit.value().is_null();
    const ui::Scope open = ui::drop_down(widget_name(edit), is_unset ? unset : shown(current));
    if (!open)
        return;
    // With no fallback, absence means something that none of the words does.
    if (edit.field.fallback.is_null() && !edit.field.required && ui::menu_item(unset, {.checked = is_unset}))
        edit.set(shell, {});
    for (const std::string_view word : edit.field.choices)
        if (ui::menu_item(shown(word), {.checked = word == current}))
            edit.set(shell, word);
}

void file_widget(Shell& shell, const FieldEdit& edit) {
    show_file_widget(shell, edit, extensions_for(edit.field.kind));
}

std::vector<std::string> object_names(const Map& map, std::string_view type) {
    std::set<std::string> names;
    for (const Layer& layer : map.layers)
        for (const MapObject& object : layer.objects)
            if (!object.name.empty() && (type.empty() || object.type == type))
                names.insert(object.name);
    return {names.begin(), names.end()};
}

/// The names in the map that the field `map` beside it names, or else in the map that holds it.
void object_name_widget(Shell& shell, const FieldEdit& edit) {
    show_suggestions(shell, edit, [&] {
        const bool spawn = edit.field.kind == FieldKind::Spawn;
        const std::string& other = edit.siblings["map"].as_string();
        try {
            const Path map = spawn && !other.empty() ? resolve_reference(edit.holder, other) : edit.holder;
            return object_names(*shell.editor.workspace.library().get<Map>(map), spawn ? "spawn" : "");
        } catch (const Error&) {
            return std::vector<std::string>();
        }
    });
}

} // namespace

void show_file_widget(Shell& shell, const FieldEdit& edit, std::vector<std::string> extensions) {
    edit_text(shell, edit, {.hint = "None", .width = leave_button()});
    ui::same_line(ui::px(2));
    if (!ui::icon_button(icon::open, "Choose " + widget_name(edit)))
        return;
    const Path current = resolve_reference(edit.holder, edit.value().as_string());
    const auto chosen = [change = edit.change, holder = edit.holder](Editor& editor, const Path& path) {
        change(editor, [&](Value& value) { value = make_reference(holder, path); }, 0);
    };
    open_file_browser(shell, {.title = "Choose a file: " + widget_name(edit),
                              .folder = is_file(current) ? folder_of(current) : usual_folder(shell.editor),
                              .extensions = std::move(extensions),
                              .chosen = chosen});
}

void show_suggestions(Shell& shell, const FieldEdit& edit, FunctionRef<std::vector<std::string>()> suggestions) {
    const Rect line = Rect::at(ui::room().position(), {ui::room().width, ui::row_height()});
    edit_text(shell, edit, {.width = leave_button()});
    ui::same_line(ui::px(2));
    if (ui::icon_button(icon::unfolded, "Choose " + widget_name(edit)))
        ui::open_popup("suggestions");
    if (const ui::Scope open = ui::popup_under("suggestions", line)) {
        const std::vector<std::string> names = suggestions();
        if (names.empty())
            ui::menu_item("None yet", {.enabled = false});
        for (const std::string& name : names)
            if (ui::menu_item(name, {.checked = name == edit.value().as_string()}))
                edit.set(shell, name);
    }
}

void add_field_widgets(Shell& shell) {
    auto& widgets = shell.field_widgets;
    for (int number = 0; number <= static_cast<int>(FieldKind::Any); ++number) {
        const auto kind = static_cast<FieldKind>(number);
        widgets[kind] =
            is_file_kind(kind) ? file_widget : [](Shell& in, const FieldEdit& edit) { edit_text(in, edit, {}); };
    }
    widgets[FieldKind::Bool] = bool_widget;
    widgets[FieldKind::Int] = widgets[FieldKind::Float] = number_widget;
    widgets[FieldKind::Text] = [](Shell& in, const FieldEdit& edit) { edit_text(in, edit, {.lines = 5}); };
    widgets[FieldKind::Color] = color_widget;
    widgets[FieldKind::Choice] = choice_widget;
    widgets[FieldKind::Spawn] = widgets[FieldKind::Object] = object_name_widget;
    add_compound_widgets(shell);
}

} // namespace bramble::editor
