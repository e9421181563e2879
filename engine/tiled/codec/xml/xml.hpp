#pragma once

#include "engine/tiled/codec/output.hpp"
#include "engine/tiled/file.hpp"

namespace bramble {

/// A map, tileset or template in the shape of Tiled's JSON. The cells of layers come back as RawCells. Throws Error.
Node read_xml(std::string_view text);

/// Throws Error if the file holds text that XML cannot.
void write_xml(const File& file, Output& out);

} // namespace bramble
