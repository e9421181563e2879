#include "engine/tiled/codec/text_faults.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr const char* curly_quote = "a curly quote stands where JSON needs a straight one (\")";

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

Fault fault_in_token(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with('/') || rest.starts_with('#'))
        return {offset, "JSON allows no comments"};
    for (const std::string_view curly : {"“", "”", "„", "‘", "’"})
        if (rest.starts_with(curly))
            return {offset, curly_quote};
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

void refuse_json(std::string_view text, std::size_t offset, std::string_view cause) {
    refuse_common_faults(text, offset);
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw Error("is saved as UTF-16, but JSON must be UTF-8");
    if (trimmed(text).starts_with('<'))
        throw Error("holds XML, not JSON; Tiled's XML files end in .tmx, .tsx or .tx");
    throw Error({}, place_in_text(text, offset), std::string(cause));
}

void refuse_json_token(std::string_view text, std::size_t offset) {
    refuse_common_faults(text, offset);
    const Fault fault = fault_in_token(text, offset);
    refuse_json(text, fault.offset, fault.cause);
}

void refuse_json_control(std::string_view text, std::size_t quote, std::size_t offset) {
    if (offset == text.size() || (text[offset] != '\n' && text[offset] != '\r'))
        refuse_json(text, offset, R"(text cannot hold a tab or another control character; write a tab as \t)");
    if (const std::size_t curly = text.substr(0, offset).find("”", quote); curly != nowhere)
        refuse_json(text, curly, curly_quote);
    refuse_json(text, offset, R"(the text has no closing quote on its line; write a line break as \n)");
}

} // namespace bramble
