// Nothing on the screen covers dialogue, and nothing in it shrinks while there is room.

#include "engine/core/text.hpp"
#include "tests/sample_game/sample_game.hpp"

#include <fmt/core.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

namespace bramble::test {
namespace {

struct Line {
    std::string text;
    Rect area;
};

class Dialogue : public testing::Test {
protected:
    std::vector<Line> lines_after(const std::string& steps, int hero_row, std::string_view live_map = "Here") const {
        game.script("scene.json", steps);
        Player player(game.map("main.tmj", field(20, 11), {point("spawn", "", cell(3, hero_row))},
                               fmt::format(R"("script": "scene.json", "name": "{}")", live_map)));
        player.session.options().text_speed = 0;
        return lines_of(player.wait(30));
    }

    static std::vector<Line> lines_of(const Player& player) {
        DrawList list;
        player.session.draw(list, {640, 360});
        std::vector<Line> lines;
        for (const DrawCommand& command : list.commands())
            if (const auto* const run = std::get_if<TextRun>(&command.what))
                lines.push_back(
                    {encode_utf8(list.characters(*run)),
                     Rect::at(run->position, Vec2(text_width(*run->font, list.characters(*run)), 1) * run->em)});
        return lines;
    }

    SampleGame game;
};

RC_GTEST_FIXTURE_PROP(Dialogue, NoTextLiesOverAnyOther, ()) {
    Random random{*rc::gen::arbitrary<std::uint64_t>()};
    const auto words = [&](int most) {
        std::string text = "a";
        for (int count = random.below(most); count > 0; --count)
            text += " word";
        return text;
    };
    std::string steps;
    const int notices = random.between(1, 4);
    for (int i = 0; i < notices; ++i)
        steps += fmt::format(R"({{"do": "give", "item": "coin", "count": {}}},)", i + 2);
    std::string options;
    for (int count = random.between(1, 9); count > 0; --count)
        options += fmt::format(R"({}{{"text": "{}"}})", options.empty() ? "" : ",", words(12));
    steps += fmt::format(R"({{"do": "choose", "speaker": "{}", "text": "{}", "options": [{}]}})", words(14), words(35),
                         options);

    const std::vector<Line> lines = lines_after(steps, random.below(2) * 10, words(4));
    RC_ASSERT(std::ranges::count_if(lines, [](const Line& line) { return line.text.starts_with("Coin"); }) == notices);
    for (const Line& line : lines)
        for (const Line& other : lines)
            RC_ASSERT(&line == &other || !line.area.overlaps(other.area));
}

TEST_F(Dialogue, ALongNameKeepsItsSizeWhileItFits) {
    const std::string name = "Her Most Serene Highness the Duchess of Upper Marrowfield";
    const auto height_in = [&](const std::vector<Line>& lines) {
        return std::ranges::find(lines, name, &Line::text)->area.height;
    };
    EXPECT_EQ(height_in(lines_after(fmt::format(R"({{"do": "say", "text": "Hm.", "speaker": "{}"}})", name), 0)), 15);
    Player player(game.map("main.tmj", field(4, 4), {}, fmt::format(R"("name": "{}")", name)));
    EXPECT_EQ(height_in(lines_of(player.press(Button::Menu))), 15);
}

} // namespace
} // namespace bramble::test
