#include "engine/content/level_edit.hpp"

#include "engine/content/level_parts.hpp"
#include "engine/content/library.hpp"
#include "engine/core/progress.hpp"

namespace bramble {
namespace {

void drop_gid_gaps(Level& level, NodeId node) {
    std::erase_if(level.gaps, [&](const Gap& gap) { return gap.file.empty() && gap.node == node; });
}

} // namespace

void set_cells(Level& level, int layer, const TileGrid& cells) {
    Layer& changed = level.layers[layer];
    bool gaps_differ = false;
    cells.for_each_changed_block(changed.cells, [&](IVec2 index) {
        gaps_differ = gaps_differ || has_unknown_gids(level, cells.block(index)) ||
                      has_unknown_gids(level, changed.cells.block(index));
    });
    changed.cells = cells;
    if (level.infinite)
        level.cells = covered_cells(level);
    if (gaps_differ) {
        drop_gid_gaps(level, changed.node);
        note_unknown_gids(level, changed);
    }
}

void edit_objects(Library& library, Level& level, int layer, std::span<const ObjectEdit> edits) {
    Layer& changed = level.layers[layer];
    std::vector<ObjectList::Splice> splices;
    for (const ObjectEdit& edit : edits)
        for (std::size_t index = edit.index; index < edit.index + edit.removed; ++index)
            drop_gid_gaps(level, changed.objects[index].node);
    for (const ObjectEdit& edit : reported("Setting out the map", edits)) {
        splices.push_back({edit.index, edit.removed, {}});
        for (const Node* node : reported({}, edit.added))
            splices.back().added.push_back(compile_object(library, level, changed, *node));
    }
    changed.objects.splice(std::move(splices));
}

Level compile_layers(Library& library, const File& file, const Level& before) {
    // Through the library, so that `publish_level` learns of the files that new layers use.
    return *library.get<Level>(file.path, "layers", [&] { return compile_level(library, file, &before); });
}

LevelRef publish_level(Library& library, Level level) {
    std::set<Path> sources = library.sources_of(level.file);
    sources.insert(level.file);
    for (const auto& [path, held] : level.templates) {
        sources.insert(path);
        sources.merge(library.sources_of(path));
    }
    auto shared = std::make_shared<const Level>(std::move(level));
    library.forget(shared->file);
    library.put<Level>(shared->file, shared, std::move(sources));
    return shared;
}

} // namespace bramble
