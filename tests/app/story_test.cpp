#include "editor/panels/story/story.hpp"
#include "engine/core/files/files.hpp"
#include "tests/app/story_game.hpp"

namespace bramble::test {
namespace {

class StoryForms : public OnTwoMaps {
protected:
    void open_script(std::string_view steps) {
        drop(folder.write("talk.json", R"({"format": 1, "steps": )" + std::string(steps) + "}"));
    }
    /// Compares as JSON, and prints the steps as they are if they differ.
    testing::AssertionResult saved_steps_are(std::string_view steps, std::string_view file = "talk.json") {
        const Value saved = saved_file(file)["steps"];
        if (saved ==
            parse_file(R"({"steps": )" + std::string(steps) + "}", "wanted.json", FileKind::Data).root["steps"])
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << format_json(saved);
    }
    void add_step(std::string_view button, std::string_view kind) {
        user.click(button);
        user.type(std::string(kind) + '\n');
    }
    void pick(std::string_view picker, std::string_view typed) {
        user.click(picker);
        user.type(std::string(typed) + '\n');
    }
    /// `share` is how far down the line it is let go.
    void drag_line(std::string_view line, std::string_view onto, float share) {
        const Vec2 from = user.area_of(line).centre();
        const Rect target = user.area_of(onto);
        const Vec2 to(target.centre().x, target.y + target.height * share);
        user.send({MouseMoveEvent{from}, MouseButtonEvent{MouseButton::Left, true, from}});
        user.move(from + Vec2(20, 0));
        user.move(to);
        user.send({MouseButtonEvent{MouseButton::Left, false, to}});
    }
    Value saved_property(std::string_view name) { return property(saved_map(town).objects().front().properties, name); }
    int pixels_of(Color color) {
        const Image shot = user.screenshot();
        return static_cast<int>(std::ranges::count(shot.pixels, color));
    }
};

TEST_F(StoryForms, DialogueIsShownInTheGamesOwnBoxAndPages) {
    folder.write("game.json",
                 R"({"format": 1, "start": {"map": "town.tmj"}, "theme": {"box": "#a01060", "font_size": 24}})");
    user.wait();
    place("NPC", {3, 1});
    constexpr Color box{0xa0, 0x10, 0x60};
    EXPECT_EQ(pixels_of(box), 0);
    user.fill("Inspector > Dialogue", "Hello");
    EXPECT_TRUE(user.has("1 page"));
    const int one_page = pixels_of(box);
    EXPECT_GT(one_page, 20'000);

    // Three lines of this font hold about 130 letters.
    const std::string more = "\n\nThe road north is shut until the thaw, and the ferry has not run since the old "
                             "ferryman took his boat away down the river to look for his long lost brother.";
    user.type(more);
    EXPECT_TRUE(user.has("3 pages"));
    EXPECT_GT(pixels_of(box), one_page * 3 / 2);
    user.click("3 pages");
    EXPECT_EQ(pixels_of(box), 0);
    EXPECT_EQ(saved_property("dialogue"), "Hello" + more);
}

TEST_F(StoryForms, DialogueTakesTheCountOfAnItem) {
    place("NPC", {3, 3});
    user.fill("Inspector > Dialogue", "You have ");
    user.choose({"Inspector > Put in a number", "Popup > coin", "Nobody speaks"});
    EXPECT_EQ(saved_property("dialogue"), "You have {item:coin}");
    EXPECT_EQ(saved_property("speaker"), "");
}

TEST_F(StoryForms, AScriptIsMadeFromAnObjectAndFilledInWithoutTypingAName) {
    place("NPC", {3, 3});
    user.fill("Inspector > Name", "Old Mara");
    user.choose({"Inspector > New script", "Make"});
    add_step("Add step", "choose");
    user.type("Want it?");
    add_step("step 1, option 1 > Add a step inside", "give");
    user.choose({"Step > Item", "Popup > coin"});
    add_step("Add step", "set");
    pick("Step > Flag", "paid");
    user.click("step 1, option 2/Option");
    user.fill("Step > Text", "Never");
    add_step("Add a step at the end", "face");
    user.choose({"Step > Toward", "Popup > Old Mara"});
    add_step("Add step", "add");
    user.choose({"Step > Flag", "Popup > paid"});
    EXPECT_TRUE(saved_steps_are(R"([{"do": "choose", "text": "Want it?", "options": [
        {"text": "Yes", "steps": [{"do": "give", "item": "coin"}, {"do": "set", "flag": "paid"}]},
        {"text": "Never", "steps": []}]}, {"do": "face", "toward": "Old Mara"}, {"do": "add", "flag": "paid"}])",
                                "scripts/old-mara.json"));
    EXPECT_EQ(saved_property("script"), "scripts/old-mara.json");

    user.choose({"Tabs/town.tmj", "Inspector > Edit script"});
    EXPECT_TRUE(user.has("step 3/Add"));
}

TEST_F(StoryForms, StepsAreDraggedIntoAndOutOfOthers) {
    open_script(R"([{"do": "wait"}, {"do": "if", "when": "a", "then": [{"do": "save"}]}, {"do": "end"}])");
    drag_line("step 1/Wait", "step 2, else/Else", 0.5F);
    drag_line("step 2/End", "step 1, then, step 1/Save", 0.9F);
    drag_line("step 1, then, step 1/Save", "step 1/If", 0.1F);
    drag_line("step 2/If", "step 2, then/Then", 0.5F);
    EXPECT_TRUE(saved_steps_are(
        R"([{"do": "save"}, {"do": "if", "when": "a", "then": [{"do": "end"}], "else": [{"do": "wait"}]}])"));
}

TEST_F(StoryForms, OptionsAreAddedAndDragged) {
    open_script(R"([{"do": "choose", "options": [{"text": "A"}]}])");
    user.choose({"step 1/Choose", "Step > Add an option"});
    user.type("B");
    drag_line("step 1, option 2/Option", "step 1, option 1/Option", 0.1F);
    EXPECT_TRUE(saved_steps_are(R"([{"do": "choose", "options": [{"text": "B", "steps": []}, {"text": "A"}]}])"));
}

TEST_F(StoryForms, StepsAreCopiedPastedDeletedAndBroughtBack) {
    open_script(R"([{"do": "wait"}, {"do": "save"}, {"do": "end"}])");
    user.click("step 1/Wait");
    user.click("step 2/Save", MouseButton::Left, shift);
    user.press('X', ctrl);
    user.press('V', ctrl);
    EXPECT_TRUE(saved_steps_are(R"([{"do": "end"}, {"do": "wait"}, {"do": "save"}])"));
    user.press(Key::Up);
    user.press('D', ctrl);
    user.press(Key::Down, {.alt = true});
    user.click("step 1/End", MouseButton::Right);
    user.click("Popup > Delete");
    EXPECT_TRUE(saved_steps_are(R"([{"do": "wait"}, {"do": "save"}, {"do": "wait"}])"));
    user.press('Z', ctrl);
    EXPECT_TRUE(saved_steps_are(R"([{"do": "end"}, {"do": "wait"}, {"do": "save"}, {"do": "wait"}])"));
}

TEST_F(StoryForms, FaultsShowAtTheirStepsAndCanBeMendedThere) {
    open_script(R"([{"do": "sya", "text": "Hi"}, {"do": "if", "when": "a &", "then": [{"do": "give", "item": "con"}]},
                    {"do": "end", "now": true}, 7])");
    user.click("5 faults");
    EXPECT_TRUE(user.shows("did you mean \"say\""));
    user.choose({"Step > Do", "Popup > say", "4 faults"});
    user.fill("Step > When", "ab");
    user.choose({"3 faults", "Step > Item", "Popup > coin", "2 faults", "Remove the key \"now\"", "1 fault"});
    user.press(Key::Delete);
    EXPECT_FALSE(user.shows("fault"));
    EXPECT_TRUE(saved_steps_are(R"([{"do": "say", "text": "Hi"},
        {"do": "if", "when": "ab", "then": [{"do": "give", "item": "coin"}]}, {"do": "end"}])"));
}

TEST_F(StoryForms, ANewerScriptIsLeftAlone) {
    const std::string text = R"({"format": 2, "steps": [{"do": "end"}]})";
    drop(folder.write("talk.json", text));
    EXPECT_FALSE(user.has("Add step"));
    user.press('A', ctrl);
    user.press(Key::Delete);
    save_all();
    EXPECT_EQ(read_file(folder / "talk.json"), text);
}

TEST_F(StoryForms, AStepIsFoundByItsPlaceInALongScript) {
    std::string steps = "[";
    for (int count = 0; count < 80; ++count)
        steps += R"({"do": "wait"},)";
    const Path script = folder.write("talk.json", R"({"format": 1, "steps": )" + steps +
                                                      R"({"do": "if", "when": "a", "else": [{"do": "end"}]}]})");
    editor::open_step(user.shell(), script, "step 81, else, step 1");
    user.wait();
    EXPECT_TRUE(user.has("step 81, else, step 1/End"));
    EXPECT_TRUE(user.has("Step > Finishes the game."));
    user.click("step 81 > Fold");
    EXPECT_FALSE(user.has("step 81, else, step 1/End"));

    editor::open_step(user.shell(), script, "step 81, else, step 1");
    user.wait();
    EXPECT_TRUE(user.has("step 81, else, step 1/End"));
}

TEST_F(StoryForms, AConditionIsBuiltFromTests) {
    place("NPC", {3, 3});
    pick("When > Add a test", "met");
    user.choose({"Term 1 > Test", "is not set", "When > Add a test", "Popup > coin", "Term 2 > Test", "is at least"});
    user.fill("Term 2 > Number", "10");
    EXPECT_EQ(saved_property("when"), "!met, item:coin>=10");
    pick("When > Add a test", "a,b");
    EXPECT_TRUE(user.shows("needs a name with none of"));
    user.choose({"OK", "Term 2 > Remove the test", "Term 1 > Remove the test"});
    EXPECT_TRUE(saved_property("when").is_null());
}

TEST_F(StoryForms, ANewItemIsMadeOnTheSpotInOneStep) {
    place("Door", {3, 3});
    pick("Inspector > Key", "iron_key");
    EXPECT_EQ(saved_property("key"), "iron_key");
    EXPECT_EQ(saved_file("game.json")["items"]["iron_key"]["name"], "Iron key");
    user.press('Z', ctrl);
    EXPECT_TRUE(saved_property("key").is_null());
    EXPECT_TRUE(saved_file("game.json")["items"]["iron_key"].is_null());
}

TEST_F(StoryForms, FilesAndSpawnsArePickedFromTheGame) {
    setenv("ALSOFT_DRIVERS", "null", 1);
    folder.copy(source_path("assets/starter/sounds/bell.ogg"), "sounds/bell.ogg");
    folder.write("sounds/broken.ogg", "not a sound");
    place("Spawn", {3, 3});
    user.fill("Inspector > Name", "gate");
    open_script(R"([{"do": "warp", "to": ""}, {"do": "music"}, {"do": "say", "text": "Hi"}])");
    user.choose({"step 1/Warp", "Step > Map", "Popup > cave.tmj", "Step > To"});
    EXPECT_FALSE(user.has("Popup > gate"));
    user.press(Key::Escape);
    user.choose({"Step > Map", "Popup > town.tmj", "Step > To", "Popup > gate", "Step > Map", "Popup > cave.tmj"});
    EXPECT_TRUE(user.has("Step > cave.tmj has no spawn called \"gate\""));
    user.press('Z', ctrl);
    EXPECT_FALSE(user.shows("fault"));
    user.choose({"step 2/Music", "Step > File", "bell.ogg/Listen", "Popup > broken.ogg", "Step > Listen"});
    EXPECT_TRUE(user.has("That did not work"));
    user.choose({"OK", "Step > File", "Popup > bell.ogg", "step 3/Say", "Step > Portrait", "Popup > tiles.png"});
    EXPECT_TRUE(saved_steps_are(R"([{"do": "warp", "map": "town.tmj", "to": "gate"},
        {"do": "music", "file": "sounds/bell.ogg"}, {"do": "say", "text": "Hi", "portrait": "tiles.png"}])"));
}

} // namespace
} // namespace bramble::test
