#pragma once

#include "engine/data/value.hpp"

namespace bramble {

enum class JsonToken { OpenNode, CloseNode, OpenList, CloseList, Colon, Comma, Text, Number, True, False, Null, End };

/// Cuts JSON, as RFC 8259 has it, into tokens. Throws Error, without the file's name, at what is no token.
class JsonTokens {
public:
    explicit JsonTokens(std::string_view source);

    /// A zero byte gives End too.
    JsonToken next();

    /// Where the last token begins and ends in the source.
    std::size_t start() const { return start_; }
    std::size_t end() const { return at_; }
    /// For a caller that has read on by itself.
    void skip_to(std::size_t offset) { at_ = offset; }

    /// What the last Text stands for, until the next one.
    std::string_view text() const { return text_; }
    /// What the last token, a Number, stands for. A whole one beyond 64 bits is kept as its digits. Throws Error.
    Value number() const;

private:
    /// 0 past the end.
    unsigned char peek() const { return at_ < source_.size() ? source_[at_] : 0; }
    bool take(unsigned char letter);
    void take_word(std::string_view word);
    void take_digits();
    void take_number();
    void take_text();
    void take_plain_text();
    void take_wide_letter();
    char32_t take_escape();
    char32_t take_hex();
    [[noreturn]] void refuse_escape(std::size_t offset) const;

    std::string_view source_;
    std::size_t start_ = 0;
    std::size_t at_ = 0;
    /// Part of the source or, if there were escapes, `unescaped_`.
    std::string_view text_;
    std::string unescaped_;
};

} // namespace bramble
