#include "engine/content/maps/map_edit.hpp"

#include "engine/content/library.hpp"
#include "engine/content/maps/map_parts.hpp"
#include "engine/core/progress.hpp"

namespace bramble {
namespace {

void drop_gid_gaps(Map& map, NodeId node) {
    std::erase_if(map.gaps, [&](const Gap& gap) { return gap.file.empty() && gap.node == node; });
}

} // namespace

void set_cells(Map& map, int layer, const TileGrid& cells) {
    Layer& changed = map.layers[layer];
    bool gaps_differ = false;
    cells.for_each_changed_block(changed.cells, [&](IVec2 index) {
        gaps_differ = gaps_differ || has_unknown_gids(map, cells.block(index)) ||
                      has_unknown_gids(map, changed.cells.block(index));
    });
    changed.cells = cells;
    if (map.infinite)
        map.cells = covered_cells(map);
    if (gaps_differ) {
        drop_gid_gaps(map, changed.node);
        note_unknown_gids(map, changed);
    }
}

void edit_objects(Library& library, Map& map, int layer, std::span<const ObjectEdit> edits) {
    Layer& changed = map.layers[layer];
    std::vector<ObjectList::Splice> splices;
    for (const ObjectEdit& edit : edits)
        for (std::size_t index = edit.index; index < edit.index + edit.removed; ++index)
            drop_gid_gaps(map, changed.objects[index].node);
    for (const ObjectEdit& edit : reported("Setting out the map", edits)) {
        splices.push_back({edit.index, edit.removed, {}});
        for (const Node* node : reported({}, edit.added))
            splices.back().added.push_back(compile_object(library, map, changed, *node));
    }
    changed.objects.splice(std::move(splices));
}

Map compile_layers(Library& library, const File& file, const Map& before) {
    // Through the library, so that `publish_map` learns of the files that new layers use.
    return *library.get<Map>(file.path, "layers", [&] { return compile_map(library, file, &before); });
}

MapRef publish_map(Library& library, Map map) {
    std::set<Path> sources = library.sources_of(map.file);
    sources.insert(map.file);
    for (const auto& [path, held] : map.templates) {
        sources.insert(path);
        sources.merge(library.sources_of(path));
    }
    auto shared = std::make_shared<const Map>(std::move(map));
    library.forget(shared->file);
    library.put<Map>(shared->file, shared, std::move(sources));
    return shared;
}

} // namespace bramble
