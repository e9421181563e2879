#include "engine/core/text.hpp"
#include "engine/game/ui/message_box.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

using enum Button;
using testing::Contains;
using testing::Not;

class Screens : public testing::Test {
protected:
    Screens() { map_with(R"({"do": "end"})"); }

    Path map_with(std::string_view steps) const {
        game.script("ada.json", steps);
        return game.map("main.tmj", field(30, 20),
                        {point("spawn", "", cell(1, 1), R"("facing": "right")"),
                         point("npc", "Ada", cell(2, 1), R"("script": "ada.json")"),
                         point("item", "", cell(1, 2), R"("item": "key")")},
                        R"("name": "Meadow")");
    }

    SampleGame game;
};

TEST_F(Screens, TheIntroTurnsItsPagesByItselfOrOnAButton) {
    game.settings(R"("intro": {"text": "Once\n\nupon a time", "picture": "tiles.png"})");
    Player player(game, {.opening = Opening::Intro});
    EXPECT_THAT(player.wait(40).lines_drawn(), Contains("Once"));
    EXPECT_THAT(player.press(Confirm).wait(40).lines_drawn(), Contains("upon a time"));
    EXPECT_EQ(player.wait(300).state(), "title");
    EXPECT_EQ(Player(game, {.opening = Opening::Intro}).press(Menu).wait(30).state(), "title");
}

TEST_F(Screens, TheTitleStartsANewGameAndPassesOverContinue) {
    Player player(game, {.continue_selected = true});
    EXPECT_THAT(player.lines_drawn(),
                testing::IsSupersetOf({"Sample", "New Game", "Continue", "Options", "Credits", "Quit"}));
    EXPECT_EQ(player.press(Down).press(Confirm).state(), "options");
    EXPECT_EQ(player.press(Menu).press(Up).press(Confirm).wait(58).state(), "playing");
    EXPECT_EQ(player.hold({Down}, 12).hero(), cell(1, 2));
}

TEST_F(Screens, TheTitleShowsTheCreditsAndQuits) {
    game.settings(R"("credits": "# Thanks\nto all")");
    Player player(game, {});
    EXPECT_THAT(player.press(Up, 2).press(Confirm).wait(30).lines_drawn(), testing::ElementsAre("Thanks", "to all"));
    EXPECT_EQ(player.wait(700).state(), "title");
    EXPECT_TRUE(player.press(Up).press(Confirm).session.wants_to_quit());
}

TEST_F(Screens, QuittingAsksFirstOverAnyState) {
    Player player(game, {});
    EXPECT_EQ(player.press(Menu).state(), "confirm");
    EXPECT_THAT(player.lines_drawn(), Contains("Sample"));
    EXPECT_EQ(player.press(Menu).state(), "title");
    // Asked for in the middle of a fade, it comes after.
    EXPECT_EQ(player.press(Confirm).press(Quit).wait(30).press(Quit).state(), "confirm");
    EXPECT_EQ(player.press(Confirm).state(), "playing");
    EXPECT_FALSE(player.session.wants_to_quit());
    EXPECT_TRUE(player.press(Quit).press(Up).press(Confirm).session.wants_to_quit());
}

TEST_F(Screens, AButtonCompletesAPageAndThenTurnsIt) {
    Player player(map_with(R"({"do": "say", "text": "The first page is here\r\n\r\nSecond"})"));
    player.wait(200);
    EXPECT_THAT(player.press(Confirm).wait(5).lines_drawn(), testing::ElementsAre("Ada", "The f"));
    EXPECT_THAT(player.press(Cancel).lines_drawn(), Contains("The first page is here"));
    EXPECT_THAT(player.press(Cancel).wait(30).lines_drawn(), Contains("Second"));
    EXPECT_EQ(player.press(Confirm).state(), "playing");
}

TEST_F(Screens, AChoiceKeepsTheLastPageInViewAndScrolls) {
    std::string options = R"({"text": "Option 0"})";
    for (int i = 1; i < 30; ++i)
        options += R"(, {"text": "Option )" + std::to_string(i) + R"(", "steps": [{"do": "set", "flag": "n", "to": )" +
                   std::to_string(i) + "}]}";
    Player player(map_with(R"({"do": "say", "text": "Which?"}, {"do": "choose", "options": [)" + options + "]}"));
    EXPECT_EQ(player.press(Confirm).read_on().state(), "choice");
    EXPECT_THAT(player.lines_drawn(),
                testing::AllOf(Contains("Which?"), Contains("Option 0"), Not(Contains("Option 29"))));
    EXPECT_THAT(player.press(Up).lines_drawn(), Contains("Option 29"));
    EXPECT_EQ(player.press(Confirm).flag("n"), 29);
}

RC_GTEST_FIXTURE_PROP(Screens, NoTextIsEverClippedOrLost, ()) {
    Library library;
    Skin skin = *library.get<Skin>(game.folder / "game.json");
    skin.theme.font_size = static_cast<float>(*rc::gen::inRange(8, 25));
    std::string text = "x";
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(
             rc::gen::element<std::string>("word ", "WWWWWWWWWWWWWWWWWWWW", "猫が好きです。", "\n", "\n\n", "é")))
        text += piece;
    const MessageBox box(skin, text, "",
                         *rc::gen::arbitrary<bool>() ? load_image(library, game.folder / "tiles.png") : nullptr);
    std::u32string shown;
    for (std::size_t page = 0; page < box.pages().size(); ++page) {
        DrawList list;
        list.reset({640, 360}, black);
        box.draw(Painter(list, skin), page);
        for (const DrawCommand& command : list.commands()) {
            if (const auto* const run = std::get_if<TextRun>(&command.what)) {
                RC_ASSERT(run->em == skin.em());
                RC_ASSERT(MessageBox::area(skin).grown(-8).contains(
                    Rect::at(run->position, {skin.width_of(list.characters(*run)), skin.line_height()})));
                shown += list.characters(*run);
            }
        }
    }
    std::u32string wanted = decode_utf8(text);
    for (std::u32string* const letters : {&shown, &wanted})
        std::erase_if(*letters, [](char32_t letter) { return letter == ' ' || letter == '\n'; });
    RC_ASSERT(encode_utf8(shown) == encode_utf8(wanted));
}

TEST_F(Screens, TheMessageBoxKeepsOutOfTheHerosWay) {
    const auto text_for_row = [&](int row) {
        Player player(
            game.map("main.tmj", field(30, 20),
                     {point("spawn", "", cell(9, row)), point("trigger", "", cell(9, row), R"("dialogue": "Hi")")}));
        DrawList list;
        player.wait(30).session.draw(list, {640, 360});
        return std::ranges::find_if(list.commands(),
                                    [](const DrawCommand& one) { return std::holds_alternative<TextRun>(one.what); })
            ->what;
    };
    EXPECT_GT(std::get<TextRun>(text_for_row(10)).position.y, 250);
    EXPECT_LT(std::get<TextRun>(text_for_row(19)).position.y, 100);
}

TEST_F(Screens, PauseStopsTheWorldAndLeadsToTheInventory) {
    Player player(game.folder / "main.tmj");
    const std::string hash = hash_of(player.hold({Down}, 12).wait(200).world());
    EXPECT_EQ(player.press(Menu).hold({Right}, 30).state(), "pause");
    EXPECT_THAT(player.press(Down).press(Confirm).lines_drawn(),
                testing::ElementsAre("Items", "Old key", "×1", "It opens doors."));
    EXPECT_EQ(player.state(), "inventory");
    EXPECT_EQ(hash_of(player.press(Cancel).world()), hash);
    EXPECT_EQ(player.press(Menu).state(), "playing");
}

TEST_F(Screens, OptionsChangeVolumesTextSpeedAndFullScreen) {
    Player player(game, {});
    player.press(Down)
        .press(Confirm)
        .press(Left, 20)
        .press(Down)
        .press(Right, 20)
        .press(Down)
        .press(Right, 2)
        .press(Down)
        .press(Confirm);
    EXPECT_EQ(player.session.options(),
              (Options{.music_volume = 0, .effects_volume = 10, .text_speed = 0, .fullscreen = true}));
    EXPECT_EQ(player.session.sounds().music_volume, 0);
    EXPECT_EQ(player.session.sounds().effects_volume, 1);
    EXPECT_THAT(player.lines_drawn(), testing::IsSupersetOf({"Off", "100%", "At once", "On"}));
}

TEST_F(Screens, TheEndingLeadsToTheCreditsAndTheTitleAndANewGameStartsAfresh) {
    game.settings(R"("ending": {"text": "You had {item:key} key."})");
    Player player(game, {});
    player.press(Confirm).wait(60).hold({Down}, 12).hold({Up}, 12).use(Right).wait(60);
    EXPECT_THAT(player.lines_drawn(), Contains("You had 1 key."));
    EXPECT_EQ(player.press(Confirm).wait(60).state(), "credits");
    EXPECT_EQ(player.press(Confirm).wait(60).state(), "title");
    EXPECT_TRUE(player.world().story().ended);
    EXPECT_EQ(player.press(Confirm).wait(60).world().story(), Story());
}

TEST_F(Screens, AStackHandsBackTheOldStateWhichFreesWhatItHoldsAndItsEventsStop) {
    class Holder : public BasicState<Holder> {
    public:
        explicit Holder(std::shared_ptr<int> rings) : rings_(std::move(rings)) {}
        std::string_view name() const override { return "holder"; }
        void enter(Session& session) override { session.stack().every(*this, 2, 0); }
        void step(Session&, const Input&) override {}
        void on_alarm(Session&, int) override { ++*rings_; }
        void draw(const Session&, Painter& painter, const View&) const override {
            painter.text("Held", unit_screen, {});
        }

    private:
        std::shared_ptr<int> rings_;
    };
    const auto rings = std::make_shared<int>();
    Player player(game, {});
    player.session.push(std::make_unique<Holder>(rings));
    EXPECT_EQ(player.press(Confirm, 3).lines_drawn().back(), "Held");
    EXPECT_THAT(player.lines_drawn(), Contains("Sample"));
    EXPECT_EQ(*rings, 3);

    std::unique_ptr<State> old = player.session.stack().switch_to(std::make_unique<Holder>(std::make_shared<int>()));
    EXPECT_EQ(player.wait(10).state(), "holder");
    EXPECT_EQ(*rings, 3);
    EXPECT_EQ(rings.use_count(), 2);
    old.reset();
    EXPECT_EQ(rings.use_count(), 1);
}

} // namespace
} // namespace bramble::test
