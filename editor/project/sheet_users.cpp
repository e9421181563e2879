#include "editor/project/sheet_users.hpp"

#include "editor/project/project.hpp"
#include "engine/content/tilesets/width_change.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// How far up and down from a lone map to look. Its folder may be the user's home, which is too large to search whole.
constexpr int folders_up = 2;
constexpr int folders_down = 3;

void add_files_near(std::set<Path>& files, const Path& folder, int depth) {
    std::ranges::copy(files_in(folder), std::inserter(files, files.end()));
    report_progress();
    if (depth > 0)
        for (const Path& inner : folders_in(folder))
            add_files_near(files, inner, depth - 1);
}

/// Nothing lists the other lone maps that share a tileset's file, so they are looked for in the folder round both.
void add_neighbours(std::set<Path>& files, const Path& map, const Path& tileset) {
    Path folder = folder_of(map);
    for (int up = 0; up < folders_up && !is_inside(folder, tileset); ++up)
        folder = folder_of(folder);
    add_files_near(files, is_inside(folder, tileset) ? folder : folder_of(map), folders_down);
}

std::set<Path> candidates(Editor& editor, const Path& map, FunctionRef<bool(const Tileset&)> wanted) {
    const Project project = project_of(editor, map);
    std::set<Path> files(project.files().begin(), project.files().end());
    for (const Document* const document : editor.workspace.documents())
        files.insert(document->path());
    const MapRef compiled = editor.workspace.library().get<Map>(map);
    for (const Tileset* const tileset : tilesets_in_use(*compiled))
        if (project.lone() && tileset->file != map && wanted(*tileset))
            add_neighbours(files, map, tileset->file);
    // Maps and templates outside the folder, which the game leads to.
    for (const Use& use : project.uses([](const Use& one) { return one.names_file(); }))
        files.insert(use.name);
    return files;
}

class UserFinder {
public:
    UserFinder(Library& library, FunctionRef<bool(const Tileset&)> wanted) : library_(library), wanted_(wanted) {}

    void look_at(const Path& file) {
        if (!seen_.insert(file).second || !library_.exists(file))
            return;
        try {
            look_at(file, extension_of(file) == ".xml" ? role_of(load_tiled_file(file)) : role_of(library_, file));
        } catch (const Error& error) {
            unreadable_.emplace_back(file, error);
        }
    }

    SheetUsers finish() {
        // Renumbering round such a file would scramble it for good.
        for (const auto& [file, error] : unreadable_) {
            const std::string text = library_.bytes(file);
            for (const Path& tileset : users_.tilesets)
                if (text.find(name_of(tileset)) != std::string::npos)
                    throw Error(fmt::format("Mend this file first, as it uses {}. {}", name_of(tileset), error.what()));
        }
        return std::move(users_);
    }

private:
    void look_at(const Path& file, Role role) {
        if (role == Role::Tileset && wanted_(*library_.get<Tileset>(file))) {
            users_.tilesets.insert(file);
        } else if (role == Role::Template) {
            const auto held = library_.file(file, FileKind::Template);
            const Path source = resolve_reference(file, held->root["tileset"]["source"].as_string());
            look_at(source);
            if (users_.tilesets.contains(source))
                users_.templates.insert(file);
        } else if (role == Role::Map) {
            look_at(*library_.get<Map>(file));
        } else if (role == Role::Other && extension_of(file) == ".json") {
            // One that does not parse has no role, and may be a map.
            library_.file(file, FileKind::Data);
        }
    }

    void look_at(const Map& map) {
        for (const Tileset* const tileset : tilesets_in_use(map)) {
            if (!wanted_(*tileset))
                continue;
            users_.maps.insert(map.file);
            if (tileset->file != map.file)
                users_.tilesets.insert(tileset->file);
        }
        for (const auto& [file, held] : map.templates)
            look_at(file);
    }

    Library& library_;
    FunctionRef<bool(const Tileset&)> wanted_;
    SheetUsers users_;
    std::set<Path> seen_;
    std::vector<std::pair<Path, Error>> unreadable_;
};

} // namespace

SheetUsers users_of(Editor& editor, const Path& map, FunctionRef<bool(const Tileset&)> wanted) {
    const std::set<Path> files = candidates(editor, map, wanted);
    UserFinder finder(editor.workspace.library(), wanted);
    for (const Path& file : reported("Finding the maps", files))
        finder.look_at(file);
    return finder.finish();
}

} // namespace bramble::editor
