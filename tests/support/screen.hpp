#pragma once

#include "engine/core/geometry.hpp"
#include "tests/support/process.hpp"

namespace bramble::test {

/// An X server of the test's own, for running the real programs and driving them with xdotool.
class Screen {
public:
    explicit Screen(IVec2 size = {1280, 720});
    ~Screen();

    /// What a Process needs to open its window here.
    std::vector<std::string> environment() const { return {"DISPLAY=" + display_}; }

    /// Waits for a window whose title matches the regular expression, gives it the keyboard, and says where it is.
    IRect focus_window(const std::string& title) const;

    /// Runs xdotool and gives what it printed. Throws Error if it fails.
    std::string xdotool(Command words) const;

private:
    Process server_;
    std::string display_;
};

} // namespace bramble::test
