#include "tests/support/screen.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace bramble::test {

Screen::Screen(IVec2 size)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               fmt::format("{}x{}x24", size.x, size.y)}) {
    if (!eventually([&] { return server_.out().ends_with('\n') || !server_.running(); }) || !server_.running())
        throw Error("Xvfb did not start: " + server_.err());
    display_ = fmt::format(":{}", trimmed(server_.out()));
}

Screen::~Screen() {
    // Unlike SIGKILL, this lets it remove its socket.
    server_.kill(SIGTERM);
}

IRect Screen::focus_window(const std::string& title) const {
    Outcome found;
    const auto search = [&] {
        found = run({"xdotool", "search", "--onlyvisible", "--limit", "1", "--name", title}, environment());
        return found.status == 0;
    };
    if (!eventually(search))
        throw Error("no window is called " + title);
    const std::string window(trimmed(found.out));
    xdotool({"windowfocus", "--sync", window});
    const std::string geometry = xdotool({"getwindowgeometry", "--shell", window});
    const auto number = [&](const std::string& name) {
        return std::stoi(geometry.substr(geometry.find('\n' + name + '=') + name.size() + 2));
    };
    return {number("X"), number("Y"), number("WIDTH"), number("HEIGHT")};
}

std::string Screen::xdotool(Command words) const {
    words.insert(words.begin(), "xdotool");
    const Outcome outcome = run(words, environment());
    if (outcome.status != 0)
        throw Error("xdotool failed: " + outcome.err);
    return outcome.out;
}

} // namespace bramble::test
