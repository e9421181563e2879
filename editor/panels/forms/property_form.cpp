#include "editor/commands/objects/properties.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/popups.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

using Nodes = decltype(PropertyOwners::nodes);

constexpr std::array<std::string_view, 9> property_types{"string", "int",    "float", "bool", "color",
                                                         "file",   "object", "class", "list"};

std::string type_for(FieldKind kind) {
    switch (kind) {
    case FieldKind::Bool:
        return "bool";
    case FieldKind::Int:
        return "int";
    case FieldKind::Float:
        return "float";
    case FieldKind::Color:
        return "color";
    default:
        return is_file_kind(kind) ? "file" : "string";
    }
}

FieldKind kind_for(const Property& property) {
    for (const FieldKind kind : {FieldKind::Bool, FieldKind::Int, FieldKind::Float, FieldKind::Color})
        if (property.type == type_for(kind))
            return kind;
    if (property.type == "object")
        return FieldKind::Int;
    if (property.type == "class" || property.type == "list")
        return FieldKind::Any;
    return property.value.as_string().find('\n') == std::string::npos ? FieldKind::String : FieldKind::Text;
}

/// Wherever `blocking` stands, true, false and nothing at all are three things, so a tick box will not do for it.
Field with_all_states(Field field) {
    if (field.key != "blocking" || field.kind != FieldKind::Bool || !field.choices.empty())
        return field;
    field.choices = {"Automatic", "Blocks", "Never blocks"};
    field.help = "Automatic: a painted tile blocks with its collision shapes, and an object as its type says. "
                 "Blocks: a painted tile fills its whole cell. Never blocks: not even with its shapes.";
    return field;
}

/// Runs `action` on the owners' nodes, as one step with the making of them.
void on_owners(Editor& editor, const Nodes& nodes, std::uint64_t merge,
               FunctionRef<void(std::span<const NodeRef>)> action) {
    Transaction transaction(editor.workspace, "Change property");
    action(nodes(transaction));
    transaction.commit(merge);
}

/// `shown` may be inherited, so it is what a change starts from.
Change change_property(const Nodes& nodes, Property shown) {
    return [nodes, shown = std::move(shown)](Editor& editor, const Mutation& mutation, std::uint64_t merge) {
        Property changed = shown;
        mutation(changed.value);
        on_owners(editor, nodes, merge, [&](std::span<const NodeRef> owners) {
            if (changed.value.is_null())
                remove_property(editor, owners, changed.name);
            else
                set_property(editor, owners, changed);
        });
    };
}

void show_property_menu(Shell& shell, const FieldEdit& edit, const Nodes& nodes) {
    const std::string name(edit.label);
    if (ui::menu_item("Rename...", {.icon = icon::rename}))
        ask_for_text(shell, "Rename property", "Rename", name, [nodes, name](Editor& editor, const std::string& to) {
            on_owners(editor, nodes, 0,
                      [&](std::span<const NodeRef> owners) { rename_property(editor, owners, name, to); });
        });
    if (edit.field.kind == FieldKind::String && ui::menu_item("Add a line", {.icon = icon::add}))
        edit.set(shell, edit.value().as_string() + '\n');
    if (ui::menu_item("Remove", {.icon = icon::trash}))
        edit.set(shell, {});
}

void open_add_property(Shell& shell, const PropertyOwners& owners) {
    auto show = [nodes = owners.nodes, taken = owners.properties, name = std::string(), type = 0](Shell& in,
                                                                                                  bool first) mutable {
        ui::field_label("Name");
        ui::text_field("Name", name, {.focus = first});
        ui::field_label("Holds");
        ui::choice("Holds", type, property_types);
        const bool free = std::ranges::count(taken, name, &Property::name) == 0;
        if (!free)
            ui::paragraph("There is a property of this name already.", theme::warning);
        const Verdict verdict = dialog_buttons("Add", free && !name.empty());
        if (verdict == Verdict::Accepted) {
            const std::string_view kind = property_types.at(type);
            const Change add = change_property(nodes, {name, std::string(kind), blank_property(kind)});
            in.later([add](Editor& editor) { add(editor, [](Value&) {}, 0); });
        }
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({"Add a property", 380, std::move(show)});
}

} // namespace

void show_type_field(Shell& shell, const PropertyOwners& owners, const std::string& type) {
    const ObjectType* const known = find_object_type(type);
    const Field field{"type", FieldKind::String, known ? known->help : "Bramble's own types do something in play."};
    const Change change = [nodes = owners.nodes](Editor& editor, const Mutation& mutation, std::uint64_t merge) {
        Value changed;
        mutation(changed);
        on_owners(editor, nodes, merge,
                  [&](std::span<const NodeRef> all) { set_type(editor, all, changed.as_string()); });
    };
    ui::field_label("Type", field.help);
    show_suggestions(shell, {field, type, owners.holder, Node(), change}, [] {
        std::vector<std::string> names;
        for (const ObjectType& each : object_types())
            names.emplace_back(each.name);
        return names;
    });
}

void show_property_form(Shell& shell, const PropertyOwners& owners, Fields fields) {
    Node values;
    for (const Field& field : fields)
        values.set(field.key, property(owners.properties, field.key));
    for (const Field& field : fields) {
        const Value& stored = values[field.key];
        const Property shown{std::string(field.key), type_for(field.kind), stored};
        show_field(shell,
                   {with_all_states(field), stored, owners.holder, values, change_property(owners.nodes, shown)});
    }
}

void show_custom_properties(Shell& shell, const PropertyOwners& owners, Fields known) {
    const ui::Scope all = ui::named("Properties");
    const Node none;
    for (const Property& each : owners.properties) {
        if (find_field(known, each.name))
            continue;
        const Field field = with_all_states(
            {.key = each.name, .kind = kind_for(each), .least = -1e300, .most = 1e300, .required = true});
        const FieldEdit edit{field, each.value, owners.holder, none, change_property(owners.nodes, each), each.name};
        const ui::Scope own = ui::id(std::hash<std::string>{}(each.name));
        ui::field_label(each.name, field.help.empty()
                                       ? fmt::format("A custom {}. Right-click to rename or remove it.", each.type)
                                       : std::string(field.help));
        if (const ui::Scope menu = ui::context_menu())
            show_property_menu(shell, edit, owners.nodes);
        if (field.kind == FieldKind::Text)
            ui::new_line();
        if (each.type == "file")
            show_file_widget(shell, edit, {});
        else
            show_field_widget(shell, edit);
    }
    if (ui::button("Add property", {icon::add, ui::Emphasis::Flat}))
        open_add_property(shell, owners);
}

} // namespace bramble::editor
