#pragma once

#include "engine/data/value.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace bramble {

/// A custom property as plain data: a class is a Node of its members, and a list is a List of its values.
struct Property {
    std::string name;
    /// Tiled's: string, int, float, bool, color, file, object, class or list.
    std::string type;
    Value value;

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

/// The custom properties that `owner` itself holds, in any Tiled version's form.
Properties properties_of(const Node& owner);

/// Null if there is no such property.
const Value& property(const Properties& properties, std::string_view name);

/// Whether a value says yes: true, "true" in any case, or a number other than 0. Older maps hold only strings.
bool says_yes(const Value& value);

} // namespace bramble
