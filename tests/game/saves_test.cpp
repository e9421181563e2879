#include "engine/core/files/files.hpp"
#include "engine/features/make_rules.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

using enum Button;
using testing::Contains;

class Saves : public testing::Test {
protected:
    Saves() {
        game.script("count.json",
                    R"({"do": "add", "flag": "steps"}, {"do": "move", "actor": "post", "to": "start", "wait": false})");
        game.map(
            "cave.tmj", field(6, 6),
            {point("spawn", "in", cell(1, 1)), point("warp", "", cell(1, 1), R"("map": "main.tmj", "to": "start")")});
        game.map("east.tmj", field(5, 8), {point("npc", "", cell(1, 1), R"("motion": "wander")")});
        game.folder.write(
            "all.world",
            R"({"maps": [{"fileName": "main.tmj", "x": 0, "y": 0}, {"fileName": "east.tmj", "x": 128, "y": 0}]})");
        game.map("main.tmj", rows, objects, R"("name": "Meadow")");
    }

    /// Through JSON text, as a real save goes.
    static World reloaded(const Player& player, Library& library) {
        const Node save = parse_file(format_json(make_save(player.world(), {})), "/save.json", FileKind::Data).root;
        checked_save(save, "/save.json");
        return {make_rules(library, player.session.game().file), save["world"].as_node()};
    }

    SessionSetup storing() const {
        return {
            .saves = read_saves(folder),
            .continue_selected = true,
            .store_save = [this](const Session&, int slot, SaveSlot& content) { write_save(folder, slot, content); }};
    }

    SampleGame game;
    Path folder = game.folder / "saves";
    std::vector<std::string> rows{"........", "........", "...##...", "........",
                                  "........", "........", "........", "........"};
    std::vector<Node> objects{point("spawn", "start", cell(4, 4), R"("facing": "right")"),
                              point("chest", "", cell(5, 4), R"("item": "key")"),
                              point("item", "", cell(4, 5), R"("item": "coin")"),
                              point("door", "", cell(3, 4), R"("key": "key")"),
                              point("trigger", "", cell(4, 3), R"("script": "count.json")"),
                              point("warp", "", cell(2, 6), R"("map": "cave.tmj", "to": "in")"),
                              point("npc", "hen", cell(1, 1), R"("motion": "wander")"),
                              point("npc", "dog", cell(4, 0), R"("motion": "follow")"),
                              point("npc", "post", cell(7, 7)),
                              point("npc", "guard", cell(0, 3), R"("motion": "patrol", "route": "beat")"),
                              polyline("beat", {cell(0, 3), cell(7, 3)})};
};

RC_GTEST_FIXTURE_PROP(Saves, SavingAndLoadingInFreePlayChangesNothingThatFollows, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    const auto any_buttons = [&] { return Buttons::towards({random.between(-1, 1), random.between(-1, 1)}); };
    Player player(game.folder / "main.tmj", random.next());
    for (int turns = random.below(30); turns > 0 || !player.world().is_free(); --turns)
        player.hold(any_buttons(), random.between(1, 25)).press(Confirm);

    World original = player.world();
    World loaded = reloaded(player, player.library);
    for (int turn = 0; turn < 20; ++turn) {
        RC_ASSERT(hash_of(loaded) == hash_of(original));
        const Input input{any_buttons(), random.below(3) == 0 ? Buttons{Confirm} : Buttons{}};
        for (int tick = random.between(1, 25); tick > 0; --tick) {
            original.step(input);
            loaded.step(input);
        }
    }
}

TEST_F(Saves, ASlotShowsItsPlaceAndTimeAndIsContinuedFrom) {
    Player first(game, storing());
    first.press(Confirm).wait(60).press(Confirm).hold({Down}, 12).wait(65 * 60);
    EXPECT_EQ(first.press(Menu).press(Down, 2).press(Confirm).state(), "save");
    EXPECT_THAT(first.press(Down).press(Confirm).lines_drawn(), Contains("Saved"));
    EXPECT_EQ(files_in(folder), std::vector{join_path(folder, "slot-2.json")});
    EXPECT_THAT(first.press(Confirm).lines_drawn(), testing::IsSupersetOf({"Slot 2", "Meadow", "1:06"}));
    EXPECT_EQ(first.press(Confirm).state(), "confirm");

    Player second(game, storing());
    EXPECT_EQ(second.press(Confirm).wait(60).hero(), first.hero());
    EXPECT_EQ(second.world().story(), first.world().story());
    EXPECT_EQ(second.item("key") + second.item("coin"), 2);
}

TEST_F(Saves, ChangingMapsAutosaves) {
    Player player(game, storing());
    EXPECT_FALSE(player.press(Confirm).wait(60).session.saves()[autosave_slot].save);
    player.hold({Down}, 24).hold({Right}, 50);
    EXPECT_EQ((*read_saves(folder)[autosave_slot].save)["world"]["map"], Value("east.tmj"));
    player.hold({Left}, 110).wait(60);
    EXPECT_EQ((*read_saves(folder)[autosave_slot].save)["world"]["map"], Value("cave.tmj"));
}

TEST_F(Saves, ASaveLoadsAfterTheMapsHaveBeenEdited) {
    Player player(game.folder / "main.tmj");
    player.press(Confirm).hold({Down}, 12).hold({Right}, 24).wait(200);
    ASSERT_EQ(player.hero(), cell(6, 5));
    const auto hero_after_edit = [&] {
        Library library;
        const World world = reloaded(player, library);
        EXPECT_EQ(world.story(), player.world().story());
        return to_pixels(world.hero().position);
    };
    objects.resize(3);
    game.map("main.tmj", rows, objects);
    EXPECT_EQ(hero_after_edit(), cell(6, 5));
    rows[5][6] = '#';
    game.map("main.tmj", rows, objects);
    EXPECT_EQ(hero_after_edit(), cell(4, 4));
    std::remove((game.folder / "main.tmj").c_str());
    game.settings(R"("start": {"map": "east.tmj"})");
    game.map("east.tmj", field(5, 8), {point("spawn", "", cell(2, 3))});
    EXPECT_EQ(hero_after_edit(), cell(2, 3));
}

TEST_F(Saves, ADamagedSlotIsReportedAndHarmsNoOther) {
    Player(game, storing()).session.save(2);
    const std::string good = read_file(join_path(folder, "slot-2.json"));
    game.folder.write("saves/slot-1.json", good.substr(0, good.size() / 2));
    game.folder.write("saves/slot-3.json", R"({"format": 1, "sequence": 9, "place": "", "world": {}})");
    game.folder.write("saves/slot-2.png", "not a picture");
    Player player(game, storing());
    EXPECT_TRUE(mentions(player.session.saves()[1].trouble, {"slot-1.json", "ends early"}));
    EXPECT_THAT(player.press(Confirm).lines_drawn(), Contains("Damaged: this save cannot be read").Times(2));
    EXPECT_EQ(player.press(Up).press(Confirm).wait(60).state(), "load");
    EXPECT_EQ(player.press(Down).press(Confirm).wait(60).state(), "playing");
}

TEST_F(Saves, OneFromANewerReleaseIsRefusedByNameAndNeverOverwritten) {
    const Path newer = game.folder.write("saves/autosave.json", R"({"format": 2})");
    Player player(game, storing());
    EXPECT_TRUE(mentions(player.session.saves()[autosave_slot].trouble, {"autosave.json", "format 2"}));
    EXPECT_FALSE(player.session.save(autosave_slot));
    EXPECT_EQ(read_file(newer), R"({"format": 2})");
}

TEST_F(Saves, AFailedSaveIsShownAndLeavesTheSlotAsItWas) {
    game.folder.write("saves", "a file where the folder should be");
    Player player(game, storing());
    player.press(Confirm).wait(60).press(Menu).press(Down, 2).press(Confirm, 2).wait(20);
    EXPECT_EQ(player.state(), "save");
    EXPECT_THAT(player.lines_drawn(), Contains(testing::StartsWith("Not saved")));
    EXPECT_TRUE(player.session.saves()[1].empty());
}

TEST_F(Saves, EachGameHasItsOwnFolder) {
    std::set<Path> folders;
    for (const char* const id : {"Lantern", "lantern", "猫", "犬", "../..", ""}) {
        folders.insert(default_save_folder({.id = id}));
        EXPECT_EQ(name_of(folder_of(*folders.rbegin())), "saves");
    }
    EXPECT_EQ(folders.size(), 6);
}

} // namespace
} // namespace bramble::test
