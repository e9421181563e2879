#include "engine/core/error.hpp"
#include "engine/tiled/codec/json/json.hpp"
#include "engine/tiled/codec/raw_cells.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <random>

namespace bramble::test {
namespace {

using Json = nlohmann::json;

constexpr std::string_view sound_texts[] = {
    R"({"layers": [{"data": [1,2, 30,4294967295 ,0,7.0], "x": -0}, {"chunks": [{"data": [5,6,"7",[8]]}], "data": []}]})",
    R"({"text": "a\"\\\/\b\f\n\r\t\u00e9\ud83d\ude00\u0000 é草😀", "": [true, false, null, {}, [[]]]})",
    "{\r\n\t\"n\": [0.1, -1.5e+300, 2E-320, 1e-999, 9223372036854775807, 9223372036854775808,\n"
    "-9223372036854775809, 123456789012345678901234567890], \"m\": {\"n\": 1e30}\n}\n",
};

std::string mutated_json(std::mt19937& random) {
    constexpr std::string_view letters = "{}[]:,\"\\/ \n\r\t0123456789-+.eEudDcCftn'#\x01\x7f"
                                         "\x80\x8f\x90\x9f\xa0\xbf\xc0\xc2\xe0\xed\xef\xf0\xf4\xf5";
    std::string text(sound_texts[random() % std::size(sound_texts)]);
    for (auto changes = random() % 4; changes > 0 && !text.empty(); --changes) {
        const std::size_t place = random() % text.size();
        const std::size_t dropped = random() % 8 == 0 ? random() % text.size() : random() % 2;
        const std::size_t from = random() % text.size();
        const std::string choices[] = {"", {letters[random() % letters.size()]}, text.substr(from, random() % 12)};
        text.replace(place, dropped, choices[random() % std::size(choices)]);
    }
    return text;
}

Json as_nlohmann(const Value& value) {
    if (value.as_node().has(kept::raw_cells))
        return as_nlohmann(listed_cells(value));
    if (value.as_node().has(kept::digits))
        return Json::parse(value[kept::digits].as_string());
    Json made = value.is(Value::Kind::List) ? Json::array() : Json::object();
    for (const Value& item : value.as_list())
        made.push_back(as_nlohmann(item));
    for (const Member& member : value.as_node().members)
        made[member.key] = as_nlohmann(member.value);
    switch (value.kind()) {
    case Value::Kind::Null:
        return nullptr;
    case Value::Kind::Bool:
        return value.as_bool();
    case Value::Kind::Int:
        return value.as_int64();
    case Value::Kind::Float:
        return value.as_double();
    case Value::Kind::String:
        return value.as_string();
    default:
        return made;
    }
}

TEST(JsonReader, AgreesWithNlohmannOnMutatedText) {
    constexpr unsigned seeds = 30'000;
    unsigned accepted = 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        std::mt19937 random(seed);
        const std::string text = mutated_json(random);
        const Json wanted = Json::parse(text, nullptr, false);
        try {
            const Json read = as_nlohmann(read_json(text, seed % 2 == 0));
            ASSERT_TRUE(wanted.is_object() && read == wanted) << "seed " << seed << ": " << text;
            ++accepted;
        } catch (const Error& error) {
            // nlohmann lets the later of two equal keys win.
            ASSERT_TRUE(!wanted.is_object() || error.cause().starts_with("the duplicate key"))
                << "seed " << seed << ": " << text << ": " << error.what();
        }
    }
    EXPECT_GT(accepted, seeds / 4);
    EXPECT_LT(accepted, seeds * 3 / 4);
}

} // namespace
} // namespace bramble::test
