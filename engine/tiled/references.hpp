#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/tiled/field.hpp"
#include "engine/tiled/file.hpp"

#include <optional>

namespace bramble {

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
void for_each_reference(const File& file, FunctionRef<void(const Reference&)> visit);

/// Replaces the path as written wherever `rewrite` gives one.
void rewrite_references(File& file, FunctionRef<std::optional<std::string>(const Reference&)> rewrite);

/// The bytes of the picture if `image` is no path but holds the picture itself, as `data:image/png;base64,...`.
/// That is how a picture embedded in XML appears in a node. Throws Error if it is damaged.
std::optional<std::string> embedded_image(std::string_view image);

} // namespace bramble
