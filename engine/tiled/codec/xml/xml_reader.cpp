#include "engine/core/color.hpp"
#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/codec/json/json.hpp"
#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/codec/xml/xml.hpp"
#include "engine/tiled/codec/xml/xml_mapping.hpp"
#include "engine/tiled/codec/xml/xml_source.hpp"
#include "engine/tiled/codec/xml/xml_values.hpp"
#include "engine/tiled/limits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

using Element = pugi::xml_node;

constexpr auto take_nothing = [](auto, auto) { return false; };

/// Text that does not fit its field stays text, for validate to name. Null stands for an empty number or flag.
Value typed(const Field& field, std::string_view text) {
    Value value;
    if (field.kind == FieldKind::Int || field.kind == FieldKind::Float)
        value = parse_number(text);
    else if (field.kind == FieldKind::Bool)
        value = parse_bool(text);
    else
        return text;
    return value.is_null() && !text.empty() ? Value(text) : value;
}

List& list_in(Node& node, std::string_view key) {
    Value* const found = node.find(key);
    return *(found ? *found : node.set(key, List{})).list();
}

/// Before Tiled 0.15 an image layer's x and y were its offset, and Tiled still reads them so where offsetx is absent.
void upgrade_image_position(Node& layer) {
    if (layer.has("offsetx") || (layer["x"].as_double() == 0 && layer["y"].as_double() == 0))
        return;
    layer.set("offsetx", value_of(layer, NodeKind::ImageLayer, "x"));
    layer.set("offsety", value_of(layer, NodeKind::ImageLayer, "y"));
}

class Reader {
public:
    explicit Reader(std::string_view text) : source_(text) {}

    Node read() {
        const Element element = source_.root();
        const Tagged* const tagged = find_tagged(element.name());
        if (!tagged || is_layer(tagged->kind))
            throw Error(fmt::format("is not a Tiled map, tileset or template; it holds <{}>",
                                    source_.checked(element, element.name())));
        infinite_ = parse_bool(element.attribute("infinite").value()).as_bool();
        Node root = node(element, tagged->kind, 0);
        root.set("type", tagged->type);
        root.set(kept::xml_document, source_.surroundings());
        return root;
    }

private:
    Node node(Element element, NodeKind kind, int depth) {
        if (kind == NodeKind::Group && depth > max_group_depth)
            source_.refuse(element, fmt::format("groups are nested deeper than the {} allowed", max_group_depth));
        // In JSON each of these takes a list and a node.
        if (depth >= max_nesting / 2)
            source_.refuse(element, fmt::format("elements are nested deeper than the {} allowed", max_nesting / 2));
        Node made;
        // Most nodes have one member more than attributes, a list or a type, and an object has its shape too.
        std::size_t members = kind == NodeKind::Object ? 2 : 1;
        for (pugi::xml_attribute each = element.first_attribute(); each; each = each.next_attribute())
            ++members;
        made.members.reserve(members);
        attributes(element, kind, made);
        if (is_layer(kind))
            made.set("type", find_tagged(kind)->type);
        if (kind == NodeKind::Property)
            property_value(element, made, depth);
        else if (kind == NodeKind::Text)
            made.set("text", source_.checked(element, source_.content(element, made, "", take_nothing)));
        else
            source_.children(element, made, "", [&](Element child, std::string_view tag) {
                return part(child, tag, kind, made, depth) || structure(child, tag, kind, made);
            });
        if (kind == NodeKind::ImageLayer)
            upgrade_image_position(made);
        // Tiled's JSON has these even when they are empty, and programs that read it count on them.
        for (const Part& part : parts_of(kind))
            if (part.key == "layers" || part.key == "tilesets" || part.key == "objects" || part.key == "wangtiles")
                list_in(made, part.key);
        return made;
    }

    void attributes(Element element, NodeKind kind, Node& made) const {
        bool overflows = false;
        source_.attributes(element, made, "", [&](std::string_view name, std::string_view text) {
            overflows = overflows || name == overflow_attribute;
            if (name == overflow_attribute || (kind == NodeKind::Property && name == "value"))
                return true;
            if (is_structure(kind, name) || !is_plain_name(name))
                return false;
            Value value = text;
            if (const Field* const field = attribute_field(kind, name))
                value = typed(*field, text);
            else if (is_joined_list(kind, name))
                value = joined_list(text, kind, made);
            if (value.is_null())
                return false;
            made.members.push_back({std::string(name), std::move(value)});
            return true;
        });
        if (overflows)
            overflowed_members(element, element.attribute(overflow_attribute).value(), kind, made);
    }

    static Value joined_list(std::string_view text, NodeKind kind, Node& made) {
        if (Value colors = parse_packed_wang_id(text); kind == NodeKind::WangTile && !colors.is_null()) {
            made.set(kept::packed_wang_id, true);
            return colors;
        }
        return parse_joined(text);
    }

    void overflowed_members(Element element, std::string_view json, NodeKind kind, Node& made) const {
        Node members;
        try {
            members = read_json(json, false);
        } catch (const Error& error) {
            source_.refuse(element, fmt::format("the attribute {} is damaged: {}", overflow_attribute, error.cause()));
        }
        const Node attributes = made;
        for (Member& member : members.members)
            if (!is_structure(kind, member.key) && !attributes.has(member.key))
                made.members.push_back(std::move(member));
    }

    bool part(Element child, std::string_view tag, NodeKind kind, Node& made, int depth) {
        for (const Part& part : parts_of(kind)) {
            if (!part.wrapper.empty() && tag == part.wrapper) {
                wrapped_list(child, part, made, part.key, depth);
                return true;
            }
            const Tagged* const layer = part.tag.empty() ? find_tagged(tag) : nullptr;
            const bool fits = layer ? is_layer(layer->kind) : tag == part.tag && part.wrapper.empty();
            if (!fits || (!part.is_list && made.has(part.key)))
                continue;
            const bool is_link = part.kind == NodeKind::Tileset && child.attribute("source");
            const NodeKind own_kind = is_link ? NodeKind::TilesetLink : part.kind;
            Node read = node(child, layer ? layer->kind : own_kind, depth + 1);
            if (part.is_list)
                list_in(made, part.key).emplace_back(std::move(read));
            else
                made.set(part.key, std::move(read));
            return true;
        }
        return false;
    }

    void wrapped_list(Element wrapper, const Part& part, Node& made, std::string_view key, int depth) {
        list_in(made, key);
        source_.attributes(wrapper, made, part.wrapper, take_nothing);
        source_.children(wrapper, made, part.wrapper, [&](Element child, std::string_view tag) {
            if (tag == part.tag)
                list_in(made, key).emplace_back(node(child, part.kind, depth + 1));
            return tag == part.tag;
        });
    }

    /// The elements that have no node of their own in JSON.
    bool structure(Element child, std::string_view tag, NodeKind kind, Node& made) {
        if (made.has(tag))
            return false;
        if (tag == "image" && has_image(kind))
            image(child, kind, made);
        else if (tag == "data" && kind == NodeKind::TileLayer && !made.has("chunks"))
            layer_data(child, made);
        else if (kind == NodeKind::Object && tag != "properties" && is_structure(kind, tag))
            shape(child, tag, made);
        else
            return false;
        return true;
    }

    void shape(Element element, std::string_view tag, Node& object) {
        const bool has_points = std::ranges::count(point_shapes, tag) > 0;
        Value value = has_points ? parse_points(element.attribute("points").value()) : Value(true);
        if (value.is_null())
            source_.refuse(element, "points must be pairs of numbers, as in \"0,0 8,4\"");
        object.set(tag, std::move(value));
        source_.attributes(element, object, tag,
                           [&](std::string_view name, std::string_view) { return has_points && name == "points"; });
        source_.children(element, object, tag, take_nothing);
    }

    void image(Element element, NodeKind kind, Node& made) {
        Element data = *element.attribute("source").value() ? Element{} : element.child("data");
        const std::string_view format = element.attribute("format").value();
        source_.attributes(element, made, "image", [&](std::string_view name, std::string_view text) {
            const auto* const known = std::ranges::find(image_attributes, name, &ImageAttribute::name);
            if (known == std::end(image_attributes))
                return data && name == "format" && is_plain_name(format);
            Value value = typed(*find_field(fields_of(kind), known->key), text);
            if (name == "trans" && parse_color(text) && !text.starts_with('#'))
                value = fmt::format("#{}", text);
            return !value.is_null() && !made.set(known->key, std::move(value)).is_null();
        });
        source_.children(element, made, "image", [&](Element child, std::string_view) {
            if (child != data)
                return false;
            picture_data(std::exchange(data, {}), format, made);
            return true;
        });
    }

    void picture_data(Element data, std::string_view format, Node& made) {
        source_.attributes(data, made, "data",
                           [](std::string_view name, std::string_view) { return name == "encoding"; });
        const std::string_view text = source_.checked(data, source_.content(data, made, "data", take_nothing));
        made.set("image",
                 fmt::format("data:image/{};base64,{}", is_plain_name(format) ? format : "", without_spaces(text)));
    }

    void layer_data(Element element, Node& layer) {
        const std::string_view encoding = element.attribute("encoding").value();
        source_.attributes(element, layer, "data", [&](std::string_view name, std::string_view text) {
            // JSON says nothing where XML says CSV.
            if (name == "compression" || (name == "encoding" && text != "csv" && !text.empty()))
                layer.set(name, text);
            return name == "compression" || name == "encoding";
        });
        if (encoding.empty())
            layer.set(kept::cell_elements, true);
        List chunks;
        try {
            Value data = cells(element, encoding, layer, "data", &chunks);
            const bool has_no_cells = data.as_string().empty() && data[kept::raw_cells].as_string().empty();
            if (!chunks.empty() && !has_no_cells)
                throw Error("the data holds both chunks and cells outside them");
            if (has_no_cells && (infinite_ || !chunks.empty()))
                layer.set("chunks", std::move(chunks));
            else
                layer.set("data", std::move(data));
        } catch (const Error& error) {
            throw Error({}, error.place().empty() ? place_of(layer, NodeKind::TileLayer) : error.place(),
                        error.cause());
        }
    }

    /// The content of <data> or <chunk>. Only the first may hold `chunks`.
    Value cells(Element element, std::string_view encoding, Node& owner, std::string_view slot, List* chunks) {
        RawCells listed;
        const std::string_view text = source_.content(element, owner, slot, [&](Element child, std::string_view tag) {
            if (tag == "chunk" && chunks) {
                Node chunk;
                attributes(child, NodeKind::Chunk, chunk);
                chunk.set("data", cells(child, encoding, chunk, "", nullptr));
                chunks->emplace_back(std::move(chunk));
            } else if (tag == "tile" && encoding.empty()) {
                const Value gid = parse_number(child.attribute("gid").as_string("0"));
                if (!is_gid(gid))
                    source_.refuse(child, "gid is not a tile's number");
                listed.add(static_cast<Gid>(gid.as_int64()));
            } else {
                return false;
            }
            return true;
        });
        if (encoding == "csv")
            read_csv(text, listed, source_.progress());
        else if (!encoding.empty())
            return without_spaces(text);
        else if (!trimmed(text).empty())
            throw Error("the data is text, but names no encoding");
        return listed.finish();
    }

    /// Also for an item of a list.
    void property_value(Element element, Node& made, int depth) {
        if (!made["type"].is(Value::Kind::String))
            made.members.insert(std::ranges::find_if(made.members, [](const Member& at) { return at.key != "name"; }),
                                {"type", "string"});
        const std::string type = made["type"].as_string();
        List items;
        const std::string_view text = source_.content(element, made, "", [&](Element child, std::string_view tag) {
            if (type == "class" && tag == "properties")
                wrapped_list(child, properties_part, made, kept::class_members, depth);
            else if (type == "list" && tag == "item")
                items.emplace_back(node(child, NodeKind::Property, depth + 1));
            else
                return false;
            return true;
        });
        const pugi::xml_attribute stated = element.attribute("value");
        const bool holds_more = !items.empty() || made.has(kept::class_members);
        const bool in_text = trimmed(text).empty() ? !stated && type == "string" : !*stated.value();
        if (holds_more)
            made.set("value", type == "class" ? Value(take_member_values(made)) : Value(std::move(items)));
        else
            made.set("value", parse_property_value(in_text ? source_.checked(element, text) : stated.value(), type));
    }

    static Node take_member_values(Node& property) {
        Node values;
        for (Value& declared : list_in(property, kept::class_members)) {
            values.set(declared["name"].as_string(), std::move(*declared.node()->find("value")));
            declared.node()->erase("value");
        }
        return values;
    }

    XmlSource source_;
    bool infinite_ = false;
};

} // namespace

Node read_xml(std::string_view text) {
    return Reader(text).read();
}

} // namespace bramble
