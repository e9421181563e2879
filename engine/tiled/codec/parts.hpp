#pragma once

#include "engine/core/progress.hpp"
#include "engine/tiled/file.hpp"
#include "engine/tiled/schema.hpp"

namespace bramble {

/// A member that holds further nodes of Tiled's, and the elements that XML has for it.
struct Part {
    std::string_view key;
    /// For layers and tilesets this is one of several; see kind_in.
    NodeKind kind;
    /// Empty for layers, whose tag goes by their kind.
    std::string_view tag;
    bool is_list = false;
    /// The element that holds the list's elements, if there is one.
    std::string_view wrapper;
};

inline constexpr Part properties_part{"properties", NodeKind::Property, "property", true, "properties"};

/// In the order Tiled writes them.
std::span<const Part> parts_of(NodeKind kind);

/// The kind of a node that was found in `part`.
NodeKind kind_in(const Part& part, const Node& node);

/// Not for FileKind::Data.
NodeKind root_kind(FileKind kind);

/// What messages call it.
std::string_view noun_for(NodeKind kind);

/// `layer "ground"` or `object 3`, for messages. Empty for a kind that has no name of its own.
std::string place_of(const Node& node, NodeKind kind);

/// The last entry whose `name` this is; null if there is none.
const Value* find_named(const List& entries, std::string_view name);

constexpr bool is_layer(NodeKind kind) {
    return kind >= NodeKind::TileLayer && kind <= NodeKind::Group;
}

/// Calls `visit(child, kind)` with each node in the parts of `node`.
template <class Visit>
void for_each_child(const Node& node, NodeKind kind, const Visit& visit) {
    for (const Part& part : parts_of(kind)) {
        const Value& held = node[part.key];
        if (!part.is_list && held.is(Value::Kind::Node))
            visit(held.as_node(), kind_in(part, held.as_node()));
        for (const Value& child : reported({}, held.as_list()))
            visit(child.as_node(), kind_in(part, child.as_node()));
    }
}

} // namespace bramble
