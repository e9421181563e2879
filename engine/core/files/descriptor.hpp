#pragma once

#include "engine/core/files/path.hpp"

#include <string_view>
#include <utility>

namespace bramble {

/// Owns an open file of the operating system. A negative number, as a failed `open` gives, is no file.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

    /// Throws an Error that names `path` unless every byte is written.
    void write_all(std::string_view bytes, const Path& path) const;

private:
    int number_;
};

/// Throws "path: failure: what errno says".
[[noreturn]] void throw_system_error(const Path& path, std::string_view failure);

} // namespace bramble
