#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/data/field.hpp"
#include "engine/tiled/file.hpp"

#include <map>
#include <optional>
#include <set>

namespace bramble {

/// The custom properties that a game reads as paths, even where they are typed as strings.
struct PathProperties {
    /// The classes of the objects and tiles that the game reads.
    std::set<std::string_view> types;
    /// What each leads to, by its name.
    std::map<std::string_view, FieldKind> kinds;
};

/// A place where a map, tileset or template names another file.
struct Reference {
    /// The path as written is `holder[key]`.
    const Node& holder;
    std::string_view key;
    /// One of the file kinds, or Any for a `file` property whose name says nothing.
    FieldKind kind;
    /// Where it leads. The file need not exist.
    Path target;
};

/// Visits tilesets, templates, images and `file` properties at any depth. Text that may or may not be a path counts if
/// that file exists: an untyped member of a class, and a string such as `script` on the map or on Bramble's objects.
void for_each_reference(const File& file, const PathProperties& known, FunctionRef<void(const Reference&)> visit);

/// Replaces the path as written wherever `rewrite` gives one.
void rewrite_references(File& file, const PathProperties& known,
                        FunctionRef<std::optional<std::string>(const Reference&)> rewrite);

/// The bytes of the picture if `image` is no path but holds the picture itself, as `data:image/png;base64,...`.
/// That is how a picture embedded in XML appears in a node. Throws Error if it is damaged.
std::optional<std::string> embedded_image(std::string_view image);

/// Gives `file` another path, and rewrites the relative paths in a map, tileset or template to lead where they did.
void move_file(File& file, const Path& path, const PathProperties& known);

} // namespace bramble
