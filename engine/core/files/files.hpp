#pragma once

#include "engine/core/files/path.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bramble {

/// Larger files are refused before they are read.
inline constexpr std::uint64_t max_file_bytes = std::uint64_t{2} << 30;

/// Throws Error if the file cannot be read.
std::string read_file(const Path& path);

/// Takes the next piece of a file that is being written.
using ByteSink = std::function<void(std::string_view)>;

/// Replaces the file whole or, throwing Error, not at all. Keeps its permissions, and writes through a symbolic link.
void write_file(const Path& path, std::string_view bytes);
/// The same for a file too large to hold in memory first. If `produce` throws, the old file stays.
void write_file(const Path& path, const std::function<void(const ByteSink&)>& produce);

bool is_file(const Path& path);
bool is_folder(const Path& path);

/// Makes the folder and those above it. Throws Error if it cannot.
void make_folders(const Path& path);

/// The files directly in `folder`, sorted. Names that start with a dot are left out.
std::vector<Path> files_in(const Path& folder);
/// The same at any depth.
std::vector<Path> files_below(const Path& folder);
/// The folders directly in `folder`, likewise.
std::vector<Path> folders_in(const Path& folder);

/// Differs once the file has been written or replaced.
struct FileStamp {
    std::int64_t modified_ns = 0;
    std::uint64_t size = 0;
    std::uint64_t inode = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Nothing if the file is not there.
std::optional<FileStamp> stamp_of(const Path& path);

} // namespace bramble
