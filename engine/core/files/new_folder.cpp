#include "engine/core/files/new_folder.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/descriptor.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/locked_file.hpp"
#include "engine/core/files/native_path.hpp"

#include <fmt/core.h>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace bramble {
namespace {

void remove_tree(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove_all(to_native(path), ignored);
}

/// All are written before any is waited for, which is many times quicker than waiting for each in turn.
void fill(const Path& folder, const std::vector<NewFile>& files) {
    // Past a limit on the size of files the write must fail, where by default the program would be killed.
    std::signal(SIGXFSZ, SIG_IGN);
    for (const bool waiting : {false, true}) {
        for (const auto& [name, bytes] : files) {
            const Path path = join_path(folder, name);
            make_folders(folder_of(path));
            const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
            if (!file || (waiting && fsync(file.get()) != 0))
                throw_system_error(path, "cannot be written");
            if (!waiting) {
                file.write_all(bytes, path);
                // This starts the writing to the disk.
                posix_fadvise(file.get(), 0, 0, POSIX_FADV_DONTNEED);
            }
        }
    }
}

} // namespace

void require_empty_folder(const Path& folder) {
    if (!stamp_of(folder))
        return;
    if (!is_folder(folder))
        throw Error(folder, "", "there is already a file of that name");
    if (std::error_code ignored; !std::filesystem::is_empty(to_native(folder), ignored))
        throw Error(folder, "", "this folder already holds files; choose a new or an empty one");
}

void write_folder(const Path& folder, const std::vector<NewFile>& files) {
    require_empty_folder(folder);
    // A folder that is there is not replaced: it may be a link, a mount, or where the user's shell stands.
    const bool is_there = is_folder(folder);
    const Path draft = join_path(is_there ? folder : folder_of(folder), fmt::format(".bramble-{}.tmp", getpid()));
    std::vector<Path> made{draft};
    try {
        make_folders(draft);
        fill(draft, files);
        if (!is_there)
            return rename_file(draft, folder);
        for (const auto list : {folders_in, files_in}) {
            for (const Path& entry : list(draft)) {
                rename_file(entry, join_path(folder, name_of(entry)));
                made.push_back(join_path(folder, name_of(entry)));
            }
        }
        remove_tree(draft);
    } catch (const Error& error) {
        for (const Path& path : made)
            remove_tree(path);
        throw is_inside(draft, error.file()) ? Error(folder, "", error.cause()) : error;
    }
}

} // namespace bramble
