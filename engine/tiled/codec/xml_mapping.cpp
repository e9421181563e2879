#include "engine/tiled/codec/xml_mapping.hpp"

#include <algorithm>

namespace bramble {

const Tagged* find_tagged(std::string_view tag) {
    const Tagged* const found = std::ranges::find(tagged_kinds, tag, &Tagged::tag);
    return found == std::end(tagged_kinds) ? nullptr : found;
}

const Tagged* find_tagged(NodeKind kind) {
    const Tagged* const found = std::ranges::find(tagged_kinds, kind, &Tagged::kind);
    return found == std::end(tagged_kinds) ? nullptr : found;
}

bool is_structure(NodeKind kind, std::string_view key) {
    if (std::ranges::count(parts_of(kind), key, &Part::key) > 0 || (key == "type" && find_tagged(kind)) ||
        (has_image(kind) && std::ranges::count(image_attributes, key, &ImageAttribute::key) > 0))
        return true;
    switch (kind) {
    case NodeKind::TileLayer:
        return key == "data" || key == "chunks" || key == "encoding" || key == "compression";
    case NodeKind::Chunk:
        return key == "data";
    case NodeKind::Object:
        return std::ranges::count(plain_shapes, key) + std::ranges::count(point_shapes, key) > 0;
    case NodeKind::Text:
        return key == "text";
    case NodeKind::Property:
        return key == "value";
    default:
        return false;
    }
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
