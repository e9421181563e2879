#include "tests/sample_game/sample_game.hpp"
#include "tests/support/errors.hpp"

#include <rapidcheck/gtest.h>

namespace bramble::test {
namespace {

TEST(Conditions, AllTermsMustHold) {
    Story story;
    story.flags.set("met", 1);
    story.flags.set("visits", 3);
    story.items.set("coin", 10);
    for (const char* const text : {"", "met", "!other", "visits>=3", "item:coin", "!item:key", "item:coin>=10",
                                   " met , visits = 3 ,", "visits != -1", "!visits<3"})
        EXPECT_TRUE(parse_condition(text).holds(story)) << text;
    for (const char* const text :
         {"other", "!met", "visits>3", "visits<=2", "item:key", "!item:coin", "item:met", "coin", "met,other"})
        EXPECT_FALSE(parse_condition(text).holds(story)) << text;
}

TEST(Conditions, WhatCannotBeReadIsQuoted) {
    for (const char* const text :
         {"visits>=", "visits=>3", ">3", "a && b", "visits>=three", "itme:key", "!", "n>99999999999"})
        EXPECT_TRUE(fails_with([&] { parse_condition(text); }, {text}));
}

RC_GTEST_PROP(Conditions, SurviveBeingWritten, ()) {
    Condition condition;
    for (int terms = *rc::gen::inRange(0, 5); terms > 0; --terms)
        condition.terms.push_back({*rc::gen::arbitrary<bool>(),
                                   *rc::gen::element<std::string>("met", "two words", "clé"),
                                   static_cast<Comparison>(*rc::gen::inRange(0, 6)), *rc::gen::inRange(-2, 3)});
    RC_ASSERT(parse_condition(format_condition(condition)) == condition);
}

TEST(Counters, StopAtTheEndsOfTheirRange) {
    Counters counters;
    counters.add("n", INT32_MAX);
    counters.add("n", INT32_MAX);
    EXPECT_EQ(counters.get("n"), INT32_MAX);
    counters.add("n", -INT32_MAX);
    EXPECT_EQ(counters, Counters());
}

} // namespace
} // namespace bramble::test
