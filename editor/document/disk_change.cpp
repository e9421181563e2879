#include "editor/document/disk_change.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/file_names.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/locked_file.hpp"
#include "engine/core/progress.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace bramble::editor {
namespace {

std::optional<std::string> bytes_at(const Path& path) {
    return stamp_of(path) ? std::optional(read_file(path)) : std::nullopt;
}

const FileWrite* write_at(const DiskChange& change, const Path& path) {
    const auto found = std::ranges::find(change.writes, path, &FileWrite::path);
    return found == change.writes.end() ? nullptr : &*found;
}

bool is_moved(const DiskChange& change, const FileWrite& write) {
    return std::ranges::count(change.moves, write.path, &FileMove::to) > 0;
}

/// Leaves the file at `from` too.
void add_name(const Path& from, const Path& to, const std::string* bytes) {
    bytes ? write_like(from, to, *bytes) : link_file(from, to);
}

void put(const Path& path, const std::optional<std::string>& bytes) {
    if (!bytes)
        return remove_file(path);
    make_folders(folder_of(path));
    write_file(path, *bytes);
}

using TakeBack = std::vector<std::function<void()>>;

void make_in_order(const DiskChange& change, TakeBack& take_back) {
    if (change.writes.empty()) {
        for (const FileMove& move : change.moves)
            take_back.emplace_back([back = move.make()] { back.make(); });
        return;
    }
    for (const FileMove& move : change.moves) {
        const FileWrite* const write = write_at(change, move.to);
        add_name(move.from, move.to, write ? &write->after : nullptr);
        take_back.emplace_back([&move] { remove_file(move.to); });
    }
    for (const FileWrite& write : reported("Saving", change.writes)) {
        if (is_moved(change, write))
            continue;
        put(write.path, write.after);
        take_back.emplace_back([&write] { put(write.path, write.before); });
    }
    for (const FileMove& move : change.moves) {
        remove_file(move.from);
        take_back.emplace_back([&move, write = write_at(change, move.to)] {
            add_name(move.to, move.from, write && write->before ? &*write->before : nullptr);
        });
    }
}

Error changed_since(const Path& path) {
    return {path, "", "it has changed since, and was left as it is"};
}

} // namespace

FileMove FileMove::make() const {
    rename_file(from, to);
    return {to, from};
}

void DiskChange::make() const {
    forbid_cancelling();
    TakeBack take_back;
    try {
        make_in_order(*this, take_back);
    } catch (const Error&) {
        for (; !take_back.empty(); take_back.pop_back())
            take_back.back()();
        throw;
    }
}

void DiskChange::finish() const {
    std::optional<Path> changed;
    std::vector<Path> old_names;
    for (const FileMove& move : moves) {
        const FileWrite* const write = write_at(*this, move.to);
        const std::optional<std::string> old = bytes_at(move.from);
        if (!old && stamp_of(move.to))
            continue;
        if (!old)
            throw Error(move.from, "", "it has been removed since");
        if (!stamp_of(move.to))
            add_name(move.from, move.to, write ? &write->after : nullptr);
        else if (read_file(move.to) != (write ? write->after : *old))
            throw changed_since(move.to);
        if (write && old != write->before)
            changed = move.from;
        old_names.push_back(move.from);
    }
    for (const FileWrite& write : writes) {
        if (is_moved(*this, write) || has_written(write.path))
            continue;
        if (bytes_at(write.path) == write.before)
            put(write.path, write.after);
        else
            changed = write.path;
    }
    if (changed)
        throw changed_since(*changed);
    std::ranges::for_each(old_names, remove_file);
}

bool DiskChange::has_written(const Path& path) const {
    const FileWrite* const write = write_at(*this, path);
    return write && bytes_at(path) == write->after;
}

void check_moves(const std::vector<FileMove>& moves) {
    std::map<Path, bool> there;
    const auto is_there = [&](const Path& path) -> bool& {
        return there.try_emplace(path, stamp_of(path).has_value()).first->second;
    };
    for (const FileMove& move : moves) {
        if (!std::exchange(is_there(move.from), false))
            throw Error(move.from, "", "it is no longer on the disk");
        if (std::exchange(is_there(move.to), true))
            throw Error(move.to, "", "there is already a file of that name");
    }
}

} // namespace bramble::editor
