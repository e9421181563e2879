#include "editor/project/world/patterns.hpp"

#include "engine/content/maps/map_world.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

/// Where the world's patterns would put a map at `path`.
std::vector<IVec2> pattern_places(const File& world, const Path& path) {
    if (world.root["patterns"].as_list().empty() || folder_of(path) != folder_of(world.path))
        return {};
    std::vector<IVec2> places;
    for (const WorldEntry& entry : placed_by_patterns(world, {path}))
        places.push_back(entry.position);
    return places;
}

} // namespace

std::string keep_world_places(Transaction& transaction, const Project& project, const FileMove& move) {
    Library& library = project.library();
    std::string news;
    for (const Path& file : project.files(Role::World)) {
        if (survey(library, project.game_file(), file)->trouble)
            continue;
        const auto world = library.file(file, FileKind::Data);
        const std::vector<IVec2> before = pattern_places(*world, move.from);
        const std::vector<IVec2> after = pattern_places(*world, move.to);
        if (!after.empty() && after != before) {
            news += fmt::format("A pattern in {} places maps by their names, and will put {} at {}, {}{}. ",
                                name_of(file), name_of(move.to), after[0].x, after[0].y,
                                before.empty() ? "" : fmt::format(" instead of {}, {}", before[0].x, before[0].y));
        } else if (after.empty() && !before.empty()) {
            const IVec2 size = pixel_bounds(*library.get<Map>(move.from)).size();
            const Document& document = transaction.workspace().open(file, FileKind::Data);
            for (const IVec2 place : before)
                transaction.insert(document.root_ref(), "maps", -1,
                                   Node{{"fileName", make_reference(file, move.to)},
                                        {"x", place.x},
                                        {"y", place.y},
                                        {"width", size.x},
                                        {"height", size.y}});
        }
    }
    return news;
}

} // namespace bramble::editor
