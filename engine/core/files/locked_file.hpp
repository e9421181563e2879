#pragma once

#include "engine/core/files/descriptor.hpp"

#include <optional>

namespace bramble {

/// A file that one process holds and appends to. The lock ends with this object, or with the process if it crashes.
class LockedFile {
public:
    /// Makes a new file that only its user can read. Throws Error, also if there is one of that name.
    static LockedFile create(const Path& path);
    /// Takes over a file that nobody holds. Nothing if somebody does, or if it is not there.
    static std::optional<LockedFile> claim(const Path& path);

    const Path& path() const { return path_; }

    // These throw Error.
    void append(std::string_view bytes) const;
    /// Waits until what was appended would outlast a power cut.
    void sync() const;
    /// Replaces any file of that name, and keeps the lock.
    void rename(const Path& path);

    void remove() const;

private:
    LockedFile(Path path, Descriptor file) : path_(std::move(path)), file_(std::move(file)) {}

    Path path_;
    Descriptor file_;
};

/// Renames a file, across disks too, and makes the folders on the way. Throws Error, also if `to` is taken.
void rename_file(const Path& from, const Path& to);

} // namespace bramble
