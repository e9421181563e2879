#include "engine/check/files/tilesets.hpp"

#include "engine/content/tilesets/width_change.hpp"

namespace bramble::checker {
namespace {

/// A map that cannot be played may still be drawn.
MapRef map_behind(Library& library, const Error& failure) {
    try {
        return library.get<Map>(failure.file());
    } catch (const Error&) {
        return nullptr;
    }
}

} // namespace

void check_tilesets(Library& library, const Inventory& inventory, Findings& findings) {
    std::vector<MapRef> maps;
    for (const GameMapRef& game_map : inventory.all_game_maps())
        maps.push_back(game_map->map);
    for (const auto* const failures : {&inventory.linked.failures, &inventory.unplayable})
        for (const Error& failure : *failures)
            if (MapRef map = map_behind(library, failure))
                maps.push_back(std::move(map));
    for (const MapRef& map : maps)
        for (const Tileset* const tileset : tilesets_in_use(*map))
            if (tileset->width_change)
                findings.add(finding_from(FindingKind::TilesetWidth, width_warning(*tileset)), true);
}

} // namespace bramble::checker
