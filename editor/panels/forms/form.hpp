#pragma once

#include "editor/document/transaction.hpp"
#include "editor/panels/shell.hpp"

namespace bramble::editor {

/// Changes a value in place. It starts as Null if the value is absent, and to leave it Null removes it.
using Mutation = std::function<void(Value&)>;
/// Applies a mutation to one value of a document, as a step of undo. `merge` is that of Transaction::commit.
using Change = std::function<void(Editor&, const Mutation&, std::uint64_t merge)>;

/// One value that a form shows, and how to change it. Copy `change`, never the whole, into anything that runs later.
struct FieldEdit {
    const Field& field;
    /// Null while it is absent.
    const Value& stored;
    /// The file that holds it, which paths start from.
    const Path& holder;
    /// The values beside it, by key.
    const Node& siblings;
    Change change;
    /// Shown in place of the one that the key gives.
    std::string_view label;

    const Value& value() const { return stored.is_null() ? field.fallback : stored; }
    /// Queues the change. While one widget stays in use, its changes make one step.
    void mutate(Shell& shell, Mutation mutation) const;
    void set(Shell& shell, Value value) const;
};

/// "offsetx" gives "Offset X", and "text_speed" gives "Text speed".
std::string label_for(std::string_view key);
/// The name under which a field's widget is known.
std::string widget_name(const FieldEdit& edit);

/// A label, with the field's help and a menu that resets it, and the widget that `Shell::field_widgets` has for it.
void show_field(Shell& shell, const FieldEdit& edit);
/// The widget alone.
void show_field_widget(Shell& shell, const FieldEdit& edit);

/// Changes the member `key` of each of the nodes.
Change change_member(std::vector<NodeRef> nodes, std::string_view key);
/// Changes a part of what `whole` changes: a member of a node, or an item of a list.
Change change_member(Change whole, std::string_view key);
Change change_item(Change whole, std::size_t index);

/// A form for these fields of a node; with `keys`, just for those, in that order.
void show_form(Shell& shell, NodeRef node, Fields fields, std::initializer_list<std::string_view> keys = {});

/// A text field with a list to pick from, which is asked for only while it is open: for names, such as a type's.
void show_suggestions(Shell& shell, const FieldEdit& edit, FunctionRef<std::vector<std::string>()> suggestions);

/// A path, and a button that browses for a file with one of these endings, or with any if there are none.
void show_file_widget(Shell& shell, const FieldEdit& edit, std::vector<std::string> extensions);

/// Fills `Shell::field_widgets` for every kind.
void add_field_widgets(Shell& shell);
void add_compound_widgets(Shell& shell);

/// Those whose custom properties a form shows.
struct PropertyOwners {
    /// What the first one has, inherited properties included.
    const Properties& properties;
    const Path& holder;
    /// Gives their nodes, and may make them: a tile has none until it needs one.
    std::function<std::vector<NodeRef>(Transaction&)> nodes;
};

/// The type of an object or a tile, with Bramble's own to pick from.
void show_type_field(Shell& shell, const PropertyOwners& owners, const std::string& type);
/// A form for fields that are stored as custom properties.
void show_property_form(Shell& shell, const PropertyOwners& owners, Fields fields);
/// The properties that are not among `known`, of any of Tiled's types, and a button that adds one.
void show_custom_properties(Shell& shell, const PropertyOwners& owners, Fields known = {});

} // namespace bramble::editor
