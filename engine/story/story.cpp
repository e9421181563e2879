#include "engine/story/story.hpp"

#include "engine/core/text.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

namespace bramble {

int Counters::get(std::string_view name) const {
    const auto found = entries_.find(name);
    return found == entries_.end() ? 0 : found->second;
}

void Counters::set(std::string_view name, int value) {
    if (value != 0)
        entries_.insert_or_assign(std::string(name), value);
    else if (const auto found = entries_.find(name); found != entries_.end())
        entries_.erase(found);
}

void Counters::add(std::string_view name, int amount, int least) {
    const std::int64_t sum = std::int64_t{get(name)} + amount;
    set(name, static_cast<int>(std::clamp<std::int64_t>(sum, least, std::numeric_limits<int>::max())));
}

std::string fill_in(std::string_view text, const Story& story) {
    constexpr std::string_view flag_lead = "{flag:";
    constexpr std::string_view item_lead = "{item:";
    std::string filled;
    while (!text.empty()) {
        const bool is_flag = text.starts_with(flag_lead);
        const std::size_t end = is_flag || text.starts_with(item_lead) ? text.find_first_of("{}\n", 1) : text.size();
        if (end < text.size() && text[end] == '}') {
            const std::string_view name = trimmed(text.substr(flag_lead.size(), end - flag_lead.size()));
            filled += std::to_string((is_flag ? story.flags : story.items).get(name));
            text.remove_prefix(end + 1);
        } else {
            filled += text.front();
            text.remove_prefix(1);
        }
    }
    return filled;
}

} // namespace bramble
