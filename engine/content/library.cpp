#include "engine/content/library.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"

namespace bramble {

// Made by cmake/embed.cmake.
std::string_view builtin_bytes(std::string_view name);

namespace {

constexpr std::string_view builtin_folder = "/(built in)/";

} // namespace

Path builtin_path(std::string_view name) {
    return Path(builtin_folder).append(name);
}

bool is_builtin(const Path& path) {
    return path.starts_with(builtin_folder);
}

std::shared_ptr<const File> Library::file(const Path& path, FileKind kind) {
    note_source(path);
    if (auto open = open_files_ ? open_files_(path) : nullptr; open && open->kind == kind)
        return open;
    return std::make_shared<const File>(parse_file(bytes(path), path, kind));
}

std::string Library::bytes(const Path& path) {
    note_source(path);
    if (!is_builtin(path))
        return read_file(path);
    if (!exists(path))
        throw Error(path, "", "there is no such built-in file");
    return std::string(builtin_bytes(name_of(path)));
}

bool Library::exists(const Path& path) {
    note_source(path);
    if (is_builtin(path))
        return !builtin_bytes(name_of(path)).empty();
    return is_file(path) || (open_files_ && open_files_(path));
}

void Library::forget(const Path& path) {
    std::erase_if(entries_, [&](const auto& entry) { return entry.second.sources.contains(path); });
    ++revision_;
}

std::set<Path> Library::sources_of(const Path& path) const {
    std::set<Path> found;
    // Types have no least, so the search lands somewhere among the path's entries.
    auto entry = entries_.lower_bound({path, typeid(void), ""});
    while (entry != entries_.begin() && std::get<0>(std::prev(entry)->first) == path)
        --entry;
    for (; entry != entries_.end() && std::get<0>(entry->first) == path; ++entry)
        found.insert(entry->second.sources.begin(), entry->second.sources.end());
    return found;
}

std::set<Path> Library::sources() const {
    std::set<Path> found;
    for (const auto& [key, entry] : entries_)
        found.insert(entry.sources.begin(), entry.sources.end());
    return found;
}

Library::Held Library::find_or_make(const Key& key, const std::function<Held()>& make) {
    if (const auto found = entries_.find(key); found != entries_.end()) {
        if (!loading_.empty())
            for (const Path& source : found->second.sources)
                note_source(source);
        return found->second.thing;
    }
    loading_.emplace_back();
    note_source(std::get<0>(key));
    Entry entry;
    try {
        entry.thing = make();
    } catch (...) {
        loading_.pop_back();
        throw;
    }
    entry.sources = std::move(loading_.back());
    loading_.pop_back();
    return entries_.insert_or_assign(key, std::move(entry)).first->second.thing;
}

void Library::note_source(const Path& path) {
    // Outer loads are told at once, because one of them may catch a failure and carry on without the file.
    for (std::set<Path>& sources : loading_)
        sources.insert(path);
}

} // namespace bramble
