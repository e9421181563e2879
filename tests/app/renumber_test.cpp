#include "tests/app/on_sample.hpp"

namespace bramble::test {
namespace {

/// A tile of the second row has been painted, and then the picture has gained a column.
class WiderSheet : public OnSample {
protected:
    WiderSheet() {
        user.click(at_tile({2, 1}));
        click_cell({0, 0});
        EXPECT_EQ(saved().at({0, 0}), 11U);
        folder.write("tiles.png", sample_sheet({sample_columns + 1, 8}));
        user.wait();
    }
};

TEST_F(WiderSheet, IsRenumberedAsOneStepAndItsNewColumnCanBePainted) {
    EXPECT_TRUE(user.shows("was 8 tiles wide and is now 9"));
    user.click("Dialog > Renumber");
    EXPECT_FALSE(user.has("Renumber..."));
    EXPECT_EQ(saved().at({0, 0}), 12U);
    click_cell({1, 0});
    user.click(user.on_sheet({8.5F, 0.5F}, sample_columns + 1));
    click_cell({2, 0});
    EXPECT_EQ(saved().at({1, 0}), 12U);
    EXPECT_EQ(saved().at({2, 0}), 9U);
    for (int step = 0; step < 3; ++step)
        user.press('Z', ctrl);
    EXPECT_EQ(saved().at({0, 0}), 11U);
    EXPECT_TRUE(user.has("Renumber..."));
}

TEST_F(WiderSheet, TheOtherReadingCanBeKeptLater) {
    user.press(Key::Escape);
    user.wait();
    EXPECT_FALSE(user.has("Painted after the change"));
    user.choose({"Renumber...", "Painted after the change", "Keep the numbers"});
    const SavedMap map = saved();
    EXPECT_EQ(map.at({0, 0}), 11U);
    EXPECT_EQ(map.tileset().columns, 9);
    EXPECT_FALSE(map.tileset().width_change);
}

} // namespace
} // namespace bramble::test
