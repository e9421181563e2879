#include "engine/story/condition.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/story/story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace bramble {
namespace {

struct Sign {
    std::string_view text;
    Comparison comparison;
    Comparison opposite;
};

using enum Comparison;

// Longer signs come first, so that ">=" is not read as ">".
constexpr std::array<Sign, 7> signs{{{">=", AtLeast, Less},
                                     {"<=", AtMost, More},
                                     {"==", Equal, NotEqual},
                                     {"!=", NotEqual, Equal},
                                     {">", More, AtMost},
                                     {"<", Less, AtLeast},
                                     {"=", Equal, NotEqual}}};

const Sign& sign_of(Comparison comparison) {
    return *std::ranges::find(signs, comparison, &Sign::comparison);
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix))
        return false;
    text = trimmed(text.substr(prefix.size()));
    return true;
}

bool read_comparison(std::string_view text, Term& term) {
    const auto* const sign = std::ranges::find_if(signs, [&](const Sign& one) { return take_prefix(text, one.text); });
    if (sign == signs.end() || text.empty())
        return false;
    term.comparison = sign->comparison;
    const char* const end = std::to_address(text.end());
    const auto read = std::from_chars(std::to_address(text.begin()), end, term.value);
    return read.ec == std::errc{} && read.ptr == end;
}

Term parse_term(std::string_view whole) {
    std::string_view text = whole;
    const bool negated = take_prefix(text, "!");
    Term term{.item = take_prefix(text, "item:")};
    if (!term.item)
        take_prefix(text, "flag:");
    const std::size_t sign = text.find_first_of("<>=!");
    term.name = trimmed(text.substr(0, sign));
    if (!fits_in_condition(term.name) || (sign != std::string_view::npos && !read_comparison(text.substr(sign), term)))
        throw Error(fmt::format("cannot read the condition \"{}\"; write terms such as met, !met, visits>=3 or "
                                "item:key, with commas between them",
                                whole));
    if (negated)
        term.comparison = sign_of(term.comparison).opposite;
    return term;
}

} // namespace

bool Term::accepts(int count) const {
    switch (comparison) {
    case Equal:
        return count == value;
    case NotEqual:
        return count != value;
    case Less:
        return count < value;
    case AtMost:
        return count <= value;
    case More:
        return count > value;
    case AtLeast:
        return count >= value;
    }
    return false;
}

bool Term::holds(const Story& story) const {
    return accepts((item ? story.items : story.flags).get(name));
}

bool Condition::holds(const Story& story) const {
    return std::ranges::all_of(terms, [&](const Term& term) { return term.holds(story); });
}

Condition parse_condition(std::string_view text) {
    Condition condition;
    for (const std::string_view part : split(text, ','))
        if (!trimmed(part).empty())
            condition.terms.push_back(parse_term(trimmed(part)));
    return condition;
}

std::string format_condition(const Condition& condition) {
    std::string text;
    for (const Term& term : condition.terms) {
        const bool bare = term.value == 0 && (term.comparison == Equal || term.comparison == NotEqual);
        text += fmt::format("{}{}{}{}", text.empty() ? "" : ", ", bare && term.comparison == Equal ? "!" : "",
                            term.item ? "item:" : "", term.name);
        if (!bare)
            text += fmt::format("{}{}", sign_of(term.comparison).text, term.value);
    }
    return text;
}

bool fits_in_condition(std::string_view name) {
    return !name.empty() && name == trimmed(name) && name.find_first_of(",<>=!&|:{}\n") == std::string_view::npos;
}

} // namespace bramble
