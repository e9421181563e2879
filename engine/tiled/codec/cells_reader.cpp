#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/tiled/codec/cells.hpp"
#include "engine/tiled/codec/packing.hpp"
#include "engine/tiled/codec/parts.hpp"
#include "engine/tiled/codec/raw_cells.hpp"
#include "engine/tiled/codec/validate.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <cstring>

namespace bramble {
namespace {

using Kind = Value::Kind;

std::int64_t cell_count(const IRect& area) {
    return std::int64_t{area.width} * area.height;
}

/// Undoes RawCells wherever a `data` turned out to be no tile layer's.
void restore_lists(Value& value) {
    if (value.as_node().has(kept::raw_cells)) {
        value = listed_cells(value);
    } else if (Node* const node = value.node()) {
        for (Member& member : node->members)
            if (member.key == "data" || member.key == "chunks" || member.key == "layers")
                restore_lists(member.value);
    } else if (List* const list = value.list()) {
        for (Value& item : *list)
            restore_lists(item);
    }
}

void find_tile_layers(Node& holder, std::vector<Node*>& found) {
    Value* const layers = holder.find("layers");
    if (!layers || !layers->list())
        return;
    for (Value& layer : *layers->list()) {
        const NodeKind kind = layer_kind(layer.as_node());
        if (kind == NodeKind::TileLayer)
            found.push_back(layer.node());
        else if (kind == NodeKind::Group)
            find_tile_layers(*layer.node(), found);
    }
}

bool is_chunked(const Node& layer) {
    return layer["data"].is_null() && layer["chunks"].is(Kind::List);
}

/// What the layer will cost in memory, counted in cells. Chunks far apart or tiny cost more than they hold.
std::int64_t checked_cost(const Node& layer, const Node& map) {
    if (!is_chunked(layer)) {
        const IRect area = stated_area(layer, map);
        if (area.width > max_map_side || area.height > max_map_side)
            throw Error(fmt::format("it is {}x{} cells, but the most allowed is {} a side", area.width, area.height,
                                    max_map_side));
        return cells_in_blocks(area);
    }
    std::int64_t cost = 0;
    IRect bounds;
    for (const Value& chunk : layer["chunks"].as_list()) {
        validate_fields(chunk.as_node(), fields_of(NodeKind::Chunk));
        const IRect area = chunk_area(chunk.as_node());
        cost += std::max(cell_count(area), cells_in_blocks(area) / 4);
        bounds = bounds.united(area);
    }
    // The grid's index takes 16 bytes for each block of 4096, whether it is there or not.
    return cost + cells_in_blocks(bounds) / 256;
}

[[noreturn]] void refuse_listed_cells(const List& cells, const IRect& area) {
    for (std::size_t i = 0; i < cells.size() && area.width > 0; ++i) {
        if (!is_gid(cells[i]))
            throw Error(fmt::format("the cell at column {}, row {} holds {}, which is not a tile's number",
                                    area.x + static_cast<int>(i % area.width),
                                    area.y + static_cast<int>(i / area.width),
                                    cells[i].is(Kind::List) ? "a list" : format_json(cells[i])));
    }
    throw Error("the data is not a list of tiles' numbers");
}

void store_bytes(std::string_view bytes, const IRect& area, TileGrid& grid) {
    const std::size_t needed = cell_count(area);
    if (bytes.size() != needed * sizeof(Gid))
        throw Error(fmt::format("the data holds {} cells, but {}x{} needs {}",
                                static_cast<double>(bytes.size()) / sizeof(Gid), area.width, area.height, needed));
    std::vector<Gid> row(area.width);
    Progress progress({}, area.height);
    for (int y = 0; y < area.height && area.width > 0; ++y, progress.advance()) {
        std::memcpy(row.data(), bytes.data() + y * row.size() * sizeof(Gid), row.size() * sizeof(Gid));
        grid.write_row({area.x, area.y + y}, row);
    }
}

/// Leaves in `data` what a save can use again: encoded text, or nothing.
void unpack_piece(Value& data, const IRect& area, const Node& layer, TileGrid& grid) {
    if (const Value* const raw = data.as_node().find(kept::raw_cells)) {
        store_bytes(raw->as_string(), area, grid);
        data = {};
        return;
    }
    if (!data.is(Kind::String))
        refuse_listed_cells(data.as_list(), area);
    if (!is_base64(layer))
        throw Error("the data is text, but encoding is not \"base64\"");
    std::optional<std::string> bytes;
    report_during(cell_count(area) * sizeof(Gid), [&] {
        const std::optional<std::string> packed = decode_base64(data.as_string());
        if (!packed)
            throw Error("the data is not valid base64");
        bytes = decompress(*packed, layer["compression"].as_string(), cell_count(area) * sizeof(Gid));
    });
    if (!bytes)
        throw Error(fmt::format("there is more data than the {} cells that {}x{} needs", cell_count(area), area.width,
                                area.height));
    store_bytes(*bytes, area, grid);
}

void unpack_chunks(List& chunks, const Node& layer, TileGrid& grid) {
    for (Value& chunk : reported({}, chunks)) {
        const IRect area = chunk_area(chunk.as_node());
        try {
            Value* const data = chunk.node()->find("data");
            if (!data)
                throw Error("data is missing");
            unpack_piece(*data, area, layer, grid);
        } catch (const Error& error) {
            throw Error(fmt::format("chunk at {},{}: {}", area.x, area.y, error.cause()));
        }
        grid.set_bounds(grid.bounds().united(area));
    }
}

void unpack_layer(Node& layer, const Node& map) {
    const bool chunked = is_chunked(layer);
    const bool infinite = map["infinite"].as_bool();
    TileGrid grid;
    if (chunked) {
        rename_member(layer, "chunks", "data");
        unpack_chunks(*layer.find("data")->list(), layer, grid);
    } else if (!layer["data"].is_null()) {
        grid.set_bounds(stated_area(layer, map));
        unpack_piece(*layer.find("data"), grid.bounds(), layer, grid);
    } else if (!infinite && !map.has(kept::xml_document)) {
        throw Error("data is missing");
    } else {
        grid.set_bounds(infinite ? IRect{} : stated_area(layer, map));
        layer.set("data", grid);
        return;
    }
    Value as_read = std::exchange(*layer.find("data"), grid);
    if (as_read.is_null() && !infinite && !is_base64(layer))
        return;
    Node stored{{"cells", std::move(grid)},
                {"infinite", infinite},
                {"base64", is_base64(layer)},
                {"compression", layer["compression"].as_string()}};
    stored.set(chunked ? "chunks" : "data", std::move(as_read));
    layer.set(kept::stored, std::move(stored));
}

} // namespace

void unpack_cells(Node& map) {
    std::vector<Node*> layers;
    find_tile_layers(map, layers);
    const auto for_each_layer = [&](const auto& action) {
        for (Node* const layer : layers) {
            try {
                action(*layer);
            } catch (const Error& error) {
                throw Error({}, place_of(*layer, NodeKind::TileLayer), error.cause());
            }
        }
    };
    std::int64_t cost = 0;
    for_each_layer([&](const Node& layer) { cost += checked_cost(layer, map); });
    if (cost > max_map_cells)
        throw Error(fmt::format("its layers span {} cells in all, but the most allowed is {}", cost, max_map_cells));
    Progress progress({}, layers.size());
    for_each_layer([&](Node& layer) {
        unpack_layer(layer, map);
        progress.advance();
    });
    restore_lists(*map.find("layers"));
}

} // namespace bramble
