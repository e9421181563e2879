#include "engine/collision/conventions.hpp"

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

/// Takes the first word off `name`, in small letters; it is empty if `name` starts with no letter. Words end at
/// anything that is no letter, and where a capital follows a small letter.
std::string take_word(std::string_view& name) {
    std::size_t end = 0;
    const auto in_word = [&](char letter) {
        const bool accented = static_cast<unsigned char>(letter) > 127;
        return accented || is_lower(letter) || (is_upper(letter) && (end == 0 || !is_lower(name[end - 1])));
    };
    while (end < name.size() && in_word(name[end]))
        ++end;
    std::string word = lower_case(name.substr(0, end));
    name.remove_prefix(std::min(std::max<std::size_t>(end, 1), name.size()));
    return word;
}

std::vector<std::string> words_of(std::string_view name) {
    std::vector<std::string> words;
    while (!name.empty())
        if (std::string word = take_word(name); !word.empty())
            words.push_back(std::move(word));
    return words;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool is_collision_name(std::string_view name) {
    return is_one_of(lower_case(trimmed(name)), {"collision", "collisions"});
}

bool has_collision_word(std::string_view name) {
    const std::vector<std::string> words = words_of(name);
    const auto has = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, wanted); });
    };
    return has({"collision", "collisions", "collider", "colliders"}) && !has({"no", "non", "not", "without"});
}

/// These count only alone or with a number: `camera boundaries` and `solid colour` are no walls.
bool is_wall_word(std::string_view name) {
    const std::vector<std::string> words = words_of(name);
    return words.size() == 1 &&
           is_one_of(words.front(), {"barrier", "barriers", "blocked", "blocker", "blockers", "blocking", "boundary",
                                     "boundaries", "obstacle", "obstacles", "solid", "solids", "wall", "walls"});
}

bool is_over_name(std::string_view name) {
    name = trimmed(name);
    return is_one_of(take_word(name), {"over", "above"});
}

template <class Test>
bool any_name(const Layer& layer, Test test) {
    return test(layer.name) || std::ranges::any_of(layer.groups, test);
}

} // namespace

bool is_collision_layer(const Layer& layer, bool lone) {
    return any_name(layer, lone ? has_collision_word : is_collision_name);
}

bool is_wall_layer(const Layer& layer, bool lone) {
    // Tiles on a layer called `Walls` are art, with doorways and tops among it; shapes there have no other use.
    const auto is_wall_name = [&](std::string_view name) {
        return is_wall_word(name) && (layer.kind == LayerKind::Objects || !words_of(name).front().starts_with("wall"));
    };
    return is_collision_layer(layer, lone) || (lone && any_name(layer, is_wall_name));
}

bool is_wall_object(const MapObject& object, bool lone) {
    if (!lone)
        return is_collision_name(object.type);
    const std::string& name = object.type.empty() ? object.name : object.type;
    return has_collision_word(name) || is_wall_word(name);
}

bool says_counter(const Properties& properties) {
    return says_yes(property(properties, "counter"));
}

std::optional<bool> says_blocking(const Properties& properties) {
    if (const Value& blocking = property(properties, "blocking"); !blocking.is_null())
        return says_yes(blocking);
    if (says_yes(property(properties, "collides")) || says_yes(property(properties, "ge_collide")))
        return true;
    return std::nullopt;
}

std::vector<LayerRole> layer_roles(const Map& map, const std::vector<bool>& holds_entities, bool lone) {
    std::vector<LayerRole> roles;
    bool over = false;
    for (const Layer& layer : map.layers) {
        const bool entities = holds_entities[roles.size()];
        const Value& above = property(layer.properties, "above");
        over = over || any_name(layer, is_over_name);
        const bool on_top = says_yes(above) || says_yes(property(layer.properties, "ge_alwaysTop"));
        const bool sorts =
            entities || lower_case(trimmed(layer.name)) == "fringe" || says_yes(property(layer.properties, "ysort"));
        if (is_collision_layer(layer, lone) && !entities)
            roles.push_back(LayerRole::Unseen);
        else if (sorts && !on_top)
            roles.push_back(LayerRole::Sorted);
        else
            roles.push_back(on_top || (over && above.is_null()) ? LayerRole::Above : LayerRole::Below);
        over = over || entities;
    }
    return roles;
}

} // namespace bramble
