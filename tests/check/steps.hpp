#pragma once

#include <fmt/core.h>

#include <string>

namespace bramble::test::steps {

// Steps, as the JSON of a script.

inline std::string set(std::string_view flag, int to = 1) {
    return fmt::format(R"({{"do": "set", "flag": "{}", "to": {}}})", flag, to);
}
inline std::string give(std::string_view item, int count = 1) {
    return fmt::format(R"({{"do": "give", "item": "{}", "count": {}}})", item, count);
}
inline std::string take(std::string_view item, int count = 1) {
    return fmt::format(R"({{"do": "take", "item": "{}", "count": {}}})", item, count);
}
inline std::string when(std::string_view condition, std::string_view then, std::string_view otherwise = "") {
    return fmt::format(R"({{"do": "if", "when": "{}", "then": [{}], "else": [{}]}})", condition, then, otherwise);
}
inline std::string choose(std::string_view yes, std::string_view no = "") {
    return fmt::format(
        R"({{"do": "choose", "options": [{{"text": "Yes", "steps": [{}]}}, {{"text": "No", "steps": [{}]}}]}})", yes,
        no);
}
inline std::string call(std::string_view name) {
    return fmt::format(R"({{"do": "call", "script": "{}.json"}})", name);
}
inline std::string add(std::string_view flag, int by) {
    return fmt::format(R"({{"do": "add", "flag": "{}", "by": {}}})", flag, by);
}
/// A choice whose "Pay" is offered only if it can be afforded.
inline std::string demand(std::string_view price, std::string_view pay, std::string_view no) {
    return fmt::format(R"({{"do": "choose", "options": [{{"text": "Pay", "when": "{}", "steps": [{}]}},
                                                        {{"text": "No", "steps": [{}]}}]}})",
                       price, pay, no);
}

} // namespace bramble::test::steps
