#include "editor/tools/chosen_terrain.hpp"

#include "editor/commands/tilesets/tilesets.hpp"

namespace bramble::editor {

const WangTable& ChosenTerrain::table(Editor& editor, const Map& map) {
    const TerrainBrush& brush = editor.terrain;
    const auto has = [](const auto& list, int index) { return index >= 0 && index < std::ssize(list); };
    if (map.orientation == Orientation::Hexagonal)
        throw Error("Terrain cannot be painted on a hexagonal map");
    const MapTileset listed = has(map.tilesets, brush.tileset) ? map.tilesets[brush.tileset] : MapTileset{};
    if (!listed.tileset || !has(listed.tileset->wang_sets, brush.set) || brush.color < 0 ||
        brush.color > std::ssize(listed.tileset->wang_sets[brush.set].colors))
        throw Error("Choose a terrain first");
    if (!table_ || listed.tileset != tileset_.tileset || listed.first_gid != tileset_.first_gid || brush.set != set_) {
        const Path& file = listed.tileset->file;
        const Value transformations =
            file == map.file ? editor.map()->root()["tilesets"].as_list()[brush.tileset]["transformations"]
                             : editor.workspace.library().file(file, FileKind::Tileset)->root["transformations"];
        table_.emplace(listed, listed.tileset->wang_sets[brush.set], transformations.as_node());
        tileset_ = listed;
        set_ = brush.set;
    }
    return *table_;
}

TerrainCanvas ChosenTerrain::canvas(Editor& editor, const CellTarget& target, const Region& marked,
                                    std::uint64_t seed) {
    return {table(editor, *target.map),
            target.layer->cells,
            Lattice(*target.map),
            target.limits(),
            editor.view().cells,
            marked,
            seed};
}

void ChosenTerrain::make_room(Editor& editor, Transaction& transaction) {
    table(editor, *editor.compiled_map());
    editor::make_room(transaction, editor.workspace.active, editor.terrain.tileset,
                      id_after_last(*tileset_.tileset) - 1);
}

} // namespace bramble::editor
