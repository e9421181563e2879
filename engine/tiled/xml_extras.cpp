#include "engine/tiled/xml_extras.hpp"

#include "engine/tiled/codec/kept_keys.hpp"

#include <algorithm>

namespace bramble {
namespace {

bool value_has_extras(const Value& value);

bool node_has_extras(const Node& node) {
    return std::ranges::any_of(node.members, [](const Member& member) {
        return member.key == kept::xml_extras || value_has_extras(member.value);
    });
}

bool value_has_extras(const Value& value) {
    return node_has_extras(value.as_node()) || std::ranges::any_of(value.as_list(), value_has_extras);
}

} // namespace

bool has_xml_extras(const File& file) {
    const Value& document = file.root[kept::xml_document];
    const auto is_remark = [](const Value& line) { return !line.as_string().starts_with("<!DOCTYPE"); };
    return std::ranges::any_of(document["before"].as_list(), is_remark) || !document["after"].as_list().empty() ||
           node_has_extras(file.root);
}

} // namespace bramble
