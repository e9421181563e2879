#include "engine/core/files/files.hpp"
#include "engine/game/input/controls.hpp"
#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

namespace bramble::test {
namespace {

class LiveInput : public testing::Test {
protected:
    void send(const Event& event) { controls.handle(event, player.session); }
    void tap(Key key) {
        send(KeyEvent{key, key, true});
        send(KeyEvent{key, key, false});
    }
    void click(Vec2 at, MouseButton button = MouseButton::Left) {
        send(MouseMoveEvent{at});
        send(MouseButtonEvent{button, true, at});
        send(MouseButtonEvent{button, false, at});
    }
    void run(int ticks) {
        for (; ticks > 0; --ticks) {
            const Buttons buttons = controls.next_tick(player.session, screen, {});
            recording.add(buttons);
            player.hold(buttons, 1);
        }
    }
    void start_game() {
        tap(Key::Enter);
        run(60);
    }

    void walk_to_ada() {
        start_game();
        send(KeyEvent{Key::Right});
        run(90);
        send(KeyEvent{.key = Key::Right, .down = false});
    }

    Vec2 middle_of(std::u32string_view text) const {
        DrawList list;
        player.session.draw(list, screen);
        for (const DrawCommand& command : list.commands())
            if (const auto* const line = std::get_if<TextRun>(&command.what); line && list.characters(*line) == text)
                return line->position + line->em / 2;
        throw Error("that text is not shown");
    }

    const SampleGame& with_map() const {
        game.script(
            "ada.json",
            R"({"do": "choose", "options": [{"text": "A", "steps": [{"do": "add", "flag": "a"}, {"do": "save", "ask": true}]}, {"text": "B"}, {"text": "C", "steps": [{"do": "add", "flag": "c"}]}]})");
        game.map("main.tmj", field(12, 9),
                 {point("spawn", "", cell(1, 4)), point("npc", "Ada", cell(6, 4), R"("script": "ada.json")")});
        return game;
    }

    static constexpr IVec2 screen{1000, 700};
    SampleGame game;
    Player player{with_map(), {}};
    Controls controls;
    Recording recording;
};

TEST_F(LiveInput, TapsBetweenTwoTicksAreAllKeptInTheirOrder) {
    tap(Key::Down);
    tap(Key{'S'});
    tap(Key::Space);
    run(60);
    EXPECT_EQ(player.state(), "credits");
}

TEST_F(LiveInput, AButtonIsHeldWhileAnyOfItsKeysIsAndLosingFocusLetsGo) {
    start_game();
    send(KeyEvent{Key::Down});
    send(PadEvent{PadButton::Down});
    send(KeyEvent{.key = Key::Down, .down = false});
    run(12);
    send(FocusEvent{false});
    run(12);
    EXPECT_EQ(player.hero(), cell(1, 5));
}

TEST_F(LiveInput, TheCloseButtonAsksAndAGamepadAnswers) {
    send(CloseEvent{});
    run(2);
    EXPECT_EQ(player.state(), "confirm");
    send(PadEvent{PadButton::A});
    run(1);
    EXPECT_TRUE(player.session.wants_to_quit());
}

TEST_F(LiveInput, TheMousePlaysAndItsClicksAreRecordedAsButtons) {
    click(middle_of(U"Options"));
    run(8);
    click(middle_of(U"70%") - Vec2(20, 0));
    run(8);
    EXPECT_EQ(player.session.options().music_volume, 6);
    click({5, 5}, MouseButton::Right);
    run(8);
    click(middle_of(U"New Game"));
    run(60);

    const Vec2 ada = player.session.camera(screen, {}).to_screen(cell(6, 4));
    send(MouseButtonEvent{MouseButton::Left, true, ada});
    run(90);
    send(MouseButtonEvent{MouseButton::Left, false, ada});
    EXPECT_EQ(player.hero(), cell(6, 4) - Vec2(10, 0));
    click(ada);
    run(40);
    click(middle_of(U"C"));
    run(12);
    EXPECT_EQ(player.flag("c"), 1);

    Player again(game, {});
    replay(again.session, recording);
    EXPECT_EQ(again.session.report(), player.session.report());
}

TEST_F(LiveInput, HurryingThroughTextAnswersNoQuestion) {
    walk_to_ada();
    const auto hurry = [&](FunctionRef<void()> press) {
        for (int presses = 0; presses < 20; ++presses) {
            press();
            run(2 + presses);
        }
    };
    hurry([&] { tap(Key::Enter); });
    ASSERT_EQ(player.state(), "choice");
    hurry([&] { click(middle_of(U"A")); });
    ASSERT_EQ(player.state(), "choice");
    run(30);
    hurry([&] { tap(Key::Enter); });
    EXPECT_EQ(player.flag("a"), 1);
    EXPECT_EQ(player.state(), "save");

    Player again(game, {});
    replay(again.session, recording);
    EXPECT_EQ(again.session.report(), player.session.report());
}

TEST_F(LiveInput, OneWhoMovesTheCursorNeedNotWait) {
    walk_to_ada();
    for (const Key key : {Key::Enter, Key::Up, Key::Enter})
        tap(key);
    run(10);
    EXPECT_EQ(player.flag("c"), 1);
}

TEST_F(LiveInput, ARestingMouseSelectsNothingButAMovingOneDoes) {
    const Vec2 quit = middle_of(U"Quit");
    send(MouseMoveEvent{quit});
    run(60);
    send(MouseMoveEvent{quit + 1.0F});
    run(20);
    EXPECT_EQ(recording.holds.size(), 1);
    send(MouseMoveEvent{quit + Vec2(8, 0)});
    run(20);
    tap(Key::Enter);
    run(2);
    EXPECT_TRUE(player.session.wants_to_quit());
}

TEST_F(LiveInput, AKeyIsReboundAndRemembered) {
    for (const Key key : {Key::Down, Key::Enter, Key::Up, Key::Up, Key::Enter, Key::Enter})
        tap(key);
    run(20);
    ASSERT_EQ(player.session.rebinding, Button::Up);
    // X was the only key for cancel, which must not be left with none.
    tap(Key{'X'});
    run(4);
    const Options& options = player.session.options();
    EXPECT_EQ(player.state(), "controls");
    EXPECT_FALSE(player.session.rebinding);
    EXPECT_EQ(options.bindings[static_cast<int>(Button::Up)].keys, (std::vector{Key{'X'}, Key{'W'}}));
    EXPECT_EQ(options.bindings[static_cast<int>(Button::Cancel)].keys, std::vector{Key::Up});

    save_options(options, game.folder / "config/player.json");
    EXPECT_EQ(load_options(game.folder / "config/player.json"), options);
}

} // namespace
} // namespace bramble::test
