#include "editor/project/art/sheet_layout.hpp"

#include "engine/core/error.hpp"
#include "engine/core/facing.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr IVec2 rpg_maker_block{3, 4};
constexpr IVec2 eight_characters{4, 2};
constexpr int lpc_side = 64;
constexpr int lpc_walk_row = 8;

SheetLayout rpg_maker(IVec2 sheet, IVec2 characters, std::array<int, 4> lines) {
    return {.grid = {glm::max(sheet / (rpg_maker_block * characters), 1)},
            .lines = lines,
            .stand = 1,
            .count = 3,
            .swings = true,
            .characters = characters,
            .block = rpg_maker_block};
}

bool divides(IVec2 size, IVec2 cells) {
    return size.x % cells.x == 0 && size.y % cells.y == 0;
}

std::optional<Color> first_palette_color(std::string_view bytes) {
    const auto byte = [&](std::size_t at) -> std::uint8_t { return at < bytes.size() ? bytes[at] : 0; };
    if (bytes.starts_with("BM")) {
        constexpr std::size_t info_at = 14;
        constexpr std::size_t depth_at = 28;
        const std::size_t palette = info_at + byte(info_at);
        return byte(depth_at) <= 8 ? std::optional(Color{byte(palette + 2), byte(palette + 1), byte(palette)})
                                   : std::nullopt;
    }
    // A PNG's chunks are a length, a name, the data and a checksum.
    for (std::size_t at = 8; bytes.starts_with("\x89PNG") && at + 8 < bytes.size();) {
        if (bytes.substr(at + 4, 4) == "PLTE")
            return Color{byte(at + 8), byte(at + 9), byte(at + 10)};
        at += 12 + (std::size_t{byte(at)} << 24 | byte(at + 1) << 16 | byte(at + 2) << 8 | byte(at + 3));
    }
    return std::nullopt;
}

std::vector<int> walk_places(const SheetLayout& layout) {
    std::vector<int> places;
    places.reserve(2 * static_cast<std::size_t>(layout.count));
    for (int step = 0; step < layout.count; ++step)
        places.push_back(layout.first + step);
    if (!layout.swings)
        return places;
    for (int step = layout.count - 2; step > 0; --step)
        places.push_back(layout.first + step);
    std::ranges::rotate(places, places.begin() + layout.count / 2);
    return places;
}

} // namespace

IVec2 SheetGrid::cells(IVec2 sheet) const {
    return glm::max((sheet - margin + spacing) / (frame + spacing), 0);
}

IRect SheetGrid::area(IVec2 cell) const {
    return IRect::at(cell * (frame + spacing) + margin, frame);
}

IVec2 SheetGrid::cell_at(IVec2 pixel) const {
    return floor_div(pixel - margin, frame + spacing);
}

Node SheetGrid::to_node() const {
    Node node{{"width", frame.x}, {"height", frame.y}};
    if (margin != 0)
        node.set("margin", margin);
    if (spacing != 0)
        node.set("spacing", spacing);
    return node;
}

SheetGrid SheetGrid::of(const Node& sprite, IVec2 sheet) {
    const auto read = [&](std::string_view key, int least, int fallback) {
        return std::clamp(sprite["grid"][key].as_int(fallback), least, max_image_side);
    };
    return {{read("width", 1, sheet.x), read("height", 1, sheet.y)}, read("margin", 0, 0), read("spacing", 0, 0)};
}

IVec2 SheetLayout::cell(int facing, int place) const {
    return character * block + (in_columns ? IVec2(lines.at(facing), place) : IVec2(place, lines.at(facing)));
}

LayoutKind guess_layout(const Path& sheet, IVec2 size) {
    const std::string name = name_of(sheet);
    if (name.starts_with('$') || name.starts_with("!$"))
        return LayoutKind::RpgMakerOne;
    if (size == IVec2(288, 256))
        return LayoutKind::RpgMaker2000;
    if (size == IVec2(9, 4) * lpc_side || (size.x == 13 * lpc_side && size.y >= (lpc_walk_row + 4) * lpc_side))
        return LayoutKind::Lpc;
    if (size == IVec2(64, 112))
        return LayoutKind::NinjaAdventure;
    constexpr int narrowest_of_eight = 16 * 12;
    if (divides(size, rpg_maker_block * eight_characters) && size.x >= narrowest_of_eight &&
        size.x >= size.y * 3 / 4 + 1)
        return LayoutKind::RpgMakerEight;
    return divides(size, rpg_maker_block) && size.y >= size.x ? LayoutKind::RpgMakerOne : LayoutKind::ByHand;
}

SheetLayout layout_for(LayoutKind kind, IVec2 sheet) {
    switch (kind) {
    case LayoutKind::RpgMakerOne:
        return rpg_maker(sheet, {1, 1}, {0, 3, 1, 2});
    case LayoutKind::RpgMakerEight:
        return rpg_maker(sheet, eight_characters, {0, 3, 1, 2});
    case LayoutKind::RpgMaker2000:
        return rpg_maker(sheet, eight_characters, {2, 0, 3, 1});
    case LayoutKind::Lpc: {
        const int top = sheet.y >= (lpc_walk_row + 4) * lpc_side ? lpc_walk_row : 0;
        return {.grid = {IVec2(lpc_side)}, .lines = {top + 2, top, top + 1, top + 3}, .first = 1, .count = 8, .ms = 80};
    }
    case LayoutKind::NinjaAdventure:
        return {.in_columns = true, .count = 4};
    default:
        // Four rows of square frames or, for a strip, one.
        const bool is_strip = sheet.x > 3 * sheet.y || sheet.y < 4;
        const int side = std::min(is_strip ? sheet.y : sheet.y / 4, sheet.x);
        return {.grid = {IVec2(side)},
                .lines = is_strip ? std::array{0, 0, 0, 0} : std::array{0, 3, 1, 2},
                .count = sheet.x / side};
    }
}

std::optional<Color> guess_color_key(LayoutKind kind, const Image& sheet, std::string_view bytes) {
    if (std::ranges::any_of(sheet.pixels, [](Color pixel) { return pixel.a < 255; }))
        return std::nullopt;
    return (kind == LayoutKind::RpgMaker2000 ? first_palette_color(bytes) : std::nullopt).value_or(sheet.at({}));
}

Node sprite_from_layout(const SheetLayout& layout, IVec2 sheet) {
    const IVec2 cells = layout.grid.cells(sheet);
    const int left = static_cast<int>(Facing::Left);
    Node animations;
    for (int facing = 0; facing < 4; ++facing) {
        const auto animation = [&](const std::vector<int>& places) {
            List frames;
            for (const int place : places) {
                const IVec2 cell = layout.cell(facing, place);
                if (!IRect::at({}, cells).contains(cell))
                    throw Error(fmt::format(
                        "This layout needs a frame in column {} and row {}, but the sheet has {} by {} "
                        "frames of {} × {} pixels",
                        cell.x + 1, cell.y + 1, cells.x, cells.y, layout.grid.frame.x, layout.grid.frame.y));
                frames.emplace_back(cell.y * cells.x + cell.x);
            }
            Node made{{"frames", std::move(frames)}};
            if (places.size() > 1)
                made.set("ms", layout.ms);
            if (facing == left && layout.lines[left] == layout.lines[static_cast<int>(Facing::Right)])
                made.set("mirror", true);
            return made;
        };
        animations.set(fmt::format("idle_{}", facing_names[facing]), animation({layout.stand}));
        animations.set(fmt::format("walk_{}", facing_names[facing]), animation(walk_places(layout)));
    }
    return {{"grid", layout.grid.to_node()}, {"animations", std::move(animations)}};
}

} // namespace bramble::editor
