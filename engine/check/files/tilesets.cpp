#include "engine/check/files/tilesets.hpp"

#include "engine/content/width_change.hpp"

namespace bramble::checker {
namespace {

/// A map that cannot be played may still be drawn.
LevelRef level_behind(Library& library, const Error& failure) {
    try {
        return library.get<Level>(failure.file());
    } catch (const Error&) {
        return nullptr;
    }
}

} // namespace

void check_tilesets(Library& library, const Inventory& inventory, Findings& findings) {
    std::vector<LevelRef> levels;
    for (const StageRef& stage : inventory.all_stages())
        levels.push_back(stage->level);
    for (const auto* const failures : {&inventory.linked.failures, &inventory.unplayable})
        for (const Error& failure : *failures)
            if (LevelRef level = level_behind(library, failure))
                levels.push_back(std::move(level));
    for (const LevelRef& level : levels)
        for (const Tileset* const tileset : tilesets_in_use(*level))
            if (tileset->width_change)
                findings.add(finding_from(FindingKind::TilesetWidth, width_warning(*tileset)), true);
}

} // namespace bramble::checker
