#include "engine/core/files/places.hpp"

#include "engine/core/files/native_path.hpp"

#include <cstdlib>

namespace bramble {
namespace {

Path absolute_variable(const char* name, const Path& otherwise) {
    const char* const value = std::getenv(name);
    return value && value[0] == '/' ? value : otherwise;
}

Path xdg_folder(const char* variable, std::string_view below_home) {
    return join_path(absolute_variable(variable, join_path(home_folder(), below_home)), "bramble");
}

} // namespace

Path config_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

Path data_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

Path state_folder() {
    return xdg_folder("XDG_STATE_HOME", ".local/state");
}

Path home_folder() {
    return absolute_variable("HOME", "/");
}

Path program_path() {
    std::error_code ignored;
    return from_native(std::filesystem::read_symlink("/proc/self/exe", ignored));
}

Path assets_folder() {
    return resolve_reference(program_path(), "../share/bramble");
}

} // namespace bramble
