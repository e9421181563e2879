#include "engine/core/files/file_names.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/descriptor.hpp"
#include "engine/core/files/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

namespace bramble {

void link_file(const Path& from, const Path& to) {
    make_folders(folder_of(to));
    if (link(from.c_str(), to.c_str()) != 0)
        write_like(from, to, read_file(from));
}

void write_like(const Path& from, const Path& to, std::string_view bytes) {
    if (stamp_of(to))
        throw Error(to, "", "there is already a file of that name");
    make_folders(folder_of(to));
    write_file(to, bytes);
    if (struct stat status{}; stat(from.c_str(), &status) == 0)
        chmod(to.c_str(), status.st_mode & 0777);
}

void remove_file(const Path& path) {
    if (unlink(path.c_str()) != 0)
        throw_system_error(path, "cannot be removed");
}

} // namespace bramble
