#include "engine/core/error.hpp"

namespace bramble {
namespace {

std::string lead(const std::string& part) {
    return part.empty() ? part : part + ": ";
}

} // namespace

Error::Error(Path file, std::string place, std::string cause)
    : std::runtime_error(lead(shown_path(file)) + lead(place) + cause), file_(std::move(file)),
      place_(std::move(place)), cause_(std::move(cause)) {}

Error::Error(std::string cause) : Error({}, {}, std::move(cause)) {}

} // namespace bramble
