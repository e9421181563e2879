#include "tests/fuzz/readers.hpp"

#include "engine/core/error.hpp"
#include "engine/data/tile_grid.hpp"
#include "engine/tiled/file.hpp"
#include "engine/tiled/properties.hpp"
#include "engine/tiled/references.hpp"

namespace bramble {
namespace {

void require(bool holds, const std::string& what) {
    if (!holds)
        throw std::logic_error(what);
}

void collect_grids(const Node& holder, std::vector<TileGrid>& grids) {
    for (const Value& layer : holder["layers"].as_list()) {
        if (layer["data"].is(Value::Kind::Grid))
            grids.push_back(layer["data"].as_grid());
        collect_grids(layer.as_node(), grids);
    }
}

std::vector<TileGrid> grids_of(const File& file) {
    std::vector<TileGrid> grids;
    collect_grids(file.root, grids);
    return grids;
}

/// A few bytes may declare a huge empty layer, and printing it would only slow the search.
bool is_small(const std::vector<TileGrid>& grids) {
    std::int64_t cells = 0;
    for (const TileGrid& grid : grids)
        cells += std::int64_t{grid.bounds().width} * grid.bounds().height;
    return cells < 100'000;
}

bool same_cells(const std::vector<TileGrid>& before, std::vector<TileGrid> after) {
    for (std::size_t i = 0; i < before.size() && i < after.size(); ++i)
        after[i].set_bounds(before[i].bounds());
    return before == after;
}

void save_and_open(File file, const Path& path) {
    file.path = path;
    std::string saved;
    try {
        saved = format_file(file);
    } catch (const Error& error) {
        require(error.cause().starts_with("XML cannot store"), error.what());
        return;
    }
    try {
        const File again = parse_file(saved, path, file.kind);
        require(format_file(again) == saved, "a second save differs from\n" + saved + format_file(again));
        require(same_cells(grids_of(file), grids_of(again)), "cells changed in\n" + saved);
    } catch (const Error& error) {
        // The syntaxes count depth differently, so a file near one's limit can be past the other's.
        require(error.cause().find("nested deeper") != std::string::npos, error.what() + ("\n" + saved));
    }
}

/// Whether it took the text.
bool try_reader(std::string_view text, const Path& path, FileKind kind) {
    File file;
    try {
        file = parse_file(text, path, kind);
    } catch (const Error& error) {
        require(error.file() == path && !error.cause().empty(), "the message is incomplete");
        return false;
    }
    properties_of(file.root);
    move_file(file, "/nowhere/else/file", {{"npc"}, {{"script", FieldKind::ScriptFile}}});
    if (!is_small(grids_of(file)))
        return true;
    save_and_open(file, "/nowhere/saved.json");
    if (kind != FileKind::Data)
        save_and_open(file, "/nowhere/saved.xml");
    return true;
}

} // namespace
} // namespace bramble

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace bramble;
    const std::string_view text(reinterpret_cast<const char*>(bytes), size);
    const bool is_xml = text.substr(0, 4).find('<') != std::string_view::npos;
    const Path path = is_xml ? "/nowhere/file.xml" : "/nowhere/file.json";
    for (const FileKind kind : {FileKind::Map, FileKind::Tileset, FileKind::Template, FileKind::Data})
        if (try_reader(text, path, kind))
            break;
    return 0;
}
