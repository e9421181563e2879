#pragma once

#include <cstddef>

namespace bramble::test {

/// How often this thread has called `new`. A program built with counting_new.cpp has a `new` that counts.
std::size_t allocation_count();

} // namespace bramble::test
