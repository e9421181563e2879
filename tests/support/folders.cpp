#include "tests/support/folders.hpp"

#include "engine/core/files/descriptor.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/native_path.hpp"

#include <cstdlib>

namespace bramble::test {

namespace fs = std::filesystem;

Path source_path(std::string_view relative) {
    return join_path(BRAMBLE_SOURCE_FOLDER, relative);
}

Path program(std::string_view name) {
    return join_path(BRAMBLE_PROGRAM_FOLDER, name);
}

ScratchFolder::ScratchFolder() : path_(from_native(fs::temp_directory_path() / "bramble-test-XXXXXX")) {
    if (!mkdtemp(path_.data()))
        throw_system_error(path_, "cannot be made");
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(to_native(path_), ignored);
}

Path ScratchFolder::write(std::string_view relative, std::string_view bytes) const {
    Path target = *this / relative;
    make_folders(folder_of(target));
    write_file(target, bytes);
    return target;
}

Path ScratchFolder::copy(const Path& from, std::string_view relative) const {
    Path target = absolute_path(*this / relative);
    make_folders(folder_of(target));
    fs::copy(to_native(from), to_native(target), fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    return target;
}

} // namespace bramble::test
