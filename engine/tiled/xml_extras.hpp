#pragma once

#include "engine/tiled/file.hpp"

namespace bramble {

/// Whether the file holds comments or unknown elements of XML, which saving it as JSON would leave out.
bool has_xml_extras(const File& file);

} // namespace bramble
