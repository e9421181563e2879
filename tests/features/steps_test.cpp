#include "engine/features/make_rules.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

namespace bramble::test {
namespace {

using enum Button;

class Steps : public testing::Test {
protected:
    /// The hero faces Ada, whose script this is.
    Path map_with(std::string_view steps, const std::vector<std::string>& rows = field(12, 7),
                  std::vector<Node> objects = {}) const {
        game.script("ada.json", steps);
        objects.push_back(point("spawn", "start", cell(1, 1), R"("facing": "right")"));
        objects.push_back(point("npc", "Ada", cell(2, 1), R"("script": "ada.json")"));
        objects.push_back(point("", "well", cell(10, 1)));
        return game.map("main.tmj", rows, objects);
    }

    testing::AssertionResult refused(std::string_view steps, std::initializer_list<std::string_view> parts) const {
        const Path map = map_with(steps);
        return fails_with([&] { Player(map).press(Confirm).read_on(); }, parts);
    }

    SampleGame game;
};

TEST_F(Steps, SayShowsTextWithCountsPutIn) {
    Player player(map_with(R"({"do": "set", "flag": "n", "to": 7}, {"do": "give", "item": "coin", "count": 2},
        {"do": "say", "text": "{flag:n} {item:coin} {flag:none} {other} {flag:n %s"}, {"do": "say", "text": "Hm", "speaker": "Bo"})"));
    EXPECT_EQ(player.press(Confirm).text(), "7 2 0 {other} {flag:n %s");
    EXPECT_EQ(player.world().prompt()->speaker, "Ada");
    EXPECT_EQ(player.press(Confirm, 2).world().prompt()->speaker, "Bo");
    EXPECT_EQ(player.hold({Down}, 20).hero(), cell(1, 1));
}

TEST_F(Steps, ChooseStartsOnTheFirstOptionIgnoresCancelAndHidesWhatDoesNotHold) {
    Player player(map_with(R"({"do": "choose", "options": [{"text": "A", "steps": [{"do": "add", "flag": "a"}]},
        {"text": "B", "when": "a", "steps": [{"do": "add", "flag": "b"}]}, {"text": "C", "steps": [{"do": "add", "flag": "c"}]}]})"));
    EXPECT_EQ(player.press(Confirm).press(Cancel, 3).state(), "choice");
    EXPECT_EQ(player.press(Down).press(Confirm).flag("c"), 1);
    EXPECT_EQ(player.press(Confirm, 2).flag("a"), 1);
    EXPECT_EQ(player.press(Confirm).press(Down).press(Confirm).flag("b"), 1);
    EXPECT_EQ(player.state(), "playing");
}

TEST_F(Steps, IfSetAddGiveAndTakeChangeTheStory) {
    Player player(map_with(
        R"({"do": "if", "when": "met", "then": [{"do": "take", "item": "coin", "count": 9}, {"do": "add", "flag": "n", "by": -5}],
        "else": [{"do": "set", "flag": "met"}, {"do": "give", "item": "coin", "count": 4}, {"do": "take", "item": "coin"}]}, {"do": "add", "flag": "n"})"));
    EXPECT_EQ(player.press(Confirm).item("coin"), 3);
    EXPECT_EQ(player.flag("met"), 1);
    EXPECT_EQ(player.press(Confirm).item("coin"), 0);
    EXPECT_EQ(player.flag("n"), -3);
}

TEST_F(Steps, WarpCarriesOnInTheOtherMap) {
    game.map("cave.tmj", field(5, 5), {point("spawn", "in", cell(3, 3))});
    Player player(map_with(R"({"do": "warp", "map": "cave.tmj", "to": "in"}, {"do": "say", "text": "Dark"})"));
    EXPECT_EQ(player.press(Confirm).wait(58).text(), "Dark");
    EXPECT_EQ(player.hero(), cell(3, 3));
}

TEST_F(Steps, MoveFindsAWayRoundAndWaitsForTheActor) {
    Player player(map_with(
        R"({"do": "move", "to": "well"}, {"do": "move", "actor": "hero", "to": "Ada", "speed": 10}, {"do": "say", "text": "Here"})",
        {".....#......", ".....#......", ".....#......", ".....#......", "............"}));
    EXPECT_EQ(player.press(Confirm).wait(60).text(), "");
    EXPECT_EQ(player.wait(600).text(), "Here");
    EXPECT_EQ(player.position_of("Ada"), cell(10, 1));
    EXPECT_LE(distance_between(player.world().hero().position, player.npc("Ada").position), 16 * subpixels);
}

TEST_F(Steps, ABlockedMoveGivesUp) {
    Player player(map_with(R"({"do": "move", "to": "well"}, {"do": "set", "flag": "over"})",
                           {".....#......", ".....#......", ".....#......"}));
    EXPECT_EQ(player.press(Confirm).wait(300).flag("over"), 1);
    EXPECT_EQ(player.position_of("Ada").x, 72);
}

TEST_F(Steps, AMoveThatDoesNotWaitGoesOnAfterTheScript) {
    Player player(map_with(R"({"do": "move", "to": "well", "wait": false})"));
    EXPECT_TRUE(player.press(Confirm).world().is_free());
    EXPECT_EQ(player.wait(250).position_of("Ada"), cell(10, 1));
}

TEST_F(Steps, FaceTurnsAnActor) {
    Player player(map_with(R"({"do": "face", "toward": "well"}, {"do": "face", "actor": "hero", "direction": "up"})"));
    EXPECT_EQ(player.press(Confirm).npc("Ada").facing, Facing::Right);
    EXPECT_EQ(player.world().hero().facing, Facing::Up);
}

TEST_F(Steps, AnimatePutsASpriteInAState) {
    game.folder.write("mill.json", R"({"format": 1, "image": "tiles.png", "grid": {"width": 16, "height": 16},
        "animations": {"idle": {"frames": [0]}, "spin": {"frames": [2, 3], "ms": 100}}})");
    Player player(map_with(R"({"do": "if", "when": "on", "then": [{"do": "animate", "actor": "mill", "state": ""}],
                               "else": [{"do": "animate", "actor": "mill", "state": "spin"}, {"do": "set", "flag": "on"}]})",
                           field(12, 7), {point("scenery", "mill", cell(5, 5), R"("sprite": "mill.json")")}));
    const auto frame_drawn = [&] {
        DrawList list;
        player.session.draw(list, {640, 360});
        for (const DrawCommand& command : list.commands())
            if (const auto* const batch = std::get_if<QuadBatch>(&command.what);
                batch && batch->image && batch->image->size == IVec2(64, 16))
                return list.quads(*batch).front().source.x / 16;
        return -1;
    };
    EXPECT_EQ(frame_drawn(), 0);
    player.press(Confirm);
    EXPECT_EQ(frame_drawn(), 2);
    player.wait(6);
    EXPECT_EQ(frame_drawn(), 3);
    player.press(Confirm);
    EXPECT_EQ(frame_drawn(), 0);
}

TEST_F(Steps, WaitPausesTheScript) {
    Player player(map_with(R"({"do": "wait", "seconds": 2}, {"do": "set", "flag": "over"})"));
    EXPECT_EQ(player.hold({Confirm}, 120).flag("over"), 0);
    EXPECT_EQ(player.wait(1).flag("over"), 1);
}

TEST_F(Steps, CameraAndFadeLastUntilTheScriptIsOver) {
    Player player(map_with(
        R"({"do": "camera", "to": "well", "seconds": 0.5}, {"do": "fade", "color": "#ffffff"}, {"do": "say", "text": "..."})"));
    const auto now = [&] { return static_cast<double>(player.world().tick()); };
    player.press(Confirm).wait(14);
    EXPECT_EQ(camera_focus(player.world(), now()), (cell(1, 1) + cell(10, 1)) / 2.0F);
    player.wait(100);
    EXPECT_EQ(camera_focus(player.world(), now()), cell(10, 1));
    EXPECT_EQ(player.world().state.screen.curtain.cover(now()), 1);
    EXPECT_EQ(player.world().state.screen.curtain.color, Color());
    player.read_on().wait(60);
    EXPECT_EQ(camera_focus(player.world(), now()), cell(1, 1));
    EXPECT_EQ(player.world().state.screen.curtain.cover(now()), 0);
}

TEST_F(Steps, SoundAndMusicAreAskedFor) {
    game.folder.write("bell.ogg", "");
    const Path tune = game.folder.write("tune.ogg", "");
    Player player(map_with(
        R"({"do": "sound", "file": "bell.ogg"}, {"do": "music", "file": "tune.ogg"}, {"do": "say", "text": "Hark"}, {"do": "music"})"));
    EXPECT_EQ(player.press(Confirm).heard, std::vector<std::string>{"bell.ogg"});
    EXPECT_EQ(player.session.sounds().music, tune);
    EXPECT_EQ(player.read_on().session.sounds().music, "");
}

TEST_F(Steps, SaveWaitsUntilTheScriptIsOver) {
    Player player(map_with(R"({"do": "save"}, {"do": "say", "text": "Rest"}, {"do": "set", "flag": "rested"})"));
    EXPECT_TRUE(player.press(Confirm).session.saves()[autosave_slot].empty());
    EXPECT_EQ((*player.read_on().session.saves()[autosave_slot].save)["world"]["flags"]["rested"], Value(1));
    EXPECT_EQ(Player(map_with(R"({"do": "save", "ask": true})")).press(Confirm).state(), "save");
}

TEST_F(Steps, CallComesBackAndEndDoesNot) {
    game.script("sub/inner.json", R"({"do": "call", "script": "../last.json"}, {"do": "say", "text": "Inner"})");
    game.script("last.json", R"({"do": "add", "flag": "n"})");
    Player player(map_with(
        R"({"do": "call", "script": "sub/inner.json"}, {"do": "add", "flag": "n"}, {"do": "end"}, {"do": "add", "flag": "n"})"));
    EXPECT_EQ(player.press(Confirm).world().prompt()->speaker, "Ada");
    EXPECT_TRUE(player.read_on().world().story().ended);
    EXPECT_EQ(player.wait(60).flag("n"), 2);
    EXPECT_EQ(player.state(), "ending");
}

TEST_F(Steps, AScriptThatCallsItselfForEverEndsInAnErrorThatNamesIt) {
    const std::string again = R"({"do": "call", "script": "ada.json"})";
    for (const std::string before :
         {"", R"({"do": "add", "flag": "n"},)", R"({"do": "say", "text": "Again"},)", R"({"do": "wait"},)"})
        EXPECT_TRUE(refused(before + again, {"ada.json", "without end"})) << before;
}

TEST_F(Steps, LoopsThatEndOrThatThePlayerChoosesAreNoError) {
    EXPECT_EQ(
        Player(
            map_with(
                R"({"do": "add", "flag": "n"}, {"do": "if", "when": "n<200", "then": [{"do": "call", "script": "ada.json"}]})"))
            .press(Confirm)
            .flag("n"),
        200);
    Player shopper(map_with(
        R"({"do": "choose", "options": [{"text": "Again", "steps": [{"do": "call", "script": "ada.json"}]}, {"text": "Bye"}]})"));
    EXPECT_EQ(shopper.press(Confirm, 400).press(Down).press(Confirm).state(), "playing");
}

TEST_F(Steps, ScriptsThatMultiplyAndWarpsThatChainEndInAnError) {
    EXPECT_TRUE(refused(
        R"({"do": "add", "flag": "n"}, {"do": "if", "when": "n<40", "then": [{"do": "call", "script": "ada.json"}, {"do": "call", "script": "ada.json"}]},
                           {"do": "add", "flag": "n", "by": -1})",
        {"ada.json", "100000 steps"}));
    game.script("bounce.json", R"({"do": "warp", "to": "start"})");
    Player player(map_with("", field(12, 7), {point("trigger", "", cell(1, 1), R"("script": "bounce.json")")}));
    EXPECT_TRUE(fails_with([&] { player.wait(2000); }, {"bounce.json", "without end"}));
}

TEST_F(Steps, FaultsNameTheFileTheStepAndTheNearestWord) {
    EXPECT_TRUE(refused(R"({"do": "end"}, {"do": "sya", "text": "x"})", {"ada.json", "step 2", "\"sya\"", "\"say\""}));
    EXPECT_TRUE(refused(R"({"do": "if", "when": "x", "then": [{"do": "say", "txet": "x"}]})",
                        {"step 1, then, step 1", "\"txet\"", "\"text\""}));
    EXPECT_TRUE(refused(R"({"do": "choose", "options": [{"text": "x", "steps": [{"do": "give", "item": "con"}]}]})",
                        {"option 1", "\"con\"", "\"coin\""}));
    EXPECT_TRUE(refused(R"({"do": "if", "when": "item:kee"})", {"\"kee\"", "\"key\""}));
    EXPECT_TRUE(refused(R"({"do": "give", "item": "key", "count": 1.5})", {"\"count\"", "whole number"}));
    EXPECT_TRUE(refused(R"({"do": "set"})", {"\"flag\" is missing"}));
    EXPECT_TRUE(refused(R"("end")", {"step 1", "\"do\""}));
    EXPECT_TRUE(refused(R"({"do": "move", "to": "wel"})", {"ada.json", "step 1", "\"wel\"", "\"well\""}));
}

TEST_F(Steps, AProgramAddsItsOwnStepsMotionsAndScreens) {
    class Banner : public BasicState<Banner> {
        std::string_view name() const override { return "banner"; }
        void step(Session& session, const Input& input) override {
            if (input.pressed[Cancel])
                session.pop();
        }
        void draw(const Session&, Painter&, const View&) const override {}
    };
    const Path map = map_with(R"({"do": "banner"}, {"do": "set", "flag": "seen"})", field(12, 7),
                              {point("npc", "kite", cell(0, 5), R"("motion": "drift")")});
    Library library;
    const Rules rules = make_rules(library, game.folder / "game.json",
                                   {{"banner", "", {}, [](StepCall& call) { call.cue(ScreenCue{"banner"}); }}},
                                   {{"drift", {}, [](MotionCall&) { return IVec2(subpixels, 0); }}});
    load_for_play(*rules.content, map);
    Session session({.rules = rules, .opening = Opening::Play, .screens = {{"banner", [](const Node&) {
                                                                                return std::make_unique<Banner>();
                                                                            }}}});
    session.step({Confirm});
    session.step({});
    EXPECT_EQ(session.state_name(), "banner");
    EXPECT_EQ(session.world().story().flags.get("seen"), 0);
    session.step({Cancel});
    session.step({});
    EXPECT_EQ(session.world().story().flags.get("seen"), 1);
    EXPECT_EQ(to_pixels(session.world().live_maps().front().position_of(0)), cell(0, 5) + Vec2(2, 0));
}

} // namespace
} // namespace bramble::test
