#include "tests/safety/failing_disk.hpp"

#include <atomic>
#include <cerrno>
#include <cstddef>

namespace bramble::test {
namespace {

std::atomic<bool> armed;
std::atomic<Fault> coming;
std::atomic<int> operations_left;

bool goes_through() {
    if (!armed)
        return true;
    const int left = operations_left--;
    if (left > 0 || (left < 0 && coming == Fault::Refusal))
        return true;
    errno = EIO;
    return false;
}

} // namespace

FailingDisk::FailingDisk(Fault fault, int operations) {
    coming = fault;
    operations_left = operations;
    armed = true;
}

FailingDisk::~FailingDisk() {
    armed = false;
}

bool FailingDisk::has_failed() {
    return armed && operations_left < 0;
}

} // namespace bramble::test

// The linker sends the program's calls here, and gives these names.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-linkage)
extern "C" {

using bramble::test::goes_through;

long __real_write(int file, const void* bytes, std::size_t count);
int __real_rename(const char* from, const char* to);
int __real_link(const char* from, const char* to);
int __real_unlink(const char* path);

long __wrap_write(int file, const void* bytes, std::size_t count) {
    return goes_through() ? __real_write(file, bytes, count) : -1;
}

int __wrap_rename(const char* from, const char* to) {
    return goes_through() ? __real_rename(from, to) : -1;
}

int __wrap_link(const char* from, const char* to) {
    return goes_through() ? __real_link(from, to) : -1;
}

int __wrap_unlink(const char* path) {
    return goes_through() ? __real_unlink(path) : -1;
}

// Only a power cut would notice, and waiting for the disk would be most of these tests' time.
int __wrap_fsync(int) {
    return 0;
}

int __wrap_fdatasync(int) {
    return 0;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-linkage)
