#include "engine/content/images/bmp.hpp"

#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

namespace bramble {
namespace {

enum class Coding : std::uint32_t { Plain, Runs8, Runs4, Masks, Jpeg, Png, MasksWithAlpha };

constexpr std::size_t file_header_size = 14;
/// OS/2's first header has sizes of two bytes, and colours of three.
constexpr std::uint32_t oldest_header_size = 12;
/// Its second is as long as this, and holds no masks.
constexpr std::uint32_t os2_header_size = 64;

class BmpReader {
public:
    BmpReader(std::string_view bytes, const Path& path)
        : bytes_(bytes), path_(path), start_(number(10, 4)), header_size_(number(file_header_size, 4)),
          oldest_(header_size_ == oldest_header_size), depth_(number(oldest_ ? 24 : 28, 2)),
          coding_(Coding{header_size_ >= 20 ? number(30, 4) : 0}) {}

    Image read() {
        const std::int64_t width = oldest_ ? number(18, 2) : static_cast<std::int32_t>(number(18, 4));
        const std::int64_t height = oldest_ ? std::int64_t{number(20, 2)} : static_cast<std::int32_t>(number(22, 4));
        require(header_size_ >= oldest_header_size && width > 0 && height != 0 && start_ < bytes_.size());
        if (coding_ == Coding::Jpeg || coding_ == Coding::Png) {
            require(!bytes_.substr(start_).starts_with("BM"));
            return decode_image(bytes_.substr(start_), path_);
        }
        require_readable_coding();
        require_plausible_size(width, std::abs(height), bytes_.size(), path_);
        image_.size = {width, std::abs(height)};
        from_top_ = height < 0;
        read_palette();
        if (coding_ == Coding::Runs8 || coding_ == Coding::Runs4)
            read_runs();
        else
            read_rows();
        return std::move(image_);
    }

private:
    void require(bool sound) const {
        if (!sound)
            throw Error(path_, "", "the image is damaged or cut short");
    }

    std::uint32_t number(std::size_t at, std::size_t size) const {
        require(at <= bytes_.size() && size <= bytes_.size() - at);
        std::uint32_t value = 0;
        while (size-- > 0)
            value = value << 8 | static_cast<std::uint8_t>(bytes_[at + size]);
        return value;
    }

    bool has_masks() const { return coding_ == Coding::Masks || coding_ == Coding::MasksWithAlpha; }

    void require_readable_coding() const {
        const bool plain = coding_ == Coding::Plain && (depth_ == 24 || (std::has_single_bit(depth_) && depth_ <= 32));
        if (!plain && !(coding_ == Coding::Runs8 && depth_ == 8) && !(coding_ == Coding::Runs4 && depth_ == 4) &&
            !(has_masks() && (depth_ == 16 || depth_ == 24 || depth_ == 32)))
            throw Error(
                path_, "",
                fmt::format("Bramble does not read a BMP of {} bits a pixel with compression {}; save it as PNG",
                            depth_, static_cast<std::uint32_t>(coding_)));
    }

    void read_palette() {
        palette_.fill({0, 0, 0});
        const std::size_t entry_size = oldest_ ? 3 : 4;
        std::size_t at = file_header_size + header_size_;
        for (std::size_t index = 0; index < palette_.size() && at + entry_size <= start_; ++index, at += entry_size)
            palette_[index] = Color(number(at + 2, 1), number(at + 1, 1), number(at, 1));
    }

    /// Which bits of a pixel are red, green, blue and alpha.
    std::array<std::uint32_t, 4> masks() const {
        if (has_masks()) {
            const bool alpha =
                coding_ == Coding::MasksWithAlpha || (header_size_ >= 56 && header_size_ != os2_header_size);
            return {number(54, 4), number(58, 4), number(62, 4), alpha ? number(66, 4) : 0};
        }
        if (depth_ == 16)
            return {0x7c00, 0x3e0, 0x1f, header_size_ > os2_header_size ? number(66, 4) & 0x8000 : 0};
        return {0xff0000, 0xff00, 0xff, depth_ == 32 ? 0xff000000 : 0};
    }

    static std::uint8_t channel(std::uint32_t pixel, std::uint32_t mask, std::uint8_t if_none) {
        if (mask == 0)
            return if_none;
        const int shift = std::countr_zero(mask);
        const std::uint64_t most = mask >> shift;
        const std::uint64_t value = (pixel & mask) >> shift;
        return static_cast<std::uint8_t>(most == 255 ? value : (value * 255 + most / 2) / most);
    }

    /// The colour of one of the palette indices that are packed from `at` on.
    Color indexed(std::size_t at, std::size_t index) const {
        const std::size_t bit = index * depth_;
        return palette_[number(at + bit / 8, 1) >> (8 - depth_ - bit % 8) & ((1U << depth_) - 1)];
    }

    Color* row(int stored) {
        const std::size_t y = from_top_ ? stored : image_.size.y - 1 - stored;
        return &image_.pixels[y * image_.size.x];
    }

    void read_rows() {
        const std::size_t width = image_.size.x;
        const std::size_t pitch = (width * depth_ + 31) / 32 * 4;
        // Some programs leave out the padding of the last row.
        require(pitch * (image_.size.y - 1) + (width * depth_ + 7) / 8 <= bytes_.size() - start_);
        image_.pixels.resize(width * image_.size.y);
        const auto [red, green, blue, alpha] = masks();
        for (int y = 0; y < image_.size.y; ++y) {
            report_progress();
            const std::size_t at = start_ + y * pitch;
            Color* const colors = row(y);
            for (std::size_t x = 0; x < width; ++x) {
                const std::uint32_t pixel = number(at + x * depth_ / 8, depth_ / 8);
                colors[x] = depth_ <= 8 ? indexed(at, x)
                                        : Color{channel(pixel, red, 0), channel(pixel, green, 0),
                                                channel(pixel, blue, 0), channel(pixel, alpha, 255)};
            }
        }
        // Without masks the spare bits are alpha only if something was written to them.
        if (!has_masks() && std::ranges::all_of(image_.pixels, [](Color color) { return color.a == 0; }))
            for (Color& color : image_.pixels)
                color.a = 255;
    }

    /// Pixels that the runs skip have the palette's first colour, as in Tiled.
    void read_runs() {
        image_.pixels.assign(static_cast<std::size_t>(image_.size.x) * image_.size.y, palette_[0]);
        IVec2 next{};
        const auto put = [&](Color color) {
            if (next.x < image_.size.x)
                row(next.y)[next.x++] = color;
        };
        const auto is_full = [&] { return next == IVec2(image_.size.x, image_.size.y - 1); };
        for (std::size_t at = start_; next.y < image_.size.y && !is_full();) {
            const std::uint32_t count = number(at, 1);
            const std::uint32_t code = number(at + 1, 1);
            at += 2;
            if (count > 0) {
                for (std::uint32_t index = 0; index < count; ++index)
                    put(indexed(at - 1, index % (8 / depth_)));
            } else if (code == 0) {
                report_progress();
                next = {0, next.y + 1};
            } else if (code == 1) {
                return;
            } else if (code == 2) {
                next = {std::min<int>(next.x + number(at, 1), image_.size.x), next.y + number(at + 1, 1)};
                at += 2;
            } else {
                for (std::uint32_t index = 0; index < code; ++index)
                    put(indexed(at, index));
                at += std::size_t{(code * depth_ + 15) / 16} * 2;
            }
        }
    }

    std::string_view bytes_;
    const Path& path_;
    std::size_t start_;
    std::uint32_t header_size_;
    bool oldest_;
    std::uint32_t depth_;
    Coding coding_;
    bool from_top_ = false;
    std::array<Color, 256> palette_;
    Image image_;
};

} // namespace

Image decode_bmp(std::string_view bytes, const Path& path) {
    return BmpReader(bytes, path).read();
}

} // namespace bramble
