#pragma once

#include "tests/app/driver.hpp"
#include "tests/app/sample_map.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace bramble::test {

/// Gives the editor folders of its own for its layout, recent files and journals, for as long as this lasts.
class OwnPlaces {
public:
    OwnPlaces() {
        for (const char* const variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
            setenv(variable, (home_ / variable).c_str(), 1);
    }

private:
    ScratchFolder home_;
};

/// The editor, with the sample map open.
class OnSample : public testing::Test {
protected:
    /// Presses Ctrl+S, and reads the file.
    SavedMap saved() {
        user.press('S', ctrl);
        return SavedMap(path);
    }

    Vec2 at_tile(IVec2 place) { return user.on_sheet(Vec2(place) + 0.5F, sample_columns); }
    void drag_cells(IVec2 from, IVec2 to, MouseButton button = MouseButton::Left, Modifiers modifiers = {}) {
        user.drag(user.at_cell(from), user.at_cell(to), button, modifiers);
    }
    void click_cell(IVec2 cell, Modifiers modifiers = {}) { drag_cells(cell, cell, MouseButton::Left, modifiers); }
    /// Places something from the palette of objects.
    void place(std::string_view what, IVec2 cell) {
        user.choose({"Tabs/Place", "Place > " + std::string(what)});
        click_cell(cell);
    }

    OwnPlaces places;
    ScratchFolder folder;
    Path path = write_sample_map(folder);
    Driver user{path};
};

} // namespace bramble::test
