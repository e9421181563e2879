#include "tests/support/errors.hpp"
#include "tests/tiled/samples.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

testing::AssertionResult refuses_data(std::string_view text, std::initializer_list<std::string_view> parts) {
    return fails_with([&] { parse_data(text); }, parts);
}

std::string saved(std::string_view text) {
    return format_file({"/game/game.json", FileKind::Data, parse_data(text)});
}

TEST(DataFile, NamesTypingMistakesWithLineAndColumn) {
    EXPECT_TRUE(refuses_data("{\n  \"a\": 1,\n}", {"game.json", "line 2, column 9", "trailing comma"}));
    EXPECT_TRUE(refuses_data(R"({"a": [1, 2, ]})", {"column 12", "trailing comma"}));
    EXPECT_TRUE(refuses_data("{\n  // note\n}", {"line 2, column 3", "comments"}));
    EXPECT_TRUE(refuses_data("{\"é\": “text”}", {"line 1, column 7", "curly quote"}));
    EXPECT_TRUE(refuses_data("{\"a\": \"text”\n}", {"line 1, column 12", "curly quote"}));
    EXPECT_TRUE(refuses_data("{'a': 1}", {"column 2", "double quotes"}));
    EXPECT_TRUE(refuses_data("{\"a\": 1\n \"b\": 2}", {"line 2, column 2", "comma"}));
    EXPECT_TRUE(refuses_data(R"({"a" 1})", {"colon"}));
    EXPECT_TRUE(refuses_data(R"({"a": True})", {"column 7", "True is not"}));
    EXPECT_TRUE(refuses_data(R"({title: 1})", {"column 2", "title", "double quotes"}));
    EXPECT_TRUE(refuses_data(R"({"a": "maps\cave"})", {"backslash"}));
    EXPECT_TRUE(refuses_data("{\"a\": \"one\ntwo\"}", {"line 1", "closing quote"}));
    EXPECT_TRUE(refuses_data("{\"a\": \"caf\xe9 au lait\"}", {"not UTF-8"}));
    EXPECT_TRUE(refuses_data(R"({"a": [1})", {"} stands where ]"}));
    EXPECT_TRUE(refuses_data(R"({"a": 1}})", {"more follows"}));
    EXPECT_TRUE(refuses_data(R"({"a": 1e999})", {"too large"}));
}

TEST(DataFile, NamesWhatIsWrongWithTheWholeFile) {
    EXPECT_TRUE(refuses_data("", {"is empty"}));
    EXPECT_TRUE(refuses_data("\xef\xbb\xbf \r\n", {"is empty"}));
    EXPECT_TRUE(refuses_data("[]", {"must start with {"}));
    EXPECT_TRUE(refuses_data("{\n\"a\": [\n", {"line 2", "ends early"}));
    EXPECT_TRUE(refuses_data("{\n<<<<<<< HEAD\n}", {"line 2", "merge conflict"}));
    EXPECT_TRUE(refuses_data(std::string("\xff\xfe{\0}\0", 6), {"UTF-16"}));
    EXPECT_TRUE(refuses_data("{\"a\":" + std::string(100'000, '['), {"nested deeper than the 400"}));
}

TEST(DataFile, RefusesADuplicateKeyInANodeOfAnySize) {
    EXPECT_TRUE(refuses_data("{\"a\": 1,\n\"a\": 2}", {"line 2", "duplicate key \"a\""}));
    std::string many = "{";
    for (int i = 0; i < 100; ++i)
        many += fmt::format("\"k{}\": 0, ", i);
    EXPECT_TRUE(refuses_data(many + R"("k3": 0})", {"duplicate key \"k3\""}));
    EXPECT_EQ(parse_data(many + R"("last": 0})").members.size(), 101U);
}

TEST(DataFile, IgnoresAByteOrderMarkAndLineEnds) {
    EXPECT_EQ(saved("\xef\xbb\xbf{\r\n\"a\": 1\r\n}\r\n"), saved(R"({"a":1})"));
}

TEST(DataFile, SavesSmallNodesOnOneLine) {
    EXPECT_EQ(saved(R"({"format":1,"start":{"map":"a.tmj"},"none":{},"steps":[{"do":"end"},{"hold":["up","left"]}]})"),
              R"({
  "format": 1,
  "start": { "map": "a.tmj" },
  "none": {},
  "steps": [
    { "do": "end" },
    { "hold": ["up", "left"] }
  ]
}
)");
}

TEST(DataFile, KeepsEveryDigit) {
    for (const char* const number : {"0.1", "1e-05", "0.30000000000000004", "-9223372036854775808", "9007199254740993",
                                     "18446744073709551615", "-123456789012345678901234567890", "1.5e+300"})
        EXPECT_EQ(saved(fmt::format(R"({{"n":{}}})", number)), fmt::format("{{\n  \"n\": {}\n}}\n", number));
}

TEST(FormatJson, EscapesWhatItMustAndStaysOnOneLine) {
    EXPECT_EQ(format_json(Node{{"a\"", List{"\n\\\x01é", true, Value(), 2.0}}}),
              R"({"a\"": ["\n\\\u0001é", true, null, 2]})");
    EXPECT_EQ(format_json("bad \xe9 byte"), "\"bad \ufffd byte\"");
}

} // namespace
} // namespace bramble::test
