#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/popups.hpp"
#include "engine/tiled/kept.hpp"

#include <fmt/core.h>

// The widgets for values that hold other values.
namespace bramble::editor {
namespace {

void show_members(Shell& shell, const FieldEdit& edit, const Node& node, const Change& change) {
    const ui::Scope inside = ui::indented(ui::px(10));
    for (const Field& member : edit.field.members)
        show_field(shell, {member, node[member.key], edit.holder, node, change_member(change, member.key)});
}

/// A record under a title, with a button that removes it.
void show_entry(Shell& shell, const FieldEdit& edit, const std::string& title, const Node& node, const Change& change) {
    const ui::Scope own = ui::named(title);
    ui::heading(title);
    ui::same_line();
    ui::align_right(ui::row_height());
    if (ui::icon_button(icon::trash, "Remove"))
        FieldEdit{edit.field, edit.stored, edit.holder, node, change}.set(shell, {});
    show_members(shell, edit, node, change);
}

Node blank_record(const Field& field) {
    Node node;
    for (const Field& member : field.members)
        if (member.required)
            node.set(member.key, member.fallback.is_null() ? Value("") : member.fallback);
    return node;
}

void append(Shell& shell, const FieldEdit& edit, Value item) {
    edit.mutate(shell, [item = std::move(item)](Value& list) {
        if (!list.list())
            list = List();
        list.list()->push_back(item);
    });
}

/// Asks for a key, and gives it `value`.
void add_member(Shell& shell, const FieldEdit& edit, Value value) {
    const auto add = [change = edit.change, value = std::move(value)](Editor& editor, const std::string& key) {
        const auto fill = [&](Value& member) {
            if (!member.is_null())
                throw Error(fmt::format("There is already one called \"{}\"", key));
            member = value;
        };
        change_member(change, key)(editor, fill, 0);
    };
    ask_for_text(shell, "Add to " + widget_name(edit), "Add", "", add);
}

void record_widget(Shell& shell, const FieldEdit& edit) {
    const ui::Scope own = ui::named(widget_name(edit));
    show_members(shell, edit, edit.value().as_node(), edit.change);
}

void records_widget(Shell& shell, const FieldEdit& edit) {
    const ui::Scope own = ui::named(widget_name(edit));
    const List& items = edit.value().as_list();
    for (std::size_t index = 0; index < items.size(); ++index)
        show_entry(shell, edit, std::to_string(index + 1), items[index].as_node(), change_item(edit.change, index));
    if (ui::button("Add", {icon::add}))
        append(shell, edit, blank_record(edit.field));
}

void dictionary_widget(Shell& shell, const FieldEdit& edit) {
    const ui::Scope own = ui::named(widget_name(edit));
    for (const auto& [key, value] : edit.value().as_node().members)
        show_entry(shell, edit, key, value.as_node(), change_member(edit.change, key));
    if (ui::button("Add", {icon::add}))
        add_member(shell, edit, blank_record(edit.field));
}

FieldKind kind_of(const Value& value) {
    if (value.is(Value::Kind::Bool))
        return FieldKind::Bool;
    if (value.is_number())
        return FieldKind::Float;
    return value.is(Value::Kind::Node) || value.is(Value::Kind::List) ? FieldKind::Any : FieldKind::String;
}

void show_part(Shell& shell, const FieldEdit& whole, const std::string& name, const Value& value, Change change) {
    const Field field{.key = name, .kind = kind_of(value), .least = -1e300, .most = 1e300, .required = true};
    const FieldEdit part{field, value, whole.holder, whole.value().as_node(), std::move(change), name};
    const ui::Scope own = ui::id(std::hash<std::string>{}(name));
    ui::field_label(name, "Right-click to remove it.");
    if (const ui::Scope menu = ui::context_menu())
        if (ui::menu_item("Remove", {.icon = icon::trash}))
            part.set(shell, {});
    show_field_widget(shell, part);
}

/// A value of no declared shape, such as a class or a list among custom properties, is edited by what it holds.
void any_widget(Shell& shell, const FieldEdit& edit) {
    const Value& value = edit.value();
    if (const FieldKind kind = kind_of(value); kind != FieldKind::Any)
        return shell.field_widgets.at(kind)(shell, edit);
    const ui::Scope own = ui::named(widget_name(edit));
    if (ui::button("Add", {icon::add}))
        ui::open_popup("kinds");
    if (const ui::Scope open = ui::popup_under("kinds", ui::last_area())) {
        for (const auto& [name, blank] :
             {std::pair<std::string_view, Value>{"Text", ""}, {"Number", 0}, {"Yes or no", false}})
            if (ui::menu_item(name))
                (value.is(Value::Kind::List) ? append : add_member)(shell, edit, blank);
    }
    const ui::Scope inside = ui::indented(ui::px(10));
    for (const auto& [key, member] : value.as_node().members)
        if (!is_kept_key(key))
            show_part(shell, edit, key, member, change_member(edit.change, key));
    for (std::size_t index = 0; index < value.as_list().size(); ++index)
        show_part(shell, edit, std::to_string(index + 1), value.as_list()[index], change_item(edit.change, index));
}

} // namespace

void add_compound_widgets(Shell& shell) {
    shell.field_widgets[FieldKind::Record] = record_widget;
    shell.field_widgets[FieldKind::Records] = records_widget;
    shell.field_widgets[FieldKind::Dictionary] = dictionary_widget;
    shell.field_widgets[FieldKind::Steps] = shell.field_widgets[FieldKind::Any] = any_widget;
}

} // namespace bramble::editor
