#include "engine/content/library.hpp"
#include "engine/core/text.hpp"
#include "engine/draw/text_layout.hpp"

#include <gtest/gtest.h>

#include <random>

namespace bramble {
namespace {

class TextLayout : public testing::Test {
protected:
    using Strings = std::vector<std::string>;

    static Strings strings(const TextLines& lines) {
        Strings made;
        for (const std::u32string& line : lines)
            made.push_back(encode_utf8(line));
        return made;
    }
    Strings wrapped(std::string_view text, std::u32string_view as_wide_as) const {
        return strings(wrap_text(*font, text, text_width(*font, as_wide_as)));
    }

    Library library;
    FontRef font = default_font(library);
};

TEST_F(TextLayout, BreaksAtSpacesAndLineEnds) {
    EXPECT_EQ(wrapped("one two  one\r\n\n  two", U"one two"), (Strings{"one two", "one", "", "  two"}));
}

TEST_F(TextLayout, BreaksAWordOnlyIfItIsLongerThanALine) {
    EXPECT_EQ(wrapped("a mmmmm a", U"mmm"), (Strings{"a", "mmm", "mm a"}));
    EXPECT_EQ(wrapped("ab", U""), (Strings{"a", "b"}));
}

TEST_F(TextLayout, BreaksJapaneseAnywhereButBeforeAStop) {
    EXPECT_EQ(wrapped("猫が好き。犬も", U"猫猫猫猫"), (Strings{"猫が好", "き。犬も"}));
}

TEST_F(TextLayout, BlankLinesAndFullPagesStartNewPages) {
    std::vector<Strings> pages;
    for (const TextLines& page : page_text(*font, "\na\nb\nc\n \n\nd\ne\n\n", 20, 2))
        pages.push_back(strings(page));
    EXPECT_EQ(pages, (std::vector<Strings>{{"a", "b"}, {"c"}, {"d", "e"}}));
    EXPECT_TRUE(page_text(*font, "", 20, 2).empty());
}

TEST_F(TextLayout, NoLineIsTooWideAndNoLetterIsLost) {
    constexpr std::u32string_view alphabet = U"iWm.  \n猫。「";
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        std::u32string text;
        for (auto count = random() % 60; count > 0; --count)
            text += alphabet[random() % alphabet.size()];
        const float width = 1.1F + static_cast<float>(random() % 80) / 10;
        std::u32string joined;
        for (const std::u32string& line : wrap_text(*font, encode_utf8(text), width)) {
            EXPECT_LE(text_width(*font, line), width + 0.001F);
            joined += line;
        }
        const auto is_blank = [](char32_t character) { return character <= ' '; };
        std::erase_if(text, is_blank);
        std::erase_if(joined, is_blank);
        EXPECT_TRUE(joined == text);
    }
}

} // namespace
} // namespace bramble
