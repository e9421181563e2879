#pragma once

namespace bramble::test {

enum class Fault {
    /// That operation and all after it do nothing, which leaves the disk as a kill would.
    Kill,
    /// That one alone fails.
    Refusal,
};

/// While it lasts, lets the program make `operations` writes, renames, links and removals, and then brings the fault.
class FailingDisk {
public:
    FailingDisk(Fault fault, int operations);
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();

    static bool has_failed();
};

} // namespace bramble::test
