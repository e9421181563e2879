#include "tests/support/process.hpp"

#include "engine/core/files/descriptor.hpp"
#include "engine/core/files/files.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bramble::test {

Process::Process(const Command& command, const std::vector<std::string>& environment) {
    Command words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i)
        arguments[i] = words[i].data();

    const Path out_path = streams_ / "out";
    const Path err_path = streams_ / "err";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out_path.c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err_path.c_str(), O_WRONLY | O_CREAT, 0600);
    errno = posix_spawnp(&id_, "env", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (errno != 0)
        throw_system_error(command.front(), "cannot be started");
}

Process::~Process() {
    if (running()) {
        ::kill(id_, SIGKILL);
        reap(0);
    }
}

void Process::reap(int options) {
    int status = 0;
    if (!status_ && waitpid(id_, &status, options) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

bool Process::running() {
    reap(WNOHANG);
    return !status_;
}

Outcome Process::wait() {
    reap(0);
    return {status_.value_or(-1), out(), err()};
}

Outcome Process::kill(int signal) {
    if (running())
        ::kill(id_, signal);
    return wait();
}

std::string Process::out() const {
    return read_file(streams_ / "out");
}

std::string Process::err() const {
    return read_file(streams_ / "err");
}

Outcome run(const Command& command, const std::vector<std::string>& environment) {
    return Process(command, environment).wait();
}

bool eventually(const std::function<bool()>& condition) {
    constexpr int pause_microseconds = 20'000;
    constexpr int tries = 3000;
    for (int i = 0; i < tries; ++i) {
        if (condition())
            return true;
        usleep(pause_microseconds);
    }
    return false;
}

} // namespace bramble::test
