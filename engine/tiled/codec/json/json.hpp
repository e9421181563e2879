#pragma once

#include "engine/tiled/codec/output.hpp"
#include "engine/tiled/file.hpp"

namespace bramble {

/// The top object of `text`. With `is_map`, the cells of layers come back as RawCells. Throws Error.
Node read_json(std::string_view text, bool is_map);

void write_json(const File& file, Output& out);

} // namespace bramble
