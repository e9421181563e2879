#include "engine/tiled/properties.hpp"

#include "engine/core/text.hpp"
#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/kept.hpp"
#include "engine/tiled/old_form.hpp"

namespace bramble {
namespace {

/// `value` without the node that states the type of each item in a list.
Value plain(const Value& value) {
    if (value.is(Value::Kind::List)) {
        List items;
        for (const Value& item : value.as_list())
            items.push_back(plain(item.as_node().has("value") ? item["value"] : item));
        return items;
    }
    if (!value.is(Value::Kind::Node))
        return value;
    Node members;
    for (const auto& [key, member] : value.as_node().members)
        if (!is_kept_key(key))
            members.members.push_back({key, plain(member)});
    return members;
}

Property plain_property(const Node& node) {
    const Value& value = node["value"];
    const std::string_view stated = node["type"].as_string();
    const std::string_view type = stated.empty() ? property_type_for(value) : stated;
    const bool is_text = value.is(Value::Kind::String) || value.is_null();
    return {node["name"].as_string(), std::string(type),
            is_text ? parse_property_value(value.as_string(), type) : plain(value)};
}

} // namespace

Properties properties_of(const Node& owner) {
    const Value& stored = owner["properties"];
    if (stored.is(Value::Kind::Node)) {
        Node upgraded{{"properties", stored}, {"propertytypes", owner["propertytypes"]}};
        upgrade_old_form(upgraded);
        return properties_of(upgraded);
    }
    Properties properties;
    properties.reserve(stored.as_list().size());
    for (const Value& entry : stored.as_list())
        properties.push_back(plain_property(entry.as_node()));
    return properties;
}

const Value& property(const Properties& properties, std::string_view name) {
    static const Value none;
    // As in Tiled, the last of two with one name counts.
    const Value* found = &none;
    for (const Property& entry : properties)
        if (entry.name == name)
            found = &entry.value;
    return *found;
}

bool says_yes(const Value& value) {
    if (!value.is(Value::Kind::String))
        return value.as_bool() || value.as_double() != 0;
    const std::string_view text = trimmed(value.as_string());
    return lower_case(text) == "true" || parse_number(text).as_double() != 0;
}

} // namespace bramble
