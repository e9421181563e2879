#include "editor/panels/forms/form.hpp"

#include "editor/commands/objects/properties.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/popups.hpp"

#include <algorithm>
#include <cctype>

namespace bramble::editor {
namespace {

/// Tiled's keys that run words together.
constexpr std::array<std::pair<std::string_view, std::string_view>, 24> labels{{
    {"backgroundcolor", "Background"},
    {"color", "Colour"},
    {"draworder", "Draw order"},
    {"fillmode", "Fill mode"},
    {"fontfamily", "Font"},
    {"halign", "Align across"},
    {"hexsidelength", "Hexagon side"},
    {"locked_dialogue", "If locked"},
    {"mode", "Blending"},
    {"objectalignment", "Object anchor"},
    {"offsetx", "Offset X"},
    {"offsety", "Offset Y"},
    {"parallaxx", "Parallax X"},
    {"parallaxy", "Parallax Y"},
    {"pixelsize", "Size"},
    {"renderorder", "Draw order"},
    {"repeatx", "Repeat across"},
    {"repeaty", "Repeat down"},
    {"tileheight", "Tile height"},
    {"tilerendersize", "Drawn size"},
    {"tilewidth", "Tile width"},
    {"tintcolor", "Tint"},
    {"transparentcolor", "Clear colour"},
    {"valign", "Align down"},
}};

/// Whether the widget goes under its label, to have the whole width.
bool is_tall(FieldKind kind) {
    return kind == FieldKind::Text || (kind >= FieldKind::Steps && kind <= FieldKind::Dictionary);
}

} // namespace

void FieldEdit::mutate(Shell& shell, Mutation mutation) const {
    shell.later([apply = change, mutation = std::move(mutation), merge = ui::gesture()](Editor& editor) {
        apply(editor, mutation, merge);
    });
}

void FieldEdit::set(Shell& shell, Value value) const {
    mutate(shell, [value = std::move(value)](Value& place) { place = value; });
}

std::string label_for(std::string_view key) {
    for (const auto& [known, label] : labels)
        if (key == known)
            return std::string(label);
    std::string label(key);
    std::ranges::replace(label, '_', ' ');
    if (!label.empty())
        label[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(label[0])));
    return label;
}

std::string widget_name(const FieldEdit& edit) {
    return edit.label.empty() ? label_for(edit.field.key) : std::string(edit.label);
}

void show_field_widget(Shell& shell, const FieldEdit& edit) {
    shell.field_widgets.at(edit.field.kind)(shell, edit);
}

void show_field(Shell& shell, const FieldEdit& edit) {
    const ui::Scope own = ui::id(std::hash<std::string_view>{}(edit.field.key));
    ui::field_label(widget_name(edit), edit.field.help);
    if (const ui::Scope menu = ui::context_menu())
        if (ui::menu_item("Reset", {.icon = icon::undo, .enabled = !edit.stored.is_null() && !edit.field.required}))
            edit.set(shell, {});
    if (is_tall(edit.field.kind))
        ui::new_line();
    show_field_widget(shell, edit);
}

Change change_member(std::vector<NodeRef> nodes, std::string_view key) {
    return [nodes = std::move(nodes), key = std::string(key)](Editor& editor, const Mutation& mutation,
                                                              std::uint64_t merge) {
        const Node* const first = editor.workspace.find(nodes.front());
        if (!first)
            return;
        Value value = (*first)[key];
        mutation(value);
        set_field(editor, nodes, key, value, merge);
    };
}

Change change_member(Change whole, std::string_view key) {
    return [whole = std::move(whole), key = std::string(key)](Editor& editor, const Mutation& mutation,
                                                              std::uint64_t merge) {
        const auto in_node = [&](Value& node) {
            Value member = node[key];
            mutation(member);
            if (!node.node())
                node = Node();
            if (member.is_null())
                node.node()->erase(key);
            else
                node.node()->set(key, std::move(member));
        };
        whole(editor, in_node, merge);
    };
}

Change change_item(Change whole, std::size_t index) {
    return [whole = std::move(whole), index](Editor& editor, const Mutation& mutation, std::uint64_t merge) {
        const auto in_list = [&](Value& list) {
            if (index >= list.as_list().size())
                return;
            List& items = *list.list();
            mutation(items[index]);
            if (items[index].is_null())
                items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
        };
        whole(editor, in_list, merge);
    };
}

void show_form(Shell& shell, NodeRef node, Fields fields, std::initializer_list<std::string_view> keys) {
    const Node* const values = shell.editor.workspace.find(node);
    if (!values)
        return;
    const Path& holder = shell.editor.workspace.find(node.document)->path();
    const auto show = [&](const Field& field) {
        show_field(shell, {field, (*values)[field.key], holder, *values, change_member(std::vector{node}, field.key)});
    };
    if (keys.size() == 0)
        std::ranges::for_each(fields, show);
    for (const std::string_view key : keys)
        show(*find_field(fields, key));
}

} // namespace bramble::editor
