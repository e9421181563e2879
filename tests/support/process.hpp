#pragma once

#include "tests/support/folders.hpp"

#include <csignal>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bramble::test {

using Command = std::vector<std::string>;

struct Outcome {
    /// The exit status, or 128 plus the signal that ended it.
    int status = 0;
    std::string out;
    std::string err;
};

/// A running program, which is killed if it outlives this.
class Process {
public:
    /// `environment` holds NAME=VALUE entries to add.
    explicit Process(const Command& command, const std::vector<std::string>& environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    bool running();
    Outcome wait();
    Outcome kill(int signal = SIGKILL);
    /// What it has printed so far.
    std::string out() const;
    std::string err() const;

private:
    void reap(int options);

    ScratchFolder streams_;
    int id_ = 0;
    std::optional<int> status_;
};

Outcome run(const Command& command, const std::vector<std::string>& environment = {});

/// Asks until `condition` holds; false if it still does not after a time far longer than anything should take.
bool eventually(const std::function<bool()>& condition);

} // namespace bramble::test
