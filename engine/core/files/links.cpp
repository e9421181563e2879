#include "engine/core/files/links.hpp"

#include "engine/core/files/native_path.hpp"

namespace bramble {

Path real_path(const Path& path) {
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::weakly_canonical(to_native(path), failure);
    return failure ? path : from_native(real);
}

bool really_inside(const Path& folder, const Path& path) {
    return is_inside(real_path(folder), real_path(path));
}

} // namespace bramble
