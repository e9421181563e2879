#include "engine/tiled/codec/validate.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/codec/parts.hpp"
#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/limits.hpp"
#include "engine/tiled/old_form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble {
namespace {

using Kind = Value::Kind;

[[noreturn]] void refuse(std::string_view key, const Value& value, std::string_view wanted) {
    std::string shown = "a list";
    if (!value.is(Kind::List))
        shown = encode_utf8(decode_utf8(format_json(value).substr(0, 60)));
    throw Error(fmt::format("{} is {}, but must be {}", key, shown, wanted));
}

void validate_number(const Field& field, const Value& value) {
    if (!value.is_number())
        refuse(field.key, value, parse_number(value.as_string()).is_null() ? "a number" : "a number, without quotes");
    const double number = value.as_double();
    // Scripts write durations such as 83.3, and Tiled takes those. It also takes an opacity of 1.5.
    if (field.kind == FieldKind::Int && field.required && number != std::floor(number))
        refuse(field.key, value, "a whole number");
    const double least = field.kind == FieldKind::Int ? field.least : -2147483647.0;
    const double most = field.kind == FieldKind::Int ? field.most : 2147483647.0;
    if (number < least || number > most)
        refuse(field.key, value, fmt::format("from {} to {}", least, most));
}

void validate_value(const Field& field, const Value& value) {
    if (value.is_null()) {
        if (field.required)
            throw Error(fmt::format("{} is missing", field.key));
    } else if (field.kind == FieldKind::Int || field.kind == FieldKind::Float) {
        validate_number(field, value);
    } else if (field.kind == FieldKind::Bool) {
        if (!value.is(Kind::Bool) && !value.is(Kind::Int))
            refuse(field.key, value, "true or false");
    } else if (field.kind != FieldKind::Any && !value.is(Kind::String)) {
        refuse(field.key, value, "text");
    }
}

/// An infinite map's size means nothing, nor does the tiles' in a collection of images. Tiled may write 0 for either.
bool is_unused_size(const Node& node, NodeKind kind, std::string_view key) {
    if (kind == NodeKind::Map && (key == "width" || key == "height"))
        return node["infinite"].as_bool() && node[key].as_double() == 0;
    if (kind == NodeKind::Tileset && (key == "tilewidth" || key == "tileheight"))
        return !node.has("image") && node[key].as_double() == 0;
    return false;
}

/// Names both sides, which the check of one field would not.
void validate_map_size(const Node& map) {
    const std::int64_t width = map["width"].as_int64();
    const std::int64_t height = map["height"].as_int64();
    if (std::max(width, height) > max_map_side)
        throw Error(
            fmt::format("the map is {}x{} cells, but the most allowed is {} a side", width, height, max_map_side));
}

void validate_word(std::string_view what, const Value& word, std::span<const std::string_view> choices) {
    if (!word.is_null() && std::ranges::find(choices, word.as_string()) == choices.end())
        throw Error(unknown_word(what, word.as_string(), choices));
}

/// Most unknown words may come from a newer Tiled, and fall back to the default. Without these nothing can be read.
void validate_words(const Node& node, NodeKind kind) {
    const auto validate_choice = [&](std::string_view key) {
        validate_word(key, node[key], find_field(fields_of(kind), key)->choices);
    };
    if (kind == NodeKind::Map)
        validate_choice("orientation");
    if (kind == NodeKind::TileLayer && node["encoding"] != Value(""))
        validate_choice("encoding");
    if (kind == NodeKind::TileLayer && node["encoding"] == Value("base64"))
        validate_choice("compression");
    if (kind == NodeKind::Group) {
        constexpr std::string_view types[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
        if (!node["type"].is(Kind::String))
            throw Error("type is missing");
        validate_word("layer type", node["type"], types);
    }
}

void validate_points(const Node& object) {
    static const Field point[] = {{"x", FieldKind::Float}, {"y", FieldKind::Float}};
    for (const std::string_view key : {"polygon", "polyline"}) {
        const Value& points = object[key];
        if (!points.is_null() && !points.is(Kind::List))
            refuse(key, points, "a list of points");
        for (const Value& entry : points.as_list()) {
            if (!entry.is(Kind::Node))
                refuse(fmt::format("a point of {}", key), entry, R"(like {"x": 0, "y": 0})");
            validate_fields(entry.as_node(), point);
        }
    }
}

void validate_parts(const Node& node, NodeKind kind) {
    for (const Part& part : parts_of(kind)) {
        const Value& held = node[part.key];
        if (!held.is_null() && !held.is(part.is_list ? Kind::List : Kind::Node) && held != Value(Node{}) &&
            !(part.key == "properties" && held.is(Kind::Node)))
            refuse(part.key, held, part.is_list ? "a list in [ ]" : "in { }");
        for (const Value& entry : held.as_list())
            if (!entry.is(Kind::Node))
                refuse(fmt::format("an entry of {}", part.key), entry, "in { }");
    }
}

void validate_node(const Node& node, NodeKind kind) {
    if (kind == NodeKind::Tileset && is_old_form(node)) {
        Node upgraded = node;
        upgrade_old_form(upgraded);
        if (!is_old_form(upgraded)) {
            validate_node(upgraded, kind);
            return;
        }
    }
    try {
        for (const Field& field : fields_of(kind))
            if (!is_unused_size(node, kind, field.key))
                validate_value(field, node[field.key]);
        validate_words(node, kind);
        if (kind == NodeKind::Object)
            validate_points(node);
        validate_parts(node, kind);
        for_each_child(node, kind, validate_node);
    } catch (const Error& error) {
        const std::string own = place_of(node, kind);
        // A layer's name finds it, without those of the groups round it.
        if (own.empty() || (kind == NodeKind::Group && !error.place().empty()))
            throw;
        throw Error({}, error.place().empty() ? own : own + ", " + error.place(), error.cause());
    }
}

std::string_view lookalike(const Node& root) {
    if (root.has("defs") || root.has("layerInstances") || root.has("__header__"))
        return "; it looks like a file of LDtk, which can export its levels as Tiled maps";
    if (root.has("tilesetId") || root.has("encounterList"))
        return "; it looks like an RPG Maker map";
    if (root.has("ogmoVersion"))
        return "; it looks like an Ogmo level";
    if (root.has("maps") || root.has("patterns"))
        return "; it looks like a Tiled world, which lists maps";
    if (root.has("format"))
        return "; it looks like one of Bramble's own files";
    return "";
}

} // namespace

FileKind kind_of_root(const Node& root) {
    for (const FileKind kind : {FileKind::Map, FileKind::Tileset, FileKind::Template})
        if (root["type"].as_string() == noun_for(root_kind(kind)))
            return kind;
    if (root.has("layers") && (root.has("tilewidth") || root.has("tilesets")))
        return FileKind::Map;
    if (root.has("tilewidth") && (root.has("image") || root.has("tiles") || root.has("tilecount")))
        return FileKind::Tileset;
    return root["object"].is(Kind::Node) ? FileKind::Template : FileKind::Data;
}

void validate_fields(const Node& node, Fields fields) {
    for (const Field& field : fields)
        validate_value(field, node[field.key]);
}

void validate(const Node& root, FileKind kind) {
    const std::string_view wanted = noun_for(root_kind(kind));
    const FileKind found = kind_of_root(root);
    if (found == FileKind::Data)
        throw Error(fmt::format("is not a Tiled {}{}", wanted, lookalike(root)));
    if (found != kind)
        throw Error(fmt::format("is a {}, not a {}", noun_for(root_kind(found)), wanted));
    if (kind == FileKind::Map && root["layers"].is_null())
        throw Error("layers is missing");
    if (kind == FileKind::Map)
        validate_map_size(root);
    if (kind == FileKind::Template && root["object"].is_null())
        throw Error("object is missing");
    validate_node(root, root_kind(kind));
}

} // namespace bramble
