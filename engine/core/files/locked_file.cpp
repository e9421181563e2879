#include "engine/core/files/locked_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"

#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace bramble {

LockedFile LockedFile::create(const Path& path) {
    Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600));
    if (!file || flock(file.get(), LOCK_EX) != 0)
        throw_system_error(path, "cannot be written");
    return {path, std::move(file)};
}

std::optional<LockedFile> LockedFile::claim(const Path& path) {
    Descriptor file(open(path.c_str(), O_WRONLY | O_APPEND | O_NONBLOCK | O_CLOEXEC));
    struct stat status{};
    if (!file || flock(file.get(), LOCK_EX | LOCK_NB) != 0 || fstat(file.get(), &status) != 0)
        return std::nullopt;
    // Its holder may have replaced or removed it, and let go, since it was opened here.
    if (const auto named = stamp_of(path); !named || named->inode != status.st_ino)
        return std::nullopt;
    return LockedFile(path, std::move(file));
}

void LockedFile::append(std::string_view bytes) const {
    file_.write_all(bytes, path_);
}

void LockedFile::sync() const {
    if (fdatasync(file_.get()) != 0)
        throw_system_error(path_, "cannot be written");
}

void LockedFile::rename(const Path& path) {
    if (std::rename(path_.c_str(), path.c_str()) != 0)
        throw_system_error(path, "cannot be written");
    path_ = path;
}

void LockedFile::remove() const {
    unlink(path_.c_str());
}

void rename_file(const Path& from, const Path& to) {
    if (stamp_of(to))
        throw Error(to, "", "there is already a file of that name");
    make_folders(folder_of(to));
    if (std::rename(from.c_str(), to.c_str()) == 0)
        return;
    if (errno != EXDEV)
        throw_system_error(from, "cannot be moved");
    write_file(to, read_file(from));
    if (unlink(from.c_str()) != 0)
        throw_system_error(from, "cannot be removed");
}

} // namespace bramble
