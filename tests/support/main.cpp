#include "tests/support/folders.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

int main(int count, char** arguments) {
    testing::InitGoogleTest(&count, arguments);

    // No test, and no program that one starts, sees the user's own settings, saves, screen or speakers.
    const bramble::test::ScratchFolder home;
    for (const char* const variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        setenv(variable, (home / variable).c_str(), 1);
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    setenv("ALSOFT_DRIVERS", "null", 1);
    // Property tests are seeded unless RC_PARAMS says otherwise.
    setenv("RC_PARAMS", "seed=1", 0);

    return RUN_ALL_TESTS();
}
