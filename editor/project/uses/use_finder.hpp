#pragma once

#include "editor/project/uses/uses.hpp"

namespace bramble::editor {

/// What the walks over Tiled's files and over Bramble's own share: it turns a field's value into uses.
struct UseFinder {
    Library& library;
    const File& file;
    UseVisitor visit;
    // Where the walk is now.
    std::string place;
    int object = 0;
    /// The maps that the hero may be on.
    std::vector<Path> maps{Path()};

    Use use(FieldKind kind, std::string_view name, Spelling spelling = Spelling::Value) const;
    /// The maps that a spawn may be on, given the value of the `map` beside it.
    std::vector<Path> destination(const Value& map) const;
    /// Visits what `holder[key]` names, if it is one plain value of this kind.
    void value(const Field& field, const Node& holder, std::string_view key, const Value& map_beside) const;
};

void find_in_tiled_file(UseFinder& finder);

} // namespace bramble::editor
