#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/data/tile_grid.hpp"
#include "engine/tiled/codec/cells.hpp"
#include "engine/tiled/codec/kept_keys.hpp"
#include "engine/tiled/codec/packing.hpp"
#include "engine/tiled/codec/parts.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace bramble {
namespace {

constexpr int block_side = TileGrid::block_side;

bool same_cells(const TileGrid& a, const TileGrid& b, const IRect& area) {
    std::vector<Gid> row_a(area.width);
    std::vector<Gid> row_b(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        a.read_row({area.x, y}, row_a);
        b.read_row({area.x, y}, row_b);
        if (row_a != row_b)
            return false;
    }
    return true;
}

/// Visits the cells that are not empty and lie in none of `areas`.
void for_each_cell_outside(const TileGrid& cells, const TileGrid& known_inside, std::span<const IRect> areas,
                           FunctionRef<void(IVec2)> visit) {
    TileGrid rest;
    cells.for_each_changed_block(known_inside, [&](IVec2 index) {
        if (const TileGrid::Block* const block = cells.block(index))
            for (int y = 0; y < block_side; ++y)
                rest.write_row(index * block_side + IVec2{0, y}, std::span(*block).subspan(y * block_side, block_side));
    });
    for (const IRect& area : areas) {
        const std::vector<Gid> blank(area.width);
        for (int y = area.y; y < area.bottom(); ++y)
            rest.write_row({area.x, y}, blank);
    }
    rest.for_each_block([&](IVec2 index, const TileGrid::Block& block) {
        report_progress();
        for (int i = 0; i < block_side * block_side; ++i)
            if (block[i] != 0)
                visit(index * block_side + IVec2{i % block_side, i / block_side});
    });
}

class CellPacker {
public:
    CellPacker(const Node& layer, const Node& map)
        : layer_(layer), map_(map), cells_(layer["data"].as_grid()), stored_(layer[kept::stored].as_node()),
          cells_as_read_(stored_["cells"].as_grid()) {}

    Node pack(Syntax syntax) const {
        Node packed;
        for (const Member& member : layer_.members)
            if (member.key != kept::stored)
                packed.members.push_back(member);
        if (is_chunked())
            pack_chunks(packed, syntax);
        else
            pack_whole(packed);
        return packed;
    }

private:
    /// A script may have written chunks into a finite map, or the other way round. That stays until it is edited.
    bool is_chunked() const {
        const bool infinite = map_["infinite"].as_bool();
        const bool untouched = stored_["infinite"] == Value(infinite) && cells_ == cells_as_read_;
        return untouched && !cells_.bounds().empty() ? stored_.has("chunks") : infinite;
    }

    [[noreturn]] void refuse(std::string cause) const {
        throw Error({}, place_of(layer_, NodeKind::TileLayer), std::move(cause));
    }

    /// `as_read` is the `data` that the file had for this same area, if any.
    Value data_for(const IRect& area, const Value* as_read) const {
        const std::string& compression = layer_["compression"].as_string();
        const bool same_encoding =
            stored_["base64"].as_bool() == is_base64(layer_) && stored_["compression"].as_string() == compression;
        if (!is_base64(layer_)) {
            TileGrid listed;
            listed.set_bounds(area);
            return listed;
        }
        if (as_read && as_read->is(Value::Kind::String) && same_encoding && same_cells(cells_, cells_as_read_, area))
            return *as_read;
        const std::size_t count = std::size_t{1} * area.width * area.height;
        std::string text;
        report_during(count * sizeof(Gid), [&] {
            std::vector<Gid> gids(count);
            for (int y = 0; y < area.height; ++y)
                cells_.read_row({area.x, area.y + y}, std::span(gids).subspan(y * area.width, area.width));
            const std::string_view bytes(reinterpret_cast<const char*>(gids.data()), count * sizeof(Gid));
            text = encode_base64(compress(bytes, compression, map_["compressionlevel"].as_int(-1)));
        });
        return text;
    }

    void pack_whole(Node& packed) const {
        IRect area = cells_.bounds();
        if (area.empty() || area.position() != IVec2{0}) {
            area = stated_area(layer_, map_);
            const IRect stated[] = {area};
            for_each_cell_outside(cells_, {}, stated, [&](IVec2 cell) {
                if (cell.x < 0 || cell.y < 0)
                    refuse(fmt::format("only an infinite map can store the cell at {},{}", cell.x, cell.y));
                area = IRect::from_edges(0, 0, std::max(area.width, cell.x + 1), std::max(area.height, cell.y + 1));
            });
        }
        if (area.width > max_map_side || area.height > max_map_side)
            refuse(fmt::format("it is larger than the {} cells a side that can be opened again", max_map_side));
        packed.set("data", data_for(area, area == cells_as_read_.bounds() ? stored_.find("data") : nullptr));
        packed.set("width", area.width);
        packed.set("height", area.height);
        if (stored_.has("chunks")) {
            packed.erase("startx");
            packed.erase("starty");
        }
    }

    /// The chunks that hold what has been painted outside those in `old_areas`, in row order.
    std::vector<IRect> new_chunks(std::span<const IRect> old_areas) const {
        const Value& wanted = map_["editorsettings"]["chunksize"];
        const auto side = [&](std::string_view key) {
            const int cells = wanted[key].as_int();
            return cells >= 4 && cells <= 1024 ? cells : 16;
        };
        const IVec2 size{side("width"), side("height")};
        std::set<std::pair<int, int>> corners;
        for_each_cell_outside(cells_, stored_.has("chunks") ? cells_as_read_ : TileGrid{}, old_areas, [&](IVec2 cell) {
            const IVec2 corner = floor_div(cell, size) * size;
            if (std::max(std::abs(corner.x), std::abs(corner.y)) > max_cell_distance)
                refuse(fmt::format("the cell at {},{} is farther out than the {} that can be opened again", cell.x,
                                   cell.y, max_cell_distance));
            corners.emplace(corner.y, corner.x);
        });
        std::vector<IRect> areas;
        areas.reserve(corners.size());
        for (const auto& [y, x] : corners)
            areas.push_back(IRect::at({x, y}, size));
        return areas;
    }

    void pack_chunks(Node& packed, Syntax syntax) const {
        List chunks;
        std::vector<IRect> areas;
        for (const Value& old : reported({}, stored_["chunks"].as_list())) {
            const IRect area = chunk_area(old.as_node());
            if (!area.overlaps(cells_.bounds()) && same_cells(cells_, {}, area))
                continue;
            areas.push_back(area);
            chunks.emplace_back(old).node()->set("data", data_for(area, old.as_node().find("data")));
        }
        const std::size_t old_count = areas.size();
        for (const std::vector<IRect> added = new_chunks(areas); const IRect& area : reported({}, added)) {
            areas.push_back(area);
            chunks.emplace_back(Node{{"data", data_for(area, nullptr)},
                                     {"height", area.height},
                                     {"width", area.width},
                                     {"x", area.x},
                                     {"y", area.y}});
        }
        const bool same_chunks =
            stored_.has("chunks") && areas.size() == old_count && old_count == stored_["chunks"].as_list().size();
        const bool from_xml = map_.has(kept::xml_document);
        // XML has no startx and starty. Other programs that read JSON need them.
        if (layer_.has("startx") ? !same_chunks : syntax == Syntax::Json && (from_xml || !same_chunks))
            state_extent(packed, areas);
        rename_member(packed, "data", "chunks");
        packed.set("chunks", std::move(chunks));
    }

    static void state_extent(Node& packed, std::span<const IRect> areas) {
        IRect extent;
        for (const IRect& area : areas)
            extent = extent.united(area);
        packed.set("width", extent.width);
        packed.set("height", extent.height);
        packed.set("startx", extent.x);
        packed.set("starty", extent.y);
    }

    const Node& layer_;
    const Node& map_;
    const TileGrid& cells_;
    const Node& stored_;
    const TileGrid& cells_as_read_;
};

std::int64_t cells_below(const Node& holder, int depth) {
    if (depth > max_group_depth)
        throw Error(fmt::format("groups are nested deeper than the {} that can be opened again", max_group_depth));
    std::int64_t cells = 0;
    for (const Value& layer : holder["layers"].as_list()) {
        if (layer_kind(layer.as_node()) == NodeKind::Group)
            cells += cells_below(layer.as_node(), depth + 1);
        else if (!layer[kept::stored].as_node().has("chunks"))
            cells += cells_in_blocks(layer["data"].as_grid().bounds());
    }
    return cells;
}

} // namespace

void refuse_oversize(const Node& map) {
    // The bounds of an infinite map's layers say nothing of how much they hold.
    if (const std::int64_t cells = cells_below(map, 0); cells > max_map_cells && !map["infinite"].as_bool())
        throw Error(
            fmt::format("its layers span {} cells, more than the {} that can be opened again", cells, max_map_cells));
}

Node packed_layer(const Node& layer, const Node& map, Syntax syntax) {
    return CellPacker(layer, map).pack(syntax);
}

} // namespace bramble
