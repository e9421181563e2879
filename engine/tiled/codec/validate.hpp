#pragma once

#include "engine/data/field.hpp"
#include "engine/tiled/file.hpp"

namespace bramble {

/// Throws Error unless `root` is the kind of Tiled file that was asked for, and its known members make sense.
void validate(const Node& root, FileKind kind);

/// Throws Error if `node` lacks a required field, or holds one of the wrong kind or out of its range.
void validate_fields(const Node& node, Fields fields);

/// What the root of one of Tiled's files is; Data if it is none of them.
FileKind kind_of_root(const Node& root);

} // namespace bramble
