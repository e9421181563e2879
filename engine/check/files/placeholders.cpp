#include "engine/check/files/placeholders.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <optional>

namespace bramble::checker {
namespace {

bool is_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// `typed` starts with a brace, and ends with one unless it was left open.
std::optional<Placeholder> read(std::string_view typed) {
    const bool closed = typed.ends_with('}');
    const std::string_view inside = trimmed(typed.substr(1, typed.size() - (closed ? 2 : 1)));
    const std::size_t colon = inside.find(':');
    const bool has_colon = colon != std::string_view::npos;
    const std::size_t word_end = has_colon ? colon : std::ranges::find_if_not(inside, is_letter) - inside.begin();
    const std::string_view word = trimmed(inside.substr(0, word_end));
    const bool item = edit_distance(word, "item") <= 1;
    if (!item && edit_distance(word, "flag") > 1)
        return std::nullopt;
    std::string_view name = inside.substr(word_end);
    name = trimmed(name.substr(has_colon ? 1 : std::min(name.find_first_not_of(" ;=.,-_/|"), name.size())));
    if (!closed) {
        name = name.substr(0, name.find_first_of(" )].,!?"));
        typed = typed.substr(0, name.empty() ? typed.size() : name.data() - typed.data() + name.size());
    }
    const bool right = closed && typed.starts_with(item ? "{item:" : "{flag:");
    return Placeholder{right       ? Placeholder::Right
                       : has_colon ? Placeholder::Wrong
                                   : Placeholder::NoColon,
                       item, typed, name};
}

} // namespace

std::vector<Placeholder> placeholders_in(std::string_view text) {
    std::vector<Placeholder> found;
    for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
        const std::size_t end = std::min(text.find_first_of("{}\n", at + 1), text.size());
        const bool closed = end < text.size() && text[end] == '}';
        if (const std::optional<Placeholder> one = read(text.substr(at, end - at + (closed ? 1 : 0))))
            found.push_back(*one);
    }
    return found;
}

} // namespace bramble::checker
