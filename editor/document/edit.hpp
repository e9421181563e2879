#pragma once

#include "editor/document/region.hpp"
#include "engine/core/files/path.hpp"
#include "engine/data/value.hpp"

#include <optional>
#include <variant>

namespace bramble::editor {

/// Sets a member, which may be a whole list or grid, or with no value removes it.
struct SetField {
    NodeId node = 0;
    std::string key;
    std::optional<Value> value;
    /// Where among the members a new one goes; last if negative.
    int position = -1;
};

/// A place in the list that a node holds under `key`.
struct Slot {
    NodeId parent = 0;
    std::string key;
    int index = 0;

    bool operator==(const Slot&) const = default;
};

struct InsertItem {
    Slot slot;
    Value value;
};

struct RemoveItem {
    Slot slot;
};

/// `to` counts as if the item were already out of its old place.
struct MoveItem {
    Slot from;
    Slot to;
};

/// Writes a tile layer's cells, and leaves its grid with `bounds`.
struct SetCells {
    NodeId layer = 0;
    Patch patch;
    IRect bounds;
};

/// Replaces all that the document holds.
struct SetRoot {
    Node root;
};

/// Gives the document another path. With `rebase`, the relative paths in it go on leading where they did.
struct SetPath {
    Path path;
    bool rebase = true;
};

/// Whether a document that has never been saved exists: this is what undoes the making of one.
struct SetPresent {
    bool present = true;
};

/// Moves many items of one list at the cost of moving one. The others keep their order.
struct ReorderItems {
    struct Move {
        int from = 0;
        int to = 0;
    };

    NodeId parent = 0;
    std::string key;
    std::vector<Move> moves;
};

/// The only ways in which a document changes. They are plain data, so history and the journal both keep them.
using Edit =
    std::variant<SetField, InsertItem, RemoveItem, MoveItem, SetCells, SetRoot, SetPath, SetPresent, ReorderItems>;

} // namespace bramble::editor
