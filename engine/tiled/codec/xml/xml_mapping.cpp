#include "engine/tiled/codec/xml/xml_mapping.hpp"

#include <algorithm>
#include <array>

namespace bramble {
namespace {

std::vector<std::string_view> structure_of(NodeKind kind) {
    std::vector<std::string_view> keys;
    for (const Part& part : parts_of(kind))
        keys.push_back(part.key);
    if (find_tagged(kind))
        keys.emplace_back("type");
    if (has_image(kind))
        std::ranges::transform(image_attributes, std::back_inserter(keys), &ImageAttribute::key);
    if (kind == NodeKind::TileLayer)
        keys.insert(keys.end(), {"data", "chunks", "encoding", "compression"});
    if (kind == NodeKind::Object) {
        std::ranges::copy(plain_shapes, std::back_inserter(keys));
        std::ranges::copy(point_shapes, std::back_inserter(keys));
    }
    if (kind == NodeKind::Chunk || kind == NodeKind::Text || kind == NodeKind::Property)
        keys.emplace_back(kind == NodeKind::Chunk ? "data" : kind == NodeKind::Text ? "text" : "value");
    return keys;
}

} // namespace

const Tagged* find_tagged(std::string_view tag) {
    const Tagged* const found = std::ranges::find(tagged_kinds, tag, &Tagged::tag);
    return found == std::end(tagged_kinds) ? nullptr : found;
}

const Tagged* find_tagged(NodeKind kind) {
    const Tagged* const found = std::ranges::find(tagged_kinds, kind, &Tagged::kind);
    return found == std::end(tagged_kinds) ? nullptr : found;
}

bool is_structure(NodeKind kind, std::string_view key) {
    static const auto keys = [] {
        std::array<std::vector<std::string_view>, static_cast<std::size_t>(NodeKind::Property) + 1> all;
        for (std::size_t index = 0; index < all.size(); ++index)
            all[index] = structure_of(static_cast<NodeKind>(index));
        return all;
    }();
    return std::ranges::any_of(keys[static_cast<std::size_t>(kind)], [&](std::string_view one) {
        return one.size() == key.size() && one.front() == key.front() && one == key;
    });
}

const Field* attribute_field(NodeKind kind, std::string_view name) {
    // Before Tiled 0.15 every kind of layer had a size.
    const bool is_layer_size = is_layer(kind) && (name == "width" || name == "height");
    return find_field(fields_of(is_layer_size ? NodeKind::TileLayer : kind), name);
}

bool is_joined_list(NodeKind kind, std::string_view key) {
    return (kind == NodeKind::Tile && key == "terrain") || (kind == NodeKind::WangTile && key == "wangid");
}

bool is_plain_name(std::string_view name) {
    const auto starts = [](char letter) { return ((letter | 32) >= 'a' && (letter | 32) <= 'z') || letter == '_'; };
    const auto continues = [&](char letter) {
        return starts(letter) || (letter >= '0' && letter <= '9') || letter == '-' || letter == '.';
    };
    return !name.empty() && starts(name[0]) && std::ranges::all_of(name, continues) && name != "xmlns" &&
           name != overflow_attribute;
}

} // namespace bramble
