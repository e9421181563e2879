#pragma once

#include <string>
#include <string_view>

namespace bramble {

/// A file's or folder's name: UTF-8, with forward slashes. It is text, not std::filesystem::path, because paths are
/// stored, shown and compared far more often than opened, and that header is slow to compile.
using Path = std::string;

/// `path` from the root, without `.` and `..` steps. Loaded files are known by this form.
Path absolute_path(const Path& path);

Path join_path(const Path& folder, std::string_view name);
Path folder_of(const Path& path);
/// "maps/cave.tmj" gives "cave.tmj".
std::string name_of(const Path& path);
/// "maps/cave.tmj" gives "cave".
std::string stem_of(const Path& path);
/// "maps/cave.TMJ" gives ".tmj".
std::string extension_of(const Path& path);

/// Where `reference`, written inside the file `holder`, leads. Backslashes count as slashes; "" stays "".
Path resolve_reference(const Path& holder, std::string_view reference);

/// What the file `holder` writes to refer to `target`.
std::string make_reference(const Path& holder, const Path& target);

/// `path` as seen from `folder`.
std::string relative_path(const Path& folder, const Path& path);

/// Whether `path` is `folder` or lies below it. Both are absolute.
bool is_inside(const Path& folder, const Path& path);

/// `path` for a message: relative to the working folder if it lies below it.
std::string shown_path(const Path& path);

} // namespace bramble
