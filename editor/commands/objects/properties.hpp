#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

// Building blocks.

/// Turns the properties, or a tileset's tiles, of JSON from before Tiled 1.2 into today's form, which can be edited.
void modernise(Transaction& transaction, NodeRef owner);
/// Adds the custom property, or changes its type and value. A class or a list is given as `properties_of` gives it.
void put_property(Transaction& transaction, NodeRef owner, const Property& property);
void erase_property(Transaction& transaction, NodeRef owner, std::string_view name);
/// Sets an object's or a tile's type under the key, `class` or `type`, that it already has.
void put_type(Transaction& transaction, NodeRef owner, std::string_view type);

// One step each, for any number of nodes. `merge` is that of Transaction::commit: use one number for as long as one
// widget stays active.

/// A Null value removes the member.
void set_field(Editor& editor, std::span<const NodeRef> nodes, std::string_view key, const Value& value,
               std::uint64_t merge = 0);
void set_field(Editor& editor, NodeRef node, std::string_view key, const Value& value, std::uint64_t merge = 0);
void set_type(Editor& editor, std::span<const NodeRef> owners, std::string_view type, std::uint64_t merge = 0);
void set_property(Editor& editor, std::span<const NodeRef> owners, const Property& property, std::uint64_t merge = 0);
void remove_property(Editor& editor, std::span<const NodeRef> owners, std::string_view name);
/// Throws Error if the name is empty or taken.
void rename_property(Editor& editor, std::span<const NodeRef> owners, std::string_view from, std::string_view to);

/// What a new property of one of Tiled's types holds.
Value blank_property(std::string_view type);

} // namespace bramble::editor
