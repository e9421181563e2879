#pragma once

#include "editor/commands/map/cells.hpp"
#include "editor/tools/tool.hpp"

namespace bramble::editor {

/// The tile layer that a tool works on, as it is now, and the cell of it under the pointer.
struct CellTarget {
    MapRef map;
    const Layer* layer = nullptr;
    IVec2 cell{};

    /// The active layer. Throws an Error that says why if it cannot be painted.
    static CellTarget to_paint(Editor& editor, const Pointer& pointer);
    /// The same, though it may be locked or hidden.
    static CellTarget to_read(Editor& editor, const Pointer& pointer);

    Region editable(Editor& editor, const Region& cells) const { return editable_part(editor, *map, *layer, cells); }
    IRect limits() const { return cell_limits(*map, *layer); }
    /// A box of cells that holds all those in view.
    IRect in_view(const Editor& editor) const;
};

/// With more in view a preview shows only where tiles would go: they are too small to be told apart.
inline constexpr std::size_t most_previewed_tiles = 40'000;

/// Puts in `preview` the patch that `make` gives for `cells`, which are in view.
void preview_tiles(Preview& preview, Region cells, FunctionRef<Patch(const Region&)> make);

/// The cell under the pointer. Far outside the map, it is drawn in to keep lines and boxes of a sane size.
IVec2 cell_under(const Map& map, const Layer& layer, const Pointer& pointer);

/// Throws an Error that tells the user what to do if there is none.
const Stamp& chosen_stamp(const Editor& editor);

/// Differs from one stroke to the next, and is the same for a preview and the stroke that follows it.
std::uint64_t stroke_seed(const Editor& editor);

/// The right button of the tools that paint with the stamp: a click picks a tile, and a drag captures a block.
class StampPicker {
public:
    bool active() const { return from_.has_value(); }
    void press(Editor& editor, const Pointer& pointer);
    void release(Editor& editor, const Pointer& pointer);
    void show(Editor& editor, const Pointer& pointer, Preview& preview) const;

private:
    Region picked(const CellTarget& target) const;

    std::optional<IVec2> from_;
};

/// The cells that a click on one cell spreads to. They can take a while to find, so they are kept while they hold.
class Spread {
public:
    /// Those that touch and hold the same or one of `alike` or, with `anywhere`, all that hold the same.
    void update(Editor& editor, const CellTarget& target, const Region& within, bool anywhere,
                std::span<const Gid> alike = {});
    const Region& cells() const { return cells_; }
    const IRect& bounds() const { return bounds_; }

private:
    std::uint64_t revision_ = 0;
    NodeId layer_ = 0;
    Region within_;
    std::vector<Gid> alike_;
    Region cells_;
    IRect bounds_;
};

} // namespace bramble::editor
