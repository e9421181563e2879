#pragma once

#include <string>
#include <string_view>

namespace bramble {

/// A PNG or JPEG without the slips that other readers pass over and stb_image does not: a `tRNS` chunk that does not
/// fit the picture, and stray bytes between a JPEG's segments. Any other bytes come back as they are.
std::string without_harmless_faults(std::string_view bytes);

/// The kind of a JPEG that may be sound but that stb_image does not read, such as "12-bit"; empty for anything else.
std::string_view unread_jpeg_kind(std::string_view bytes);

} // namespace bramble
