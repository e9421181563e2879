#include "editor/project/project.hpp"

#include "editor/commands/editor.hpp"
#include "engine/content/game.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

std::vector<std::string> sorted(std::vector<std::string> names) {
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

} // namespace

Project::Project(Library& library, Path game_file, const std::vector<Path>& unsaved)
    : library_(&library), game_file_(std::move(game_file)) {
    if (lone()) {
        files_ = followed({game_file_});
        return;
    }
    const Path home = folder();
    files_ = files_below(home);
    for (const Path& file : unsaved)
        if (is_inside(home, file) && file.find("/.", home.size()) == Path::npos)
            files_.push_back(file);
    for (const Path& file : sorted(files_))
        if (file != game_file_ && file.ends_with(game_file_name) && name_of(file) == game_file_name)
            std::erase_if(files_, [inner = folder_of(file)](const Path& other) { return is_inside(inner, other); });
    files_ = sorted(std::move(files_));
}

bool Project::lone() const {
    return name_of(game_file_) != game_file_name;
}

std::vector<Path> Project::files(Role role) const {
    std::vector<Path> found;
    for (const Path& file : files_)
        if (role_of(*library_, file) == role)
            found.push_back(file);
    return found;
}

std::vector<Path> Project::followed(std::vector<Path> start) const {
    std::set<Path> seen(start.begin(), start.end());
    while (!start.empty()) {
        const auto found = survey(*library_, game_file_, start.back());
        start.pop_back();
        for (const Use& use : found->uses)
            if (use.names_file() && seen.insert(use.name).second)
                start.push_back(use.name);
    }
    return {seen.begin(), seen.end()};
}

std::vector<std::string> Project::names_in(const std::vector<Path>& files, FunctionRef<bool(const Use&)> wanted) const {
    std::vector<std::string> names;
    for (const Path& file : files)
        for (const auto found = survey(*library_, game_file_, file); const Use& use : found->uses)
            if (wanted(use))
                names.push_back(use.name);
    return sorted(std::move(names));
}

std::vector<std::string> Project::flags() const {
    return names_in(followed(files_), [](const Use& use) { return use.kind == FieldKind::Flag; });
}

std::vector<std::string> Project::rows(std::string_view table) const {
    // A lone map has no tables, and may name any row.
    return names_in(lone() ? files_ : std::vector{game_file_}, [&](const Use& use) {
        return use.kind == FieldKind::Row && use.table == table && (lone() || use.declares);
    });
}

std::vector<std::string> Project::spawns(const Path& map) const {
    return names_in({map}, [](const Use& use) { return use.declares && use.kind == FieldKind::Spawn; });
}

std::vector<std::string> Project::objects(const Path& map) const {
    return names_in({map}, [](const Use& use) { return use.declares && use.names_object(); });
}

std::vector<Use> Project::uses(FunctionRef<bool(const Use&)> wanted) const {
    std::vector<Use> picked;
    for (const Path& file : followed(files_))
        for (const auto found = survey(*library_, game_file_, file); const Use& use : found->uses)
            if (wanted(use))
                picked.push_back(use);
    return picked;
}

std::vector<Path> Project::maps_using(const Path& file) const {
    if (role_of(*library_, file) == Role::Map)
        return {file};
    std::multimap<Path, Use> callers;
    for (Use& use : uses([](const Use& one) { return one.names_file() && one.kind != FieldKind::ImageFile; }))
        callers.emplace(Path(use.name), std::move(use));
    std::vector<Path> maps;
    std::set<Path> seen{file};
    for (std::vector<Path> waiting{file}; !waiting.empty();) {
        const auto [first, last] = callers.equal_range(waiting.back());
        waiting.pop_back();
        for (auto caller = first; caller != last; ++caller) {
            for (const Path& map : caller->second.maps) {
                if (!map.empty())
                    maps.push_back(map);
                else if (seen.insert(caller->second.file).second)
                    waiting.push_back(caller->second.file);
            }
        }
    }
    return sorted(std::move(maps));
}

std::vector<Path> Project::maps_of(const Use& use) const {
    std::vector<Path> maps = use.maps;
    if (std::erase(maps, Path()) > 0)
        std::ranges::copy(maps_using(use.file), std::back_inserter(maps));
    return sorted(std::move(maps));
}

std::vector<Error> Project::troubles() const {
    std::vector<Error> found;
    for (const Path& file : files_)
        if (const auto made = survey(*library_, game_file_, file); made->trouble && library_->exists(file))
            found.push_back(*made->trouble);
    return found;
}

Project project_of(Editor& editor, const Path& file) {
    Library& library = editor.workspace.library();
    std::vector<Path> unsaved;
    for (const Document* const document : editor.workspace.documents())
        if (!document->stamp)
            unsaved.push_back(document->path());
    const Path game_file = game_file_above(library, file);
    return {library, game_file.empty() ? file : game_file, unsaved};
}

} // namespace bramble::editor
