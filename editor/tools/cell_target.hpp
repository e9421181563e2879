#pragma once

#include "editor/commands/cells.hpp"
#include "editor/tools/tool.hpp"

namespace bramble::editor {

/// The tile layer that a tool works on, as it is now, and the cell of it under the pointer.
struct CellTarget {
    LevelRef level;
    const Layer* layer = nullptr;
    IVec2 cell{};

    /// The active layer. Throws an Error that says why if it cannot be painted.
    static CellTarget to_paint(Editor& editor, const Pointer& pointer);
    /// The same, though it may be locked or hidden.
    static CellTarget to_read(Editor& editor, const Pointer& pointer);

    Region editable(Editor& editor, const Region& cells) const { return editable_part(editor, *level, *layer, cells); }
};

/// The cell under the pointer. Far outside the map, it is drawn in to keep lines and boxes of a sane size.
IVec2 cell_under(const Level& level, const Layer& layer, const Pointer& pointer);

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
    /// Those that touch and hold the same or, with `anywhere`, all that hold the same.
    void update(Editor& editor, const CellTarget& target, const Region& within, bool anywhere);
    const Region& cells() const { return cells_; }

private:
    std::uint64_t revision_ = 0;
    NodeId layer_ = 0;
    Region within_;
    Region cells_;
};

} // namespace bramble::editor
