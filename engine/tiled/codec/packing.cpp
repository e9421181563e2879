#include "engine/tiled/codec/packing.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>
#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>

namespace bramble {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

enum Sextet : std::uint8_t { Space = 64, Padding, Invalid };

constexpr std::array<std::uint8_t, 256> sextets = [] {
    std::array<std::uint8_t, 256> table{};
    table.fill(Invalid);
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        table[alphabet[i]] = static_cast<std::uint8_t>(i);
    table[' '] = table['\t'] = table['\r'] = table['\n'] = Space;
    table['='] = Padding;
    return table;
}();

template <auto Release>
struct Releaser {
    void operator()(auto* handle) const { Release(handle); }
};

[[noreturn]] void refuse_damaged(std::string_view compression) {
    throw Error(fmt::format("the data is damaged, or is not {}", compression));
}

/// How many bytes came out; nothing if they did not fit.
std::optional<std::size_t> inflate(std::string_view packed, std::string_view compression, std::string& out) {
    const std::unique_ptr<libdeflate_decompressor, Releaser<libdeflate_free_decompressor>> inflater(
        libdeflate_alloc_decompressor());
    if (!inflater)
        throw std::bad_alloc();
    // Tiled goes by the header, whichever of the two the layer names, so files that mix them up exist.
    const auto unpack = packed.starts_with("\x1f\x8b") ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    std::size_t size = 0;
    const auto result = unpack(inflater.get(), packed.data(), packed.size(), out.data(), out.size(), &size);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
        return std::nullopt;
    if (result != LIBDEFLATE_SUCCESS)
        refuse_damaged(compression);
    return size;
}

std::optional<std::size_t> unpack_zstd(std::string_view packed, std::string& out) {
    const std::size_t size = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return std::nullopt;
    if (ZSTD_isError(size))
        refuse_damaged("zstd");
    return size;
}

std::string deflate(std::string_view bytes, bool gzip, int level) {
    const std::unique_ptr<libdeflate_compressor, Releaser<libdeflate_free_compressor>> deflater(
        libdeflate_alloc_compressor(level < 0 ? 6 : std::min(level, 9)));
    if (!deflater)
        throw std::bad_alloc();
    std::string packed(libdeflate_gzip_compress_bound(deflater.get(), bytes.size()), '\0');
    const auto pack = gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    packed.resize(pack(deflater.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

std::string pack_zstd(std::string_view bytes, int level) {
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), std::clamp(level, 0, 19));
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

} // namespace

std::string encode_base64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    char* next = text.data();
    for (std::size_t at = 0; at < bytes.size(); at += 3, next += 4) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < count; ++i)
            bits |= static_cast<std::uint8_t>(bytes[at + i]) << (16 - 8 * i);
        for (std::size_t i = 0; i <= count; ++i)
            next[i] = alphabet[(bits >> (18 - 6 * i)) & 63];
    }
    return text;
}

std::optional<std::string> decode_base64(std::string_view text) {
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    char* next = bytes.data();
    std::uint32_t bits = 0;
    int held = 0;
    bool padded = false;
    for (const char letter : text) {
        const std::uint8_t sextet = sextets[static_cast<std::uint8_t>(letter)];
        if (sextet < Space && !padded) {
            bits = bits << 6 | sextet;
            held += 6;
            if (held >= 8) {
                held -= 8;
                *next++ = static_cast<char>(bits >> held);
            }
        } else if (sextet == Padding) {
            padded = true;
        } else if (sextet != Space) {
            return std::nullopt;
        }
    }
    if (held == 6)
        return std::nullopt;
    bytes.resize(next - bytes.data());
    return bytes;
}

std::string compress(std::string_view bytes, std::string_view compression, int level) {
    if (compression.empty())
        return std::string(bytes);
    return compression == "zstd" ? pack_zstd(bytes, level) : deflate(bytes, compression == "gzip", level);
}

std::optional<std::string> decompress(std::string_view packed, std::string_view compression, std::size_t most) {
    if (compression.empty())
        return packed.size() > most ? std::nullopt : std::optional(std::string(packed));
    // Neither format packs tighter than this, so a few bytes cannot make a large buffer be set aside.
    const std::size_t best_ratio = compression == "zstd" ? 32768 : 1032;
    std::string bytes(std::min(most, packed.size() * best_ratio), '\0');
    const auto size = compression == "zstd" ? unpack_zstd(packed, bytes) : inflate(packed, compression, bytes);
    if (!size)
        return std::nullopt;
    bytes.resize(*size);
    return bytes;
}

} // namespace bramble
