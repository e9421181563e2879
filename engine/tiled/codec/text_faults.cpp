#include "engine/tiled/codec/text_faults.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t find_conflict(std::string_view text) {
    if (text.starts_with("<<<<<<<"))
        return 0;
    const std::size_t line_end = text.find("\n<<<<<<<");
    return line_end == nowhere ? nowhere : line_end + 1;
}

struct Fault {
    std::size_t offset = 0;
    std::string cause;
};

/// Where the quoted text that ends at `last` begins.
std::size_t start_of_string(std::string_view text, std::size_t last) {
    std::size_t quote = last;
    do
        quote = quote == 0 ? nowhere : text.rfind('"', quote - 1);
    while (quote != nowhere && quote > 0 && text[quote - 1] == '\\');
    return quote == nowhere ? last : quote;
}

Fault fault_in_string(std::string_view text, std::size_t offset, std::string_view message) {
    const auto says = [&](std::string_view words) { return message.find(words) != nowhere; };
    if (says("ill-formed UTF-8"))
        return {offset, "this text is not UTF-8; save the file with that encoding"};
    if (says("U+000A") || says("U+000D")) {
        const std::size_t start = start_of_string(text, offset);
        if (const std::size_t curly = text.substr(0, offset).find("”", start); curly != nowhere)
            return {curly, "a curly quote stands where JSON needs a straight one (\")"};
        return {offset, R"(the text has no closing quote on its line; write a line break as \n)"};
    }
    if (says("control character"))
        return {offset, R"(text cannot hold a tab or another control character; write a tab as \t)"};
    return {offset, R"(a backslash starts no known escape here; write \\ for a backslash, or / in a path)"};
}

Fault fault_in_token(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with('/') || rest.starts_with('#'))
        return {offset, "JSON allows no comments"};
    for (const std::string_view curly : {"“", "”", "„", "‘", "’"})
        if (rest.starts_with(curly))
            return {offset, "a curly quote stands where JSON needs a straight one (\")"};
    if (rest.starts_with('\''))
        return {offset, "JSON needs double quotes (\"), not single ones"};
    if (rest.starts_with("\u00a0"))
        return {offset, "a non-breaking space stands where JSON needs an ordinary one"};
    const std::size_t start = offset == 0 ? 0 : text.find_last_of(" \t\r\n,:[]{}\"", offset - 1) + 1;
    const std::size_t end = std::max(text.find_first_of(" \t\r\n,:[]{}\"", start), start + 1);
    const std::u32string word = decode_utf8(text.substr(start, std::min<std::size_t>(end - start, 40)));
    if (word.empty() || word[0] < U' ')
        return {offset, "this is not JSON"};
    return {start, fmt::format("{} is not a number, true, false or null; names and text go in double quotes",
                               encode_utf8(word))};
}

Fault fault_in_grammar(std::string_view text, std::size_t offset, std::string_view message) {
    const auto says = [&](std::string_view words) { return message.find(words) != nowhere; };
    const char found = text[offset];
    const std::size_t before = offset == 0 ? nowhere : text.find_last_not_of(" \t\r\n", offset - 1);
    const bool closes = found == ']' || found == '}';
    if (closes && before != nowhere && text[before] == ',')
        return {before, fmt::format("JSON allows no trailing comma before {}", found)};
    const std::size_t start = says("unexpected string") ? start_of_string(text, offset) : offset;
    if (says("; expected end of input"))
        return {start, "more follows the } that closes the file"};
    if (says("; expected ':'"))
        return {start, "a colon is missing after the name"};
    if (says("; expected string literal"))
        return {start, "a name in double quotes must come here"};
    if (says("; expected ']'") || says("; expected '}'")) {
        const char closer = says("; expected ']'") ? ']' : '}';
        if (closes)
            return {start, fmt::format("{} stands where {} must come first", found, closer)};
        return {start, fmt::format("a comma or {} is missing before this", closer)};
    }
    return {start, "a value is missing here"};
}

} // namespace

std::string line_in_text(std::string_view text, std::size_t offset) {
    return fmt::format("line {}", 1 + std::ranges::count(text.substr(0, offset), '\n'));
}

std::string place_in_text(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const auto starts_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    const auto column = 1 + std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_character);
    return fmt::format("{}, column {}", line_in_text(text, offset), column);
}

void refuse_common_faults(std::string_view text, std::size_t offset) {
    if (trimmed(text).empty())
        throw Error("is empty");
    if (const std::size_t conflict = find_conflict(text); conflict != nowhere)
        throw Error({}, line_in_text(text, conflict), "the file holds an unresolved merge conflict");
    if (text.starts_with("version https://git-lfs"))
        throw Error("is a Git LFS pointer, not the file itself; run git lfs pull");
    if (offset >= text.size())
        throw Error({}, line_in_text(text, text.find_last_not_of(" \t\r\n")),
                    "the file ends early, before all that it opens is closed");
}

void refuse_json(std::string_view text, std::size_t offset, std::string_view parser_message) {
    refuse_common_faults(text, offset);
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw Error("is saved as UTF-16, but JSON must be UTF-8");
    if (trimmed(text).starts_with('<'))
        throw Error("holds XML, not JSON; Tiled's XML files end in .tmx, .tsx or .tx");

    // The message goes on to quote the file, whose words must not be taken for the parser's.
    const std::string_view message = parser_message.substr(0, parser_message.find("; last read"));
    const auto says = [&](std::string_view words) { return message.find(words) != nowhere; };
    Fault fault;
    if (says("number overflow"))
        fault = {offset, "this number is too large"};
    else if (says("invalid string"))
        fault = fault_in_string(text, offset, message);
    else if (says("invalid") || text[offset] == '\0')
        fault = fault_in_token(text, offset);
    else
        fault = fault_in_grammar(text, offset, message);
    throw Error({}, place_in_text(text, fault.offset), fault.cause);
}

} // namespace bramble
