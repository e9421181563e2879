#include "engine/content/format.hpp"
#include "engine/content/game.hpp"
#include "tests/support/errors.hpp"

#include <gtest/gtest.h>

#include <array>

namespace bramble::test {
namespace {

TEST(Format, AFileGoesThroughEachMigrationThatItHasMissed) {
    const std::array<Format::Migration, 2> migrations{[](Node& root) { root.set("n", root["n"].as_int() + 1); },
                                                      [](Node& root) { root.set("n", root["n"].as_int() * 10); }};
    const Format format{migrations};
    const auto upgraded = [&](const Value& number) {
        return format.upgraded({{"format", number}, {"n", 4}}, "/a.json");
    };
    EXPECT_EQ(upgraded(1), (Node{{"format", 3}, {"n", 50}}));
    EXPECT_EQ(upgraded(2), (Node{{"format", 3}, {"n", 40}}));
    EXPECT_EQ(upgraded(3), (Node{{"format", 3}, {"n", 4}}));
    EXPECT_TRUE(fails_with([&] { upgraded(4); }, {"a.json", "newer Bramble", "reads format 3"}));
    for (const Value& wrong : {Value(0), Value(1.5), Value("1")})
        EXPECT_TRUE(fails_with([&] { upgraded(wrong); }, {"must be 3"}));
}

TEST(Tables, ANameIsLookedForInTheTableThatItsFieldNames) {
    const Game game{.rows = {{item_table, {"key"}}, {"enemies", {"slime"}}}};
    EXPECT_FALSE(game.unknown_row("enemies", "slime"));
    EXPECT_TRUE(mentions(*game.unknown_row(item_table, "slime"), {"unknown item \"slime\""}));
    EXPECT_TRUE(mentions(*game.unknown_row("skills", "key"), {"lists no skills"}));
}

} // namespace
} // namespace bramble::test
