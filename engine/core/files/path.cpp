#include "engine/core/files/path.hpp"

#include "engine/core/files/native_path.hpp"
#include "engine/core/text.hpp"

#include <algorithm>

namespace bramble {

Path absolute_path(const Path& path) {
    std::error_code ignored;
    Path whole =
        from_native(std::filesystem::absolute(to_native(path.empty() ? "." : path), ignored).lexically_normal());
    if (whole.size() > 1 && whole.ends_with('/'))
        whole.pop_back();
    return whole;
}

Path join_path(const Path& folder, std::string_view name) {
    return from_native((to_native(folder) / to_native(Path(name))).lexically_normal());
}

Path folder_of(const Path& path) {
    return from_native(to_native(path).parent_path());
}

std::string name_of(const Path& path) {
    return from_native(to_native(path).filename());
}

std::string stem_of(const Path& path) {
    return from_native(to_native(path).stem());
}

std::string extension_of(const Path& path) {
    return lower_case(from_native(to_native(path).extension()));
}

Path resolve_reference(const Path& holder, std::string_view reference) {
    if (reference.empty())
        return {};
    std::string slashed(reference);
    std::ranges::replace(slashed, '\\', '/');
    return join_path(folder_of(holder), slashed);
}

std::string make_reference(const Path& holder, const Path& target) {
    return relative_path(folder_of(holder), target);
}

std::string relative_path(const Path& folder, const Path& path) {
    return from_native(to_native(absolute_path(path)).lexically_proximate(to_native(absolute_path(folder))));
}

bool is_inside(const Path& folder, const Path& path) {
    return path.starts_with(folder) &&
           (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string shown_path(const Path& path) {
    const Path here = absolute_path(".");
    return path != here && here != "/" && is_inside(here, path) ? relative_path(here, path) : path;
}

} // namespace bramble
