#include "engine/tiled/codec/json/json_tokens.hpp"

#include "engine/core/text.hpp"
#include "engine/tiled/codec/kept_keys.hpp"
#include "engine/tiled/codec/text_faults.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace bramble {
namespace {

bool within(char32_t letter, char32_t first, char32_t last) {
    return letter >= first && letter <= last;
}

/// Whether a number that no double can hold is too near to zero, rather than too far from it.
bool is_tiny(std::string_view number) {
    const std::string_view digits = number.substr(0, number.find_first_of("eE"));
    const auto point = static_cast<double>(std::min(digits.find('.'), digits.size()));
    const auto first = static_cast<double>(digits.find_first_of("123456789"));
    const std::string exponent(number.substr(std::min(digits.size() + 1, number.size())));
    return point - first + std::strtod(exponent.c_str(), nullptr) < 0;
}

} // namespace

JsonTokens::JsonTokens(std::string_view source) : source_(source), at_(source.starts_with("\xef\xbb\xbf") ? 3 : 0) {}

JsonToken JsonTokens::next() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t')
        ++at_;
    start_ = at_;
    const auto single = [this](JsonToken token) {
        ++at_;
        return token;
    };
    switch (peek()) {
    case '{':
        return single(JsonToken::OpenNode);
    case '}':
        return single(JsonToken::CloseNode);
    case '[':
        return single(JsonToken::OpenList);
    case ']':
        return single(JsonToken::CloseList);
    case ':':
        return single(JsonToken::Colon);
    case ',':
        return single(JsonToken::Comma);
    case '"':
        take_text();
        return JsonToken::Text;
    case 't':
        take_word("true");
        return JsonToken::True;
    case 'f':
        take_word("false");
        return JsonToken::False;
    case 'n':
        take_word("null");
        return JsonToken::Null;
    case 0:
        return JsonToken::End;
    default:
        take_number();
        return JsonToken::Number;
    }
}

Value JsonTokens::number() const {
    const std::string_view written = source_.substr(start_, at_ - start_);
    const char* const first = std::to_address(written.begin());
    const char* const last = std::to_address(written.end());
    std::int64_t whole = 0;
    const auto [whole_end, failure] = std::from_chars(first, last, whole);
    if (whole_end == last && failure == std::errc{})
        return whole;
    double real = written.starts_with('-') ? -0.0 : 0.0;
    if (std::from_chars(first, last, real).ec != std::errc{} && !is_tiny(written))
        refuse_json(source_, at_ - 1, "this number is too large");
    return whole_end == last ? Value(Node{{std::string(kept::digits), written}}) : Value(real);
}

bool JsonTokens::take(unsigned char letter) {
    if (peek() != letter)
        return false;
    ++at_;
    return true;
}

void JsonTokens::take_word(std::string_view word) {
    for (const char letter : word)
        if (!take(letter))
            refuse_json_token(source_, at_);
}

void JsonTokens::take_digits() {
    if (!within(peek(), '0', '9'))
        refuse_json_token(source_, at_);
    while (within(peek(), '0', '9'))
        ++at_;
}

void JsonTokens::take_number() {
    take('-');
    if (!take('0'))
        take_digits();
    if (take('.'))
        take_digits();
    if (take('e') || take('E')) {
        if (!take('+'))
            take('-');
        take_digits();
    }
}

void JsonTokens::take_text() {
    ++at_;
    take_plain_text();
    if (take('"'))
        return;
    unescaped_ = text_;
    while (!take('"')) {
        if (!take('\\'))
            refuse_json_control(source_, start_, at_);
        const char32_t letter = take_escape();
        unescaped_ += encode_utf8({&letter, 1});
        take_plain_text();
        unescaped_ += text_;
    }
    text_ = unescaped_;
}

/// Puts in `text_` all up to a quote, a backslash or a control character.
void JsonTokens::take_plain_text() {
    const std::size_t first = at_;
    while (peek() >= ' ' && peek() != '"' && peek() != '\\') {
        if (peek() < 0x80)
            ++at_;
        else
            take_wide_letter();
    }
    text_ = source_.substr(first, at_ - first);
}

/// By the table in RFC 3629, which rules out overlong forms, surrogates and all past U+10FFFF.
void JsonTokens::take_wide_letter() {
    const auto take_byte = [this](char32_t lowest, char32_t highest) {
        if (!within(peek(), lowest, highest))
            refuse_json(source_, at_, "this text is not UTF-8; save the file with that encoding");
        ++at_;
    };
    const unsigned char lead = peek();
    take_byte(0xc2, 0xf4);
    take_byte(lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80, lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf);
    if (lead >= 0xe0)
        take_byte(0x80, 0xbf);
    if (lead >= 0xf0)
        take_byte(0x80, 0xbf);
}

char32_t JsonTokens::take_escape() {
    constexpr std::string_view written = R"("\/bfnrt)";
    constexpr std::u32string_view meant = U"\"\\/\b\f\n\r\t";
    for (std::size_t i = 0; i < written.size(); ++i)
        if (take(written[i]))
            return meant[i];
    const char32_t first = take_hex();
    if (!within(first, 0xd800, 0xdfff))
        return first;
    // A letter past U+FFFF is written as a high surrogate and then a low one.
    if (first >= 0xdc00)
        refuse_escape(at_ - 1);
    if (!take('\\'))
        refuse_escape(at_);
    const char32_t second = take_hex();
    if (!within(second, 0xdc00, 0xdfff))
        refuse_escape(at_ - 1);
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
}

/// A `u` and four digits.
char32_t JsonTokens::take_hex() {
    if (!take('u'))
        refuse_escape(at_);
    const std::string_view digits = source_.substr(at_, 4);
    const char* const first = std::to_address(digits.begin());
    std::uint32_t unit = 0;
    const auto count = std::from_chars(first, std::to_address(digits.end()), unit, 16).ptr - first;
    at_ += count;
    if (count < 4)
        refuse_escape(at_);
    return unit;
}

void JsonTokens::refuse_escape(std::size_t offset) const {
    refuse_json(source_, offset,
                R"(a backslash starts no known escape here; write \\ for a backslash, or / in a path)");
}

} // namespace bramble
