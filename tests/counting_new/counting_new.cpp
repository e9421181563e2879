#include "tests/counting_new/counting_new.hpp"

#include <cstdlib>
#include <new>

namespace {

/// The driver's own threads do not count.
thread_local std::size_t allocations = 0;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* const memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

std::size_t bramble::test::allocation_count() {
    return allocations;
}
