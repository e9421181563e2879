#include "engine/content/maps/name_pattern.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <new>

namespace bramble {
namespace {

// PCRE2 backtracks on the heap and not on the stack, so these two bound a search. Steps count from each start.
constexpr std::uint32_t most_steps = 200'000;
constexpr std::uint32_t most_kibibytes = 16 * 1024;

std::string message_for(int code) {
    std::array<PCRE2_UCHAR, 256> text{};
    pcre2_get_error_message(code, text.data(), text.size());
    return reinterpret_cast<const char*>(text.data());
}

PCRE2_SPTR units_of(std::string_view text) {
    return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data());
}

} // namespace

NamePattern::NamePattern(std::string_view pattern) {
    int fault = 0;
    PCRE2_SIZE place = 0;
    // A file's name need not be UTF-8, and no group may end in the middle of a character.
    constexpr std::uint32_t options = PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_NEVER_BACKSLASH_C;
    code_.reset(pcre2_compile(units_of(pattern), pattern.size(), options, &fault, &place, nullptr), pcre2_code_free);
    if (!code_)
        throw Error(fmt::format("is not valid at character {}: {}", place, message_for(fault)));
}

int NamePattern::capture_count() const {
    std::uint32_t count = 0;
    pcre2_pattern_info(code_.get(), PCRE2_INFO_CAPTURECOUNT, &count);
    return static_cast<int>(count);
}

std::optional<std::vector<std::string>> NamePattern::search(std::string_view name) const {
    const std::shared_ptr<pcre2_match_data> match(pcre2_match_data_create_from_pattern(code_.get(), nullptr),
                                                  pcre2_match_data_free);
    const std::shared_ptr<pcre2_match_context> limits(pcre2_match_context_create(nullptr), pcre2_match_context_free);
    if (!match || !limits)
        throw std::bad_alloc();
    pcre2_set_match_limit(limits.get(), most_steps);
    pcre2_set_heap_limit(limits.get(), most_kibibytes);
    const int result = pcre2_match(code_.get(), units_of(name), name.size(), 0, 0, match.get(), limits.get());
    if (result == PCRE2_ERROR_NOMATCH)
        return std::nullopt;
    if (result < 0)
        throw Error(fmt::format("takes too much work on the name \"{}\": {}", name, message_for(result)));
    const PCRE2_SIZE* const ends = pcre2_get_ovector_pointer(match.get());
    std::vector<std::string> groups(capture_count());
    for (std::size_t group = 1; group < static_cast<std::size_t>(result); ++group)
        if (const PCRE2_SIZE start = ends[2 * group]; start != PCRE2_UNSET)
            groups[group - 1] = name.substr(start, ends[2 * group + 1] - start);
    return groups;
}

} // namespace bramble
