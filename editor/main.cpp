#include "editor/app/app.hpp"
#include "editor/cli/command_line.hpp"

int main(int count, char** words) {
    using namespace bramble;
    return editor::run_command_line(count, words, [](const Path& path) { return editor::run_editor(path); });
}
