// Saves meet games that have changed, other playthroughs, and other games.

#include "engine/core/files/files.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/sample_game/sample_game.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

using enum Button;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OldSaves : public testing::Test {
protected:
    OldSaves() { write_game(); }

    /// A warp leads to a room with a chest and an item, which sets a flag.
    void write_game() const {
        game.settings(fmt::format(R"("items": {{"{}": {{}}}})", item));
        game.script("found.json", fmt::format(R"({{"do": "set", "flag": "{}"}})", flag));
        game.map("main.tmj", field(4, 3),
                 {point("spawn", "start", cell(1, 1)),
                  point("warp", "", cell(2, 1), fmt::format(R"("map": "{}", "to": "in")", room))});
        const Vec2 shift = origin;
        game.map(
            room, rows,
            {point("spawn", "in", cell(1, 1) + shift),
             point("item", "", cell(2, 1) + shift, fmt::format(R"("item": "{}", "pickup_script": "found.json")", item)),
             point("npc", "hen", cell(6, 3) + shift, R"("motion": "wander", "range": 1)")},
            fmt::format(R"("origin_x": {}, "origin_y": {})", origin.x, origin.y));
    }

    void rename_room(const std::string& name) {
        std::remove((game.folder / room).c_str());
        room = name;
        write_game();
    }

    Player start(bool continues = true) {
        return {
            game,
            {.saves = read_saves(folder),
             .continue_selected = continues,
             .store_save = [this](const Session&, int slot, SaveSlot& content) { write_save(folder, slot, content); },
             .warn = [this](const std::string& message) { warnings.push_back(message); }}};
    }

    static void new_game_to_the_room(Player& player) { player.press(Confirm).wait(30).hold({Right}, 10).read_on(); }

    /// Takes the item, and saves beyond it. Gives the world that was saved.
    Node play_and_save(int slot = autosave_slot) {
        Player player = start(false);
        new_game_to_the_room(player);
        player.hold({Right}, 36).wait(100);
        EXPECT_TRUE(player.session.save(slot));
        return save_world(player.world());
    }

    std::string bytes_of(std::string_view name) const { return read_file(join_path(folder, name)); }

    SampleGame game;
    Path folder = game.folder / "saves";
    std::string room = "room.tmj";
    std::string flag = "found";
    std::string item = "key";
    std::vector<std::string> rows{"#########", "#.......#", "#.......#", "#.......#", "#########"};
    IVec2 origin{};
    std::vector<std::string> warnings;
};

RC_GTEST_FIXTURE_PROP(OldSaves, FollowAnyRenamesBetweenAnyTwoSaves, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    play_and_save();
    List renamed;
    for (int turn = random.between(1, 8); turn > 0; --turn) {
        // Few names, so that they are taken up again.
        const std::string name = fmt::format("n{}", random.below(3));
        const int kind = random.below(3);
        const Renaming renaming = kind == 0   ? Renaming{Renaming::map, room, name + ".tmj"}
                                  : kind == 1 ? Renaming{Renaming::flag, std::exchange(flag, name), name}
                                              : Renaming{"item", std::exchange(item, name), name};
        renamed.emplace_back(renaming_to_node(renaming));
        game.settings("\"renamed\": " + format_json(renamed));
        rename_room(kind == 0 ? renaming.to : room);
        if (turn > 1 && random.below(2) == 0)
            continue;
        Player player = start();
        player.press(Confirm).wait(20);
        RC_ASSERT(player.world().game_map().name == room && player.hero() == cell(4, 1));
        Story expected{.done = {room + "#2"}};
        expected.flags.set(flag, 1);
        expected.items.set(item, 1);
        RC_ASSERT(player.world().story() == expected);
        player.session.save(autosave_slot);
    }
    RC_ASSERT(warnings.empty());
}

TEST_F(OldSaves, ANameThatIsTakenOverDoesNotInheritWhatADeletedOneHeld) {
    play_and_save();
    game.settings(R"("renamed": [{"kind": "item", "from": "key"}, {"kind": "item", "from": "gem", "to": "key"}])");
    EXPECT_EQ(start().press(Confirm).wait(20).item("key"), 0);
}

TEST_F(OldSaves, WhatIsDeletedAndPutBackIsStillThere) {
    const Node saved = play_and_save();
    game.settings(R"("renamed": [{"kind": "flag", "from": "found"}, {"kind": "item", "from": "key"},
                                 {"kind": "map", "from": "room.tmj"}])");
    const Node loaded = save_world(start().press(Confirm).wait(20).world());
    for (const char* const part : {"map", "flags", "items", "done"})
        EXPECT_EQ(loaded[part], saved[part]) << part;
    EXPECT_TRUE(warnings.empty());
}

TEST_F(OldSaves, ARenameThatIsRecordedLateSparesTheSavesThatHaveTheNewName) {
    play_and_save();
    game.settings(R"("renamed": [{"kind": "flag", "from": "lost", "to": "found"}])");
    EXPECT_EQ(start().press(Confirm).wait(20).flag("found"), 1);
}

TEST_F(OldSaves, FollowOnlyTheRenamesThatAreNewToThemWhereverThoseStandInTheList) {
    const std::string of_map = R"({"kind": "map", "from": "hall.tmj", "to": "room.tmj"})";
    game.settings(R"("renamed": [)" + of_map + "]");
    play_and_save();
    flag = "seen";
    game.settings(R"("renamed": [{"kind": "flag", "from": "found", "to": "seen"}, )" + of_map + "]");
    write_game();
    EXPECT_EQ(start().press(Confirm).wait(20).flag("seen"), 1);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(OldSaves, FollowARenameThatHasBeenUndoneButNotOneWhoseLineWasOnlyTidiedAway) {
    game.settings(R"("renamed": [{"kind": "flag", "from": "seen", "to": "found"}])");
    play_and_save();
    game.settings(R"("renamed": [])");
    EXPECT_EQ(start().press(Confirm).wait(20).flag("found"), 1);
    flag = "seen";
    write_game();
    EXPECT_EQ(start().press(Confirm).wait(20).flag("seen"), 1);
    EXPECT_TRUE(warnings.empty());
}

TEST_F(OldSaves, AResizeInAnotherEditorLeavesNobodyBehindALockedDoor) {
    game.map("main.tmj", field(3, 3), {point("spawn", "start", cell(1, 1))});
    EXPECT_TRUE(start(false).press(Confirm).wait(30).session.save(autosave_slot));
    game.map("main.tmj", {"...#...", ".......", "...#..."},
             {point("spawn", "start", cell(5, 1)), point("door", "", cell(3, 1), R"("key": "key")")});
    EXPECT_EQ(start().press(Confirm).wait(20).hero(), cell(5, 1));
    EXPECT_EQ(warnings.size(), 1);
}

TEST_F(OldSaves, AMapThatOnlyGrowsLeavesTheHeroBehindAGateThatHasShut) {
    const std::vector<Node> objects{point("spawn", "start", cell(0, 0)),
                                    point("wall", "", cell(1, 0), R"("when": "shut")"),
                                    point("trigger", "", cell(3, 0), R"("script": "shut.json")")};
    game.script("shut.json", R"({"do": "set", "flag": "shut"})");
    game.map("main.tmj", field(5, 1), objects);
    EXPECT_TRUE(start(false).press(Confirm).wait(30).hold({Right}, 36).session.save(autosave_slot));
    game.map("main.tmj", field(7, 1), objects);
    EXPECT_EQ(start().press(Confirm).wait(20).hero(), cell(3, 0));
    EXPECT_TRUE(warnings.empty());
}

TEST_F(OldSaves, FollowAResize) {
    const Node saved = play_and_save();
    for (std::string& row : rows)
        row.insert(0, "...");
    rows.insert(rows.begin(), std::string(12, '.'));
    origin = {48, 16};
    write_game();
    for (int time = 0; time < 2; ++time) {
        Player player = start();
        while (player.press(Confirm).state() != "playing") {
        }
        EXPECT_EQ(player.hero(), cell(7, 2));
        EXPECT_NEAR(player.position_of("hen").x - 48,
                    saved["npcs"][room]["room.tmj#3"]["at"].as_list()[0].as_double() / subpixels, 3);
        player.session.save(autosave_slot);
    }
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(OldSaves, AHeroWhoIsCutOffGoesOnFromASpawnAndIsTold) {
    play_and_save();
    const std::string before = bytes_of("autosave.json");
    rows = {"#########", "#..#.#..#", "#..###..#", "#.......#", "#########"};
    write_game();
    Player player = start();
    EXPECT_EQ(player.press(Confirm).wait(30).hero(), cell(1, 1));
    EXPECT_THAT(player.lines_drawn(), Contains("You go on from another place"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("autosave.json")));
    EXPECT_EQ(bytes_of("autosave.json"), before);

    // The long way round is a way.
    rows[1][5] = '.';
    write_game();
    EXPECT_EQ(start().press(Confirm).wait(30).hero(), cell(4, 1));
}

TEST_F(OldSaves, WhatWasRenamedByHandIsNamedOnceAndTheFileIsKept) {
    play_and_save();
    const std::string before = bytes_of("autosave.json");
    flag = "seen";
    item = "gem";
    rename_room("hall.tmj");
    Player player = start();
    EXPECT_EQ(player.press(Confirm).wait(30).world().game_map().name, "main.tmj");
    EXPECT_THAT(player.lines_drawn(), Contains(HasSubstr("could not be carried over")));
    EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("room.tmj"), HasSubstr("\"found\""), HasSubstr("\"key\""))));
    player.hold({Right}, 10).read_on();
    EXPECT_EQ(bytes_of("autosave.json"), before);

    EXPECT_EQ(start().press(Confirm, 2).wait(30).world().game_map().name, "hall.tmj");
    EXPECT_EQ(warnings.size(), 1);
}

TEST_F(OldSaves, EachPlaythroughKeepsItsOwnAutosave) {
    play_and_save();
    const std::string before = bytes_of("autosave.json");
    for (int game_number = 0; game_number < 40; ++game_number) {
        Player player = start(false);
        new_game_to_the_room(player);
    }
    EXPECT_EQ(bytes_of("autosave.json"), before);
    EXPECT_EQ(files_in(folder).size(), 24);

    Player player = start();
    EXPECT_THAT(player.press(Confirm).lines_drawn(), Contains("Autosave 2"));
    EXPECT_EQ(player.press(Up).press(Confirm).wait(30).item("key"), 1);
    EXPECT_EQ(autosave_slot_for(player.session.saves(), lineage_of(*player.session.saves()[0].save)), autosave_slot);
}

TEST_F(OldSaves, APlaythroughThatIsContinuedWritesOverItsOwnAutosave) {
    Player first = start(false);
    first.press(Confirm).wait(30).session.save(1);
    first.hold({Right}, 10).read_on();
    Player again = start();
    again.press(Confirm).press(Down).press(Confirm).wait(30).hold({Right}, 10).read_on();
    EXPECT_EQ(files_in(folder).size(), 2);
    EXPECT_EQ((*read_saves(folder)[autosave_slot].save)["sequence"], Value(3));
}

TEST_F(OldSaves, AnotherGamesAreNeverOverwritten) {
    play_and_save(1);
    const std::string slot = bytes_of("slot-1.json");
    const std::string autosave = bytes_of("autosave.json");
    rename_room("other.tmj");
    Player player = start(false);
    new_game_to_the_room(player);
    player.press(Menu).press(Down, 2).press(Confirm);
    EXPECT_THAT(player.lines_drawn(), Contains("From another game or version"));
    EXPECT_THAT(player.press(Confirm, 2).wait(20).lines_drawn(), Contains(testing::StartsWith("Not saved")));
    EXPECT_EQ(bytes_of("slot-1.json"), slot);
    EXPECT_EQ(bytes_of("autosave.json"), autosave);

    rename_room("room.tmj");
    EXPECT_EQ(start().press(Confirm, 2).wait(30).item("key"), 1);
}

} // namespace
} // namespace bramble::test
