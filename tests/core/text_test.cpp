#include "engine/core/color.hpp"
#include "engine/core/text.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace bramble {
namespace {

TEST(Text, SuggestsTheNearestWord) {
    const std::vector<std::string_view> steps{"set", "say", "save"};
    EXPECT_EQ(unknown_word("step", "sya", steps), R"(unknown step "sya"; did you mean "say"?)");
    EXPECT_EQ(nearest_word("SAVE", steps), "save");
    EXPECT_EQ(unknown_word("item", "key", {}), R"(unknown item "key")");
}

TEST(Text, DecodesUtf8AndReplacesBrokenBytes) {
    EXPECT_EQ(decode_utf8("é猫🗝 "), U"é猫🗝 ");
    EXPECT_EQ(decode_utf8("a\xff!"), U"a\uFFFD!");
    EXPECT_EQ(decode_utf8("a\xe7\x8c"), U"a\uFFFD");
}

RC_GTEST_PROP(Text, DecodingAnyBytesGivesTextThatSurvivesEncoding, (const std::string& bytes)) {
    const std::u32string text = decode_utf8(bytes);
    RC_ASSERT(decode_utf8(encode_utf8(text)) == text);
}

TEST(Color, PutsAlphaFirstAsTiledDoes) {
    EXPECT_EQ(parse_color("#80ff4020"), (Color{0xff, 0x40, 0x20, 0x80}));
    EXPECT_EQ(parse_color("FF00ff"), (Color{255, 0, 255}));
    EXPECT_EQ(parse_color("#12345g"), std::nullopt);
    EXPECT_EQ(format_color({1, 2, 3, 4}), "#04010203");
}

} // namespace
} // namespace bramble
