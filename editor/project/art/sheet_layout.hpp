#pragma once

#include "engine/content/images/image.hpp"
#include "engine/data/value.hpp"

#include <array>

// How the character sheets that people download are laid out, and the sprite files that follow from that.
namespace bramble::editor {

/// Cuts a sheet into frames, as a sprite's `grid` does.
struct SheetGrid {
    IVec2 frame{16, 16};
    int margin = 0;
    int spacing = 0;

    /// How many columns and rows fit in a sheet of this size.
    IVec2 cells(IVec2 sheet) const;
    IRect area(IVec2 cell) const;
    IVec2 cell_at(IVec2 pixel) const;
    Node to_node() const;
    /// The grid of a sprite file.
    static SheetGrid of(const Node& sprite, IVec2 sheet);

    bool operator==(const SheetGrid&) const = default;
};

enum class LayoutKind { RpgMakerOne, RpgMakerEight, RpgMaker2000, Lpc, NinjaAdventure, Aseprite, ByHand };

inline constexpr std::array<std::string_view, 7> layout_names{"RPG Maker VX, MV, MZ: one",
                                                              "RPG Maker VX, MV, MZ: eight",
                                                              "RPG Maker 2000",
                                                              "LPC",
                                                              "Ninja Adventure",
                                                              "Aseprite",
                                                              "A grid by hand"};

/// Where a walk in four directions lies in a grid. Each direction has a *line* of frames: a row, or a column.
struct SheetLayout {
    SheetGrid grid;
    bool in_columns = false;
    /// By Facing. If left and right share a line, left is mirrored.
    std::array<int, 4> lines{0, 1, 2, 3};
    // Places along a line.
    int stand = 0;
    int first = 0;
    int count = 1;
    /// It starts in the middle and swings: 1, 2, 1, 0.
    bool swings = false;
    int ms = 150;
    /// How many characters the sheet holds across and down, and how many cells each has.
    IVec2 characters{1, 1};
    IVec2 block{1, 1};
    IVec2 character{};

    /// The cell of a place on a direction's line.
    IVec2 cell(int facing, int place) const;

    bool operator==(const SheetLayout&) const = default;
};

/// By the sheet's name and size. Never Aseprite, which its JSON file tells.
LayoutKind guess_layout(const Path& sheet, IVec2 size);
SheetLayout layout_for(LayoutKind kind, IVec2 sheet);

/// The background of a sheet that has no clear pixels: for RPG Maker 2000 the first colour of its palette, and
/// otherwise that of its corner. `bytes` are its file's.
std::optional<Color> guess_color_key(LayoutKind kind, const Image& sheet, std::string_view bytes);

/// The `grid` and `animations` of a sprite. Throws Error if the layout does not fit the sheet.
Node sprite_from_layout(const SheetLayout& layout, IVec2 sheet);

} // namespace bramble::editor
