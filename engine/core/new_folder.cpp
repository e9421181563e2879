#include "engine/core/new_folder.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/locked_file.hpp"
#include "engine/core/native_path.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace bramble {
namespace {

void remove_tree(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove_all(to_native(path), ignored);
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

void write_folder(const Path& folder, FunctionRef<void(const Path& draft)> fill) {
    require_empty_folder(folder);
    // A folder that is there is not replaced: it may be a link, a mount, or where the user's shell stands.
    const bool is_there = is_folder(folder);
    const Path draft = join_path(is_there ? folder : folder_of(folder), fmt::format(".bramble-{}.tmp", getpid()));
    std::vector<Path> made{draft};
    try {
        make_folders(draft);
        fill(draft);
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
