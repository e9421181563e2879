#pragma once

#include "engine/core/files/path.hpp"

#include <stdexcept>
#include <string>

namespace bramble {

/// What bad input, or a refusal by the system, throws. `what()` reads "file: place: cause", without the empty parts.
class Error : public std::runtime_error {
public:
    Error(Path file, std::string place, std::string cause);
    explicit Error(std::string cause);

    const Path& file() const { return file_; }
    /// Where in the file: `line 9`, `layer "ground"`, `step 3`.
    const std::string& place() const { return place_; }
    const std::string& cause() const { return cause_; }

private:
    Path file_;
    std::string place_;
    std::string cause_;
};

} // namespace bramble
