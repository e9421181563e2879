// The real editor, on an X server without a window manager.

#include "engine/core/files/files.hpp"
#include "engine/core/random.hpp"
#include "tests/app/on_sample.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/screen.hpp"

#include <fmt/core.h>

#include <thread>

namespace bramble::test {
namespace {

/// The words of one run of xdotool, which gives them as fast as it can.
struct Gestures {
    Command words;

    Gestures& add(const Command& more) {
        words.insert(words.end(), more.begin(), more.end());
        return *this;
    }
    Gestures& move(Vec2 to) { return add({"mousemove", std::to_string(int(to.x)), std::to_string(int(to.y))}); }
    Gestures& drag(Vec2 from, Vec2 to) { return move(from).add({"mousedown", "1"}).move(to).add({"mouseup", "1"}); }
    Gestures& click(Vec2 at) { return drag(at, at); }
    Gestures& key(const std::string& name) { return add({"key", "--delay", "0", name}); }
};

/// Where the hero ends after walking right from the spawn for three seconds.
double walk_right(const ScratchFolder& folder, const Path& map) {
    const Path walk = folder.write("walk.json", R"({"format": 1, "steps": [{"hold": ["right"], "ticks": 180}]})");
    const Outcome played = run({program("bramble-player"), map, "--headless", "--replay", walk});
    EXPECT_EQ(played.status, 0) << played.err;
    return parse_file(played.out, "report.json", FileKind::Data).root["hero"]["x"].as_double();
}

Image picture_from(const Command& command, const Path& picture) {
    const Outcome drawn = run(command, {"QT_QPA_PLATFORM=offscreen"});
    EXPECT_EQ(drawn.status, 0) << drawn.err;
    return decode_image(read_file(picture), picture);
}

TEST(EditorProgram, WhatItPaintsAndPlacesStopsThePlayerAndIsDrawnByTiled) {
    const OwnPlaces places;
    const ScratchFolder folder;
    const Path path = write_sample_map(folder);
    // The same layout without a window says where things are.
    Driver plan(path);
    Gestures first;
    first.click(plan.on_sheet({2.5F, 0.5F}, sample_columns)).key("f").click(plan.at_cell({0, 0}));
    first.key("b").click(plan.on_sheet({3.5F, 1.5F}, sample_columns)).drag(plan.at_cell({0, 1}), plan.at_cell({11, 1}));
    first.drag(plan.at_cell({0, 8}), plan.at_cell({11, 8})).key("ctrl+z");
    plan.click("Tabs/Place");
    first.click(plan.area_of("Tabs/Place").centre());
    const auto placing = [&](std::string_view what, IVec2 cell) {
        return Gestures().click(plan.area_of(what).centre()).click(plan.at_cell(cell)).words;
    };
    first.add(placing("Place > Spawn", {1, 5})).add(placing("Place > Rock", {8, 5})).key("ctrl+s");

    const Screen screen;
    Process editor({program("bramble-editor"), path}, screen.environment());
    ASSERT_EQ(screen.focus_window("map.tmj"), (IRect{0, 0, 1280, 720}));
    screen.xdotool(first.words);
    ASSERT_TRUE(eventually([&] { return SavedMap(path).objects().size() == 2; })) << editor.err();
    EXPECT_EQ(SavedMap(path).at({6, 1}), 12U);
    EXPECT_EQ(SavedMap(path).at({6, 8}), 3U);
    // The hero's feet are 10 pixels wide, and so are an NPC's.
    EXPECT_NEAR(walk_right(folder, path), 8 * 16 - 5, 0.1);

    screen.xdotool(Gestures{placing("Place > NPC", {5, 5})}.key("ctrl+s").key("ctrl+q").words);
    EXPECT_EQ(editor.wait().status, 0);
    EXPECT_NEAR(walk_right(folder, path), 5 * 16 + 8 - 10, 0.1);

    const Image ours =
        picture_from({program("bramble-editor"), "render", path, folder / "ours.png"}, folder / "ours.png");
    const Image theirs = picture_from({"tmxrasterizer", path, folder / "theirs.png"}, folder / "theirs.png");
    ASSERT_EQ(ours.size, theirs.size);
    EXPECT_EQ(theirs.at({8 * 16 + 8, 5 * 16 + 8}), sample_color(7));
    // Tiled draws pins for the points, in the rows above them and left of the rock.
    int differing = 0;
    for_each_cell(IRect::at({}, ours.size), [&](IVec2 pixel) {
        differing += ours.at(pixel) != theirs.at(pixel) && !IRect{0, 48, 112, 56}.contains(pixel) ? 1 : 0;
    });
    EXPECT_EQ(differing, 0);
}

TEST(EditorProgram, KilledAtRandomItLosesAtMostASecondAndDamagesNothing) {
    const IVec2 size(800, 480);
    const OwnPlaces places;
    const ScratchFolder folder;
    const Path path = write_sample_map(folder);
    Driver plan(path, size);
    const Screen screen(size);
    const auto title_is = [&](const std::string& title) {
        return eventually(
            [&] { return run({"xdotool", "search", "--name", title}, screen.environment()).status == 0; });
    };
    Random random{11};
    // Each of these was saved, or had been on the screen for a second when the editor was killed.
    std::vector<IVec2> owed;
    int cells_used = 0;
    const auto fresh_cell = [&] {
        const int index = cells_used++;
        return IVec2(index % 12, index / 12);
    };

    for (int round = 0; round <= 50; ++round) {
        SCOPED_TRACE(round);
        Process editor({program("bramble-editor"), path}, screen.environment());
        screen.focus_window("map.tmj");
        const IVec2 marker = owed.emplace_back(fresh_cell());
        screen.xdotool(Gestures().key("Return").click(plan.at_cell(marker)).key("ctrl+s").words);
        ASSERT_TRUE(eventually([&] { return SavedMap(path).at(marker) != 0; })) << editor.err();
        const SavedMap recovered(path);
        for (const IVec2 cell : owed)
            ASSERT_NE(recovered.at(cell), 0U) << "lost the cell " << cell.x << ',' << cell.y;
        if (round == 50)
            break;

        // Most rounds are killed among saves. The others save nothing, so that only the journal has their work.
        const bool saving = round % 10 != 9;
        if (!saving) {
            ASSERT_TRUE(title_is("^map"));
            screen.xdotool(Gestures().click(plan.at_cell(owed.emplace_back(fresh_cell()))).words);
            ASSERT_TRUE(title_is("^\\*map"));
        }
        Gestures storm{{"xdotool"}};
        for (int stroke = 0; stroke < (saving ? 12 : 120); ++stroke) {
            storm.key(stroke % 2 == 0 ? "x" : "y")
                .drag(plan.at_cell({0, random.between(6, 9)}), plan.at_cell({11, random.between(6, 9)}));
            storm.add(saving ? Gestures().key("ctrl+s").words : Command{}).add({"sleep", "0.008"});
        }
        Process painter(storm.words, screen.environment());
        std::this_thread::sleep_for(std::chrono::milliseconds((saving ? 0 : 1000) + random.below(120)));
        ASSERT_EQ(editor.kill().status, 128 + SIGKILL);
        painter.wait();
        ASSERT_NO_THROW(SavedMap{path});
    }
}

TEST(EditorProgram, WithoutADisplayItNamesWhatWorks) {
    const Outcome outcome = run({program("bramble-editor")});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, {"no display", "convert", "render"}));
}

TEST(EditorProgram, AMissingFileIsNamedOnStandardError) {
    const ScratchFolder folder;
    const Path path = folder.copy(write_sample_map(folder), "elsewhere/map.tmj");
    EXPECT_TRUE(mentions(run({program("bramble-editor"), path}).err, {"map.tmj", "tiles.png"}));
}

TEST(EditorProgram, ABadFileOnTheCommandLineIsExplainedAndExitsWithOne) {
    const ScratchFolder folder;
    for (const Path& path : {folder.write("cut.tmj", "{\n\"width\": "), folder / "absent.tmj"}) {
        const Outcome outcome = run({program("bramble-editor"), path});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_TRUE(mentions(outcome.err, {name_of(path)}));
    }
}

} // namespace
} // namespace bramble::test
