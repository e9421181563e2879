#pragma once

#include "engine/core/files/path.hpp"

#include <string_view>

namespace bramble::test {

/// A file or folder of the checkout, such as "tests/cases/good".
Path source_path(std::string_view relative);

/// A built program, such as "bramble-editor".
Path program(std::string_view name);

/// An empty folder that is removed with all it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return path_; }
    Path operator/(std::string_view relative) const { return join_path(path_, relative); }

    /// Writes a file, and the folders on the way. Gives its path.
    Path write(std::string_view relative, std::string_view bytes) const;
    /// Copies a file, or what a folder holds, to `relative`. Gives its path.
    Path copy(const Path& from, std::string_view relative) const;

private:
    Path path_;
};

} // namespace bramble::test
