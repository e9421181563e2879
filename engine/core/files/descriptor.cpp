#include "engine/core/files/descriptor.hpp"

#include "engine/core/error.hpp"

#include <cerrno>
#include <system_error>
#include <unistd.h>

namespace bramble {

Descriptor::~Descriptor() {
    if (number_ >= 0)
        close(number_);
}

void Descriptor::write_all(std::string_view bytes, const Path& path) const {
    while (!bytes.empty()) {
        const ssize_t written = write(number_, bytes.data(), bytes.size());
        if (written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EINTR)
            throw_system_error(path, "cannot be written");
    }
}

void throw_system_error(const Path& path, std::string_view failure) {
    const std::string reason = std::generic_category().message(errno);
    throw Error(path, "", std::string(failure) + ": " + reason);
}

} // namespace bramble
