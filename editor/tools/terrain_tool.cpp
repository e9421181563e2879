#include "editor/tools/chosen_terrain.hpp"
#include "editor/tools/tools.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

/// Where the pointer is in its cell, from 0,0 at the top left (the top, of a diamond) to 1,1.
Vec2 place_in_cell(const CellTarget& target, const Pointer& pointer) {
    const std::vector<Vec2> corners = cell_outline(*target.map, target.cell);
    const Vec2 across = corners[1] - corners[0];
    const Vec2 down = corners[3] - corners[0];
    const Vec2 from = pointer.position - target.layer->offset - corners[0];
    const float area = across.x * down.y - across.y * down.x;
    return area == 0 ? Vec2{} : Vec2(from.x * down.y - from.y * down.x, from.y * across.x - from.x * across.y) / area;
}

/// From a cell's middle to its corner, or its edge, that is nearest to `place`.
IVec2 nearest_offset(Vec2 place, bool corner) {
    const Vec2 from_middle = place - 0.5F;
    const IVec2 signs{from_middle.x < 0 ? -1 : 1, from_middle.y < 0 ? -1 : 1};
    if (corner)
        return signs;
    return signs * (std::abs(from_middle.x) > std::abs(from_middle.y) ? IVec2{1, 0} : IVec2{0, 1});
}

class TerrainTool : public Tool {
public:
    void press(Editor& editor, const Pointer& pointer, MouseButton button) override {
        if (button == MouseButton::Right)
            return pick(editor, pointer);
        const CellTarget target = CellTarget::to_paint(editor, pointer);
        seed_ = stroke_seed(editor);
        stroke_.emplace(editor.workspace, "Paint terrain");
        marks_ = editor.view().marked[target.layer->node];
        terrain_.make_room(editor, *stroke_);
        put(editor, CellTarget::to_paint(editor, pointer), pointer, pointer.modifiers.shift);
    }

    void drag(Editor& editor, const Pointer& pointer) override {
        if (stroke_)
            put(editor, CellTarget::to_paint(editor, pointer), pointer, true);
    }

    void release(Editor& editor, const Pointer& /*pointer*/) override {
        if (!stroke_)
            return;
        stroke_->commit();
        stroke_.reset();
        editor.view().marked[editor.view().layer] = std::exchange(marks_, {});
    }

    void show(Editor& editor, const Pointer* pointer, Preview& preview) override {
        preview = {.layer = editor.view().layer,
                   .marked = marks_,
                   .hint = "Drag to paint terrain. Ctrl paints whole cells, Shift+click a line, and right-click picks"};
        if (!pointer || stroke_)
            return;
        const CellTarget target = CellTarget::to_paint(editor, *pointer);
        const WangTable& table = terrain_.table(editor, *target.map);
        TerrainFill fill = filled(editor, target, spots_to(aim(table, target, *pointer), pointer->modifiers.shift),
                                  editor.view().marked[preview.layer], stroke_seed(editor));
        preview.patch = std::move(fill.patch);
        preview.tiles = target.map;
        preview.marked = std::move(fill.marked);
    }

private:
    /// What the pointer means.
    struct Aim {
        IVec2 square{};
        /// From its middle; none for the whole cell.
        IVec2 offset{};

        IVec2 spot() const { return middle_of(square) + offset; }
    };

    static Aim aim(const WangTable& table, const CellTarget& target, const Pointer& pointer) {
        const IVec2 square = Lattice(*target.map).to_square(target.cell);
        if (pointer.modifiers.control || table.kind() == WangKind::Mixed)
            return {square};
        return {square, nearest_offset(place_in_cell(target, pointer), table.kind() == WangKind::Corner)};
    }

    /// Lines go by square steps, because few sets have tiles for terrain that touches only at a corner.
    std::vector<IVec2> spots_to(const Aim& to, bool from_last) const {
        if (!from_last || !last_)
            return {to.spot()};
        const bool corners = to.offset.x != 0 && to.offset.y != 0;
        const bool edges = !corners && to.offset != IVec2{};
        const std::vector<IVec2> line = corners ? line_cells(floor_div(last_->spot(), {2, 2}), to.spot() / 2, true)
                                                : line_cells(last_->square, to.square, true);
        std::vector<IVec2> spots;
        for (std::size_t step = 1; step < line.size(); ++step) {
            const IVec2 end = corners ? line[step] * 2 : middle_of(line[step]);
            spots.push_back(edges ? end + line[step - 1] - line[step] : end);
        }
        return spots;
    }

    TerrainFill filled(Editor& editor, const CellTarget& target, std::span<const IVec2> spots, const Region& marked,
                       std::uint64_t seed) {
        return fill_terrain(terrain_.canvas(editor, target, marked, seed), spots, editor.terrain.color);
    }

    void put(Editor& editor, const CellTarget& target, const Pointer& pointer, bool from_last) {
        const Aim to = aim(terrain_.table(editor, *target.map), target, pointer);
        TerrainFill fill = filled(editor, target, spots_to(to, from_last), marks_, seed_);
        last_ = to;
        marks_ = marks_.without(fill.patch.region).united(fill.marked);
        stroke_->set_cells(editor.in_map(target.layer->node), std::move(fill.patch));
    }

    /// Takes the terrain under the pointer, from whichever set has that tile.
    static void pick(Editor& editor, const Pointer& pointer) {
        const CellTarget target = CellTarget::to_read(editor, pointer);
        const Gid gid = target.layer->cells.at(target.cell);
        const Tileset* const tiles = target.map->tile(gid).tileset;
        const auto& all = target.map->tilesets;
        const auto listed = std::ranges::find(all, tiles, [](const MapTileset& each) { return each.tileset.get(); });
        for (int set = 0; tiles && set < std::ssize(tiles->wang_sets); ++set) {
            const WangTable table(*listed, tiles->wang_sets[set], {});
            const IVec2 offset = nearest_offset(place_in_cell(target, pointer), table.kind() != WangKind::Edge);
            const std::optional<WangId> colors = table.colors_of(gid);
            const int color = table.is_blobs() ? table.blob_of(gid) : 0;
            if (colors || color != 0) {
                const int nearest =
                    colors.value_or(WangId{})[std::ranges::find(wang_offsets, offset) - wang_offsets.begin()];
                editor.terrain = {static_cast<int>(listed - all.begin()), set, color != 0 ? color : nearest};
                return;
            }
        }
        editor.status = "There is no terrain there";
    }

    ChosenTerrain terrain_;
    std::optional<Transaction> stroke_;
    /// The layer's marks during a stroke. They become the view's only if it is not cancelled.
    Region marks_;
    std::optional<Aim> last_;
    std::uint64_t seed_ = 0;
};

} // namespace

std::unique_ptr<Tool> make_terrain_tool() {
    return std::make_unique<TerrainTool>();
}

} // namespace bramble::editor
