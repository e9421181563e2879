#include "editor/commands/objects/properties.hpp"

#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/kept.hpp"
#include "engine/tiled/old_form.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// The entry that counts: as in Tiled, the last of that name. Its id is 0 if there is none.
NodeRef entry_of(Transaction& transaction, NodeRef owner, std::string_view name) {
    NodeRef found{owner.document, 0};
    for (const Value& entry : transaction[owner]["properties"].as_list())
        if (entry["name"].as_string() == name)
            found.node = entry.as_node().id;
    return found;
}

/// The stored form of a plain value, with whatever `old` said of the types of its parts.
Value stored_form(const Value& plain, const Value& old) {
    if (plain.is(Value::Kind::List)) {
        List items;
        for (const Value& item : plain.as_list()) {
            const Value before = items.size() < old.as_list().size() ? old.as_list()[items.size()] : Value();
            const bool fits =
                before["value"].kind() == item.kind() || (before["value"].is_number() && item.is_number());
            Node entry = fits ? before.as_node() : Node{{"type", property_type_for(item)}};
            entry.set("value", stored_form(item, before["value"]));
            items.emplace_back(std::move(entry));
        }
        return items;
    }
    if (!plain.is(Value::Kind::Node))
        return plain;
    Node members;
    for (const auto& [key, member] : plain.as_node().members)
        members.members.push_back({key, stored_form(member, old[key])});
    for (const Member& member : old.as_node().members)
        if (is_kept_key(member.key))
            members.members.push_back(member);
    return members;
}

void change_each(Editor& editor, std::string label, std::span<const NodeRef> nodes, std::uint64_t merge,
                 FunctionRef<void(Transaction&, NodeRef)> change) {
    Transaction transaction(editor.workspace, std::move(label));
    for (const NodeRef node : reported("Changing them", nodes))
        change(transaction, node);
    transaction.commit(merge);
}

} // namespace

void modernise(Transaction& transaction, NodeRef owner) {
    if (!is_old_form(transaction[owner]))
        return;
    constexpr std::string_view keys[] = {"properties", "propertytypes", "tiles", "tileproperties", "tilepropertytypes"};
    // Only those members, because a map's others are large. A tileset is known by its "tilewidth".
    Node old;
    for (const auto& [key, value] : transaction[owner].members)
        if (std::ranges::count(keys, key) > 0 || key == "tilewidth")
            old.set(key, value);
    upgrade_old_form(old);
    for (const std::string_view key : keys) {
        if (old.has(key))
            transaction.set(owner, key, old[key]);
        else
            transaction.erase(owner, key);
    }
}

void put_property(Transaction& transaction, NodeRef owner, const Property& property) {
    if (property.name.empty())
        throw Error("A property needs a name");
    const Properties held = properties_of(transaction[owner]);
    const auto old =
        std::find_if(held.rbegin(), held.rend(), [&](const Property& p) { return p.name == property.name; });
    if (old != held.rend() && *old == property)
        return;
    const bool same_type = old != held.rend() && old->type == property.type;
    modernise(transaction, owner);
    NodeRef entry = entry_of(transaction, owner, property.name);
    if (entry.node == 0) {
        // Tiled keeps them sorted.
        const auto after = std::ranges::find_if(held, [&](const Property& p) { return p.name > property.name; });
        entry = transaction.insert(owner, "properties", after - held.begin(), Node{{"name", property.name}});
    }
    if (!same_type) {
        transaction.set(entry, "type", property.type);
        transaction.erase(entry, "propertytype");
    }
    transaction.set(entry, "value", stored_form(property.value, transaction[entry]["value"]));
}

void erase_property(Transaction& transaction, NodeRef owner, std::string_view name) {
    const Properties held = properties_of(transaction[owner]);
    const auto count = std::ranges::count(held, name, &Property::name);
    if (count == 0)
        return;
    modernise(transaction, owner);
    for (int removed = 0; removed < count; ++removed)
        transaction.remove(entry_of(transaction, owner, name));
    if (transaction[owner]["properties"].as_list().empty())
        transaction.erase(owner, "properties");
}

void put_type(Transaction& transaction, NodeRef owner, std::string_view type) {
    const Node& node = transaction[owner];
    if (node.has("class"))
        transaction.set(owner, "class", type);
    if (!node.has("class") || !node["type"].as_string().empty())
        transaction.set(owner, "type", type);
}

void set_field(Editor& editor, std::span<const NodeRef> nodes, std::string_view key, const Value& value,
               std::uint64_t merge) {
    change_each(editor, fmt::format("Change {}", key), nodes, merge, [&](Transaction& transaction, NodeRef node) {
        if (value.is_null())
            transaction.erase(node, key);
        else
            transaction.set(node, key, value);
    });
}

void set_field(Editor& editor, NodeRef node, std::string_view key, const Value& value, std::uint64_t merge) {
    set_field(editor, {&node, 1}, key, value, merge);
}

void set_type(Editor& editor, std::span<const NodeRef> owners, std::string_view type, std::uint64_t merge) {
    change_each(editor, "Change type", owners, merge,
                [&](Transaction& transaction, NodeRef owner) { put_type(transaction, owner, type); });
}

void set_property(Editor& editor, std::span<const NodeRef> owners, const Property& property, std::uint64_t merge) {
    change_each(editor, "Change " + property.name, owners, merge,
                [&](Transaction& transaction, NodeRef owner) { put_property(transaction, owner, property); });
}

void remove_property(Editor& editor, std::span<const NodeRef> owners, std::string_view name) {
    change_each(editor, fmt::format("Remove {}", name), owners, 0,
                [&](Transaction& transaction, NodeRef owner) { erase_property(transaction, owner, name); });
}

void rename_property(Editor& editor, std::span<const NodeRef> owners, std::string_view from, std::string_view to) {
    if (to.empty())
        throw Error("A property needs a name");
    change_each(editor, fmt::format("Rename {}", from), owners, 0, [&](Transaction& transaction, NodeRef owner) {
        if (from == to || property(properties_of(transaction[owner]), from).is_null())
            return;
        modernise(transaction, owner);
        if (entry_of(transaction, owner, to).node != 0)
            throw Error(fmt::format("There is already a property named \"{}\"", to));
        transaction.set(entry_of(transaction, owner, from), "name", to);
    });
}

Value blank_property(std::string_view type) {
    if (type == "int" || type == "object")
        return 0;
    if (type == "float")
        return 0.0;
    if (type == "bool")
        return false;
    if (type == "class")
        return Node{};
    return type == "list" ? Value(List{}) : Value("");
}

} // namespace bramble::editor
