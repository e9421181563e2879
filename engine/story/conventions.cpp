#include "engine/story/conventions.hpp"

#include "engine/core/text.hpp"

#include <algorithm>

namespace bramble {
namespace {

bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/// Words end at anything that is no letter, and where a capital follows a small letter.
std::string first_word(std::string_view name) {
    name = trimmed(name);
    std::size_t end = 0;
    const auto in_word = [&](char letter) {
        const bool accented = static_cast<unsigned char>(letter) > 127;
        return accented || is_lower(letter) || (is_upper(letter) && (end == 0 || !is_lower(name[end - 1])));
    };
    while (end < name.size() && in_word(name[end]))
        ++end;
    return lower_case(name.substr(0, end));
}

bool is_over_name(std::string_view name) {
    const std::string word = first_word(name);
    return word == "over" || word == "above";
}

template <class Test>
bool any_name(const Layer& layer, Test test) {
    return test(layer.name) || std::ranges::any_of(layer.groups, test);
}

} // namespace

bool is_collision_name(std::string_view name) {
    const std::string lower = lower_case(trimmed(name));
    return lower == "collision" || lower == "collisions";
}

bool is_collision_layer(const Layer& layer) {
    return any_name(layer, is_collision_name);
}

std::optional<bool> says_blocking(const Properties& properties) {
    if (const Value& blocking = property(properties, "blocking"); !blocking.is_null())
        return says_yes(blocking);
    if (says_yes(property(properties, "collides")) || says_yes(property(properties, "ge_collide")))
        return true;
    return std::nullopt;
}

std::vector<LayerRole> layer_roles(const Level& level, const std::vector<bool>& holds_things) {
    std::vector<LayerRole> roles;
    bool over = false;
    for (const Layer& layer : level.layers) {
        const bool things = holds_things[roles.size()];
        const Value& above = property(layer.properties, "above");
        over = over || any_name(layer, is_over_name);
        const bool on_top = says_yes(above) || says_yes(property(layer.properties, "ge_alwaysTop"));
        const bool sorts =
            things || lower_case(trimmed(layer.name)) == "fringe" || says_yes(property(layer.properties, "ysort"));
        if (is_collision_layer(layer) && !things)
            roles.push_back(LayerRole::Unseen);
        else if (sorts && !on_top)
            roles.push_back(LayerRole::Sorted);
        else
            roles.push_back(on_top || (over && above.is_null()) ? LayerRole::Above : LayerRole::Below);
        over = over || things;
    }
    return roles;
}

} // namespace bramble
