#include "engine/content/images/image_repair.hpp"

#include <cstdint>
#include <vector>

namespace bramble {
namespace {

constexpr std::string_view jpeg_start = "\xff\xd8";

std::size_t big_endian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes)
        value = value << 8 | static_cast<std::uint8_t>(byte);
    return value;
}

/// Each with its marker. The last is the first scan with all that follows it.
std::vector<std::string_view> jpeg_segments(std::string_view bytes) {
    std::vector<std::string_view> segments;
    for (std::size_t at = jpeg_start.size(); bytes.starts_with(jpeg_start) && at + 4 < bytes.size();) {
        if (bytes[at] != '\xff' || bytes[at + 1] == '\xff' || bytes[at + 1] == 0) {
            ++at;
            continue;
        }
        const bool is_scan = bytes[at + 1] == '\xda';
        segments.push_back(bytes.substr(at, is_scan ? bytes.size() : 2 + big_endian(bytes.substr(at + 2, 2))));
        at += segments.back().size();
    }
    return segments;
}

std::string without_bad_transparency(std::string_view png) {
    constexpr std::size_t signature_size = 8;
    constexpr std::size_t color_type_at = 25;
    /// A chunk's length, name and checksum.
    constexpr std::size_t frame_size = 12;
    std::size_t palette_size = 0;
    for (std::size_t at = signature_size; png.size() > color_type_at && at + frame_size <= png.size();) {
        const std::size_t length = big_endian(png.substr(at, 4));
        const std::string_view name = png.substr(at + 4, 4);
        if (length > png.size() - at - frame_size)
            break;
        if (name == "PLTE")
            palette_size = length / 3;
        const char type = png[color_type_at];
        if (name == "tRNS" &&
            !(type == 3 ? length <= palette_size : (type == 0 && length == 2) || (type == 2 && length == 6)))
            return std::string(png).erase(at, frame_size + length);
        at += frame_size + length;
    }
    return std::string(png);
}

} // namespace

std::string without_harmless_faults(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG"))
        return without_bad_transparency(bytes);
    std::string joined(bytes.starts_with(jpeg_start) ? jpeg_start : bytes);
    for (const std::string_view segment : jpeg_segments(bytes))
        joined += segment;
    return joined;
}

std::string_view unread_jpeg_kind(std::string_view bytes) {
    for (const std::string_view segment : jpeg_segments(bytes)) {
        // The markers from C0 to CF start a frame, but for C4, C8 and CC.
        const int frame = static_cast<std::uint8_t>(segment[1]) - 0xc0;
        if (frame < 0 || frame > 15 || (frame != 0 && frame % 4 == 0))
            continue;
        if (frame > 2)
            return frame > 8 ? "arithmetic-coded" : "lossless or hierarchical";
        return segment.size() > 4 && segment[4] == 12 ? "12-bit" : "";
    }
    return {};
}

} // namespace bramble
