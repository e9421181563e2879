// Writes PNG without filters: tiles repeat byte for byte, which deflate finds by itself and filters would hide.

#include "engine/content/images/image.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <cassert>
#include <cstring>

namespace bramble {
namespace {

/// Higher levels take twice the time to save a few percent.
constexpr int compression_level = 3;
/// A chunk's length must fit 31 bits.
constexpr std::size_t largest_chunk = std::size_t{1} << 30;

void add_number(std::string& bytes, std::uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8)
        bytes += static_cast<char>(number >> shift);
}

void add_chunk(std::string& file, std::string_view kind, std::string_view body) {
    add_number(file, static_cast<std::uint32_t>(body.size()));
    const std::size_t start = file.size();
    file.append(kind).append(body);
    add_number(file, libdeflate_crc32(0, file.data() + start, file.size() - start));
}

} // namespace

// The memory is not cleared, so the part for alpha costs nothing unless it is needed.
PngEncoder::PngEncoder(IVec2 size)
    : size_(size), rows_(std::make_unique_for_overwrite<std::uint8_t[]>((std::size_t{4} * size.x + 1) * size.y)) {}

void PngEncoder::add(std::span<const Color> pixels) {
    const auto width = static_cast<std::size_t>(size_.x);
    for (; !pixels.empty(); pixels = pixels.subspan(width), ++rows_added_) {
        const std::span row = pixels.first(width);
        if (channels_ == 3 && std::ranges::any_of(row, [](Color color) { return color.a != 255; }))
            add_alpha();
        std::uint8_t* const out = &rows_[rows_added_ * (width * channels_ + 1)];
        out[0] = 0;
        if (channels_ == 4)
            std::memcpy(out + 1, row.data(), row.size_bytes());
        else
            for (std::size_t x = 0; x < width; ++x)
                std::memcpy(out + 1 + x * 3, &row[x], 4);
    }
}

/// Spreads the rows so far out in place, from the end so that none is overwritten before it is read.
void PngEncoder::add_alpha() {
    const auto width = static_cast<std::size_t>(size_.x);
    for (std::size_t y = rows_added_; y-- > 0;) {
        const std::uint8_t* const from = &rows_[y * (width * 3 + 1) + 1];
        std::uint8_t* const to = &rows_[y * (width * 4 + 1)];
        for (std::size_t x = width; x-- > 0;) {
            const Color color{from[x * 3], from[x * 3 + 1], from[x * 3 + 2]};
            std::memcpy(to + 1 + x * 4, &color, 4);
        }
        to[0] = 0;
    }
    channels_ = 4;
}

std::string PngEncoder::finish() {
    assert(rows_added_ == static_cast<std::size_t>(size_.y));
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(compression_level), &libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    const std::size_t length = (channels_ * size_.x + 1) * size_.y;
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), length);
    const auto packed = std::make_unique_for_overwrite<char[]>(room);
    const std::string_view data(packed.get(),
                                libdeflate_zlib_compress(compressor.get(), rows_.get(), length, packed.get(), room));
    rows_.reset();

    std::string header;
    add_number(header, size_.x);
    add_number(header, size_.y);
    header += {8, static_cast<char>(channels_ == 4 ? 6 : 2), 0, 0, 0};
    std::string file = "\x89PNG\r\n\x1a\n";
    file.reserve(data.size() + 256);
    add_chunk(file, "IHDR", header);
    for (std::size_t start = 0; start < data.size(); start += largest_chunk)
        add_chunk(file, "IDAT", data.substr(start, largest_chunk));
    add_chunk(file, "IEND", "");
    return file;
}

std::string encode_png(const Image& image) {
    PngEncoder encoder(image.size);
    encoder.add(image.pixels);
    return encoder.finish();
}

} // namespace bramble
