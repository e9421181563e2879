#include "engine/tiled/codec/scalars.hpp"

#include "engine/core/text.hpp"

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace bramble {
namespace {

template <class Number>
bool parse_whole_text(std::string_view text, Number& number) {
    const char* const end = std::to_address(text.end());
    const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), end, number);
    return stop == end && failure == std::errc{};
}

} // namespace

Value parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    if (std::int64_t whole = 0; parse_whole_text(text, whole))
        return whole;
    if (double real = 0; parse_whole_text(text, real) && std::isfinite(real))
        return real;
    return {};
}

Value parse_bool(std::string_view text) {
    const std::string word = lower_case(trimmed(text));
    if (word == "1" || word == "true")
        return true;
    return word == "0" || word == "false" ? Value(false) : Value();
}

void append_number(std::string& out, const Value& number) {
    const double real = number.as_double();
    if (number.is(Value::Kind::Int)) {
        char digits[20];
        out.append(digits, std::to_chars(digits, std::end(digits), number.as_int64()).ptr);
    } else if (real == 0 || !std::isfinite(real)) {
        // "-0" would read back as 0, and neither syntax has a word for what is not finite.
        out += '0';
    } else {
        out += fmt::format("{}", real);
    }
}

Value parse_property_value(std::string_view text, std::string_view type) {
    Value value;
    if (type == "int" || type == "float" || type == "object")
        value = parse_number(text);
    else if (type == "bool")
        value = parse_bool(text);
    else if (type == "class" && text.empty())
        value = Node{};
    else if (type == "list" && text.empty())
        value = List{};
    return value.is_null() ? Value(text) : value;
}

std::string_view property_type_for(const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Bool:
        return "bool";
    case Value::Kind::Int:
        return "int";
    case Value::Kind::Float:
        return "float";
    case Value::Kind::List:
        return "list";
    case Value::Kind::Node:
        return "class";
    default:
        return "string";
    }
}

std::string without_spaces(std::string_view text) {
    std::string kept(trimmed(text));
    std::erase_if(kept,
                  [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; });
    return kept;
}

bool is_utf8(std::string_view text) {
    const auto is_ascii = [](unsigned char byte) { return byte < 128; };
    return std::ranges::all_of(text, is_ascii) || utf8::is_valid(text.begin(), text.end());
}

} // namespace bramble
