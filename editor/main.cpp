#include "editor/cli/command_line.hpp"

int main(int count, char** words) {
    using namespace bramble;
    return editor::run_command_line(count, words,
                                    [](const Path&) -> int { throw editor::UsageError("a subcommand is needed"); });
}
