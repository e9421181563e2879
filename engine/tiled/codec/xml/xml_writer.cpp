#include "engine/core/color.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/codec/cells.hpp"
#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/codec/xml/xml.hpp"
#include "engine/tiled/codec/xml/xml_mapping.hpp"
#include "engine/tiled/codec/xml/xml_printer.hpp"
#include "engine/tiled/codec/xml/xml_values.hpp"
#include "engine/tiled/old_form.hpp"

#include <algorithm>

namespace bramble {
namespace {

using Kind = Value::Kind;

bool is_scalar(const Value& value) {
    return value.is(Kind::String) || value.is(Kind::Bool) || value.is_number();
}

std::string property_text(const Value& value) {
    return value.is(Kind::String) ? value.as_string() : format_json(value);
}

std::string attribute_text(const Value& value) {
    return property_text(value.is(Kind::Bool) ? Value(value.as_bool() ? 1 : 0) : value);
}

bool is_number_list(const Value& value) {
    return !value.as_list().empty() && std::ranges::all_of(value.as_list(), &Value::is_number);
}

bool is_class(const Value& value) {
    return value.is(Kind::Node) && !value.as_node().has(kept::digits);
}

/// The type that XML must state for a property's value to read back as it is.
std::string_view type_to_state(std::string_view declared, const Value& value) {
    const std::string_view natural = value.as_node().has(kept::digits) ? "float" : property_type_for(value);
    if (declared.empty() || natural == "class" || natural == "list")
        return natural;
    return declared;
}

/// Whether a class's member still holds what XML declared it to.
bool fits_declaration(const Value& value, std::string_view type) {
    if (type == "int" || type == "object")
        return value.is_number() && value.as_double() == static_cast<double>(value.as_int64());
    if (type == "float")
        return value.is_number();
    return type == "bool" ? value.is(Kind::Bool) : !value.is(Kind::Bool) && !value.is_number();
}

class XmlWriter {
public:
    XmlWriter(const File& file, Output& out)
        : file_(file), out_(out), printer_(out), was_xml_(file.root.has(kept::xml_document)) {}

    void write() {
        const auto print_lines = [&](std::string_view side) {
            for (const Value& line : file_.root[kept::xml_document][side].as_list()) {
                out_.new_line(0);
                out_.text += line.as_string();
            }
        };
        out_.text += R"(<?xml version="1.0" encoding="UTF-8"?>)";
        print_lines("before");
        node(file_.root, root_kind(file_.kind), "");
        print_lines("after");
    }

private:
    /// An empty `tag` is the kind's own.
    void node(const Node& written, NodeKind kind, std::string_view tag) {
        if (kind == NodeKind::Property) {
            property(written, written["value"], tag);
        } else if (kind == NodeKind::TileLayer || (!parts_of(kind).empty() && is_old_form(written))) {
            Node ready = kind == NodeKind::TileLayer ? packed_layer(written, file_.root, Syntax::Xml) : written;
            upgrade_old_form(ready);
            element(ready, kind, tag, written["data"].as_grid());
        } else {
            element(written, kind, tag, {});
        }
    }

    void element(const Node& written, NodeKind kind, std::string_view tag, const TileGrid& cells) {
        printer_.open(tag.empty() ? find_tagged(kind)->tag : tag, written, "");
        attributes(written, kind);
        if (kind == NodeKind::ImageLayer)
            image(written);
        for (const Part& held : parts_of(kind)) {
            part(written, held);
            if (held.key == "properties")
                structure(written, kind, cells);
        }
        if (kind == NodeKind::Text)
            printer_.text(written["text"].as_string());
        printer_.close();
    }

    /// The elements that follow the properties, and have no node of their own in JSON.
    void structure(const Node& written, NodeKind kind, const TileGrid& cells) {
        if (kind == NodeKind::TileLayer)
            layer_data(written, cells);
        else if (kind == NodeKind::Object)
            shapes(written);
        else if (kind == NodeKind::Tileset || kind == NodeKind::Tile)
            image(written);
    }

    void attributes(const Node& written, NodeKind kind) {
        std::vector<const Member*> members;
        members.reserve(written.members.size());
        for (const Member& member : written.members)
            if (!is_kept_key(member.key) && !is_structure(kind, member.key))
                members.push_back(&member);
        // XML keeps its order. JSON's is alphabetical, so it gets Tiled's.
        if (!was_xml_)
            std::ranges::sort(members, {}, [fields = fields_of(kind)](const Member* member) {
                return std::pair(std::ranges::find(fields, member->key, &Field::key), member);
            });
        Node overflow;
        for (const Member* const member : members)
            if (!attribute(written, kind, member->key, member->value))
                overflow.members.push_back(*member);
        needed_attributes(written, kind);
        if (!overflow.members.empty())
            printer_.attribute(overflow_attribute, format_json(std::move(overflow)));
    }

    void needed_attributes(const Node& written, NodeKind kind) {
        if (kind == NodeKind::Map && written["orientation"].is_null())
            printer_.attribute("orientation", "orthogonal");
        // Without offsetx, Tiled takes the old x and y for the offset.
        if (kind == NodeKind::ImageLayer && written["offsetx"].is_null() &&
            (written["offsety"].as_double() != 0 || written["x"].as_double() != 0 || written["y"].as_double() != 0))
            printer_.attribute("offsetx", "0");
    }

    /// False if no attribute would read back as this member.
    bool attribute(const Node& written, NodeKind kind, std::string_view key, const Value& value) {
        // These two lead, and the type depends on the value.
        if (kind == NodeKind::Property && (key == "name" || key == "type"))
            return true;
        if (const Field* const field = attribute_field(kind, key)) {
            if (field->kind == FieldKind::Int ? !value.is_number() : !is_scalar(value))
                return value.is_null();
            const bool is_flag = field->kind == FieldKind::Bool;
            printer_.attribute(key, attribute_text(is_flag ? Value(value.as_bool()) : value));
        } else if (is_joined_list(kind, key)) {
            if (!is_number_list(value))
                return false;
            const std::string packed = written.has(kept::packed_wang_id) ? format_packed_wang_id(value.as_list()) : "";
            printer_.attribute(key, packed.empty() ? format_joined(value.as_list()) : packed);
        } else if (value.is(Kind::String) && is_plain_name(key) && is_xml_text(value.as_string())) {
            printer_.attribute(key, value.as_string());
        } else {
            return false;
        }
        return true;
    }

    void part(const Node& owner, const Part& part) {
        const Value& held = owner[part.key];
        if (!part.is_list) {
            if (held.is(Kind::Node))
                node(held.as_node(), kind_in(part, held.as_node()), part.tag);
            return;
        }
        const bool wrapped = !part.wrapper.empty() && held.is(Kind::List);
        if (wrapped)
            printer_.open(part.wrapper, owner, part.wrapper);
        for (const Value& child : reported({}, held.as_list()))
            node(child.as_node(), kind_in(part, child.as_node()), part.tag);
        if (wrapped)
            printer_.close();
    }

    void shapes(const Node& object) {
        for (const std::string_view shape : plain_shapes) {
            if (!object[shape].as_bool())
                continue;
            printer_.open(shape, object, shape);
            printer_.close();
        }
        for (const std::string_view shape : point_shapes) {
            if (!object[shape].is(Kind::List))
                continue;
            printer_.open(shape, object, shape);
            printer_.attribute("points", format_points(object[shape].as_list()));
            printer_.close();
        }
    }

    void image(const Node& owner) {
        const auto is_set = [&](const ImageAttribute& known) { return !owner[known.key].is_null(); };
        if (std::ranges::none_of(image_attributes, is_set) && owner[kept::xml_extras]["image"].is_null())
            return;
        constexpr std::string_view lead = "data:image/";
        constexpr std::string_view middle = ";base64,";
        const std::string_view source = owner["image"].as_string();
        const std::size_t format_end = source.starts_with(lead) ? source.find(middle) : std::string_view::npos;
        const std::string_view format =
            format_end == std::string_view::npos ? "?" : source.substr(lead.size(), format_end - lead.size());
        const bool embedded = format.empty() || is_plain_name(format);
        printer_.open("image", owner, "image");
        if (embedded && !format.empty())
            printer_.attribute("format", format);
        for (const ImageAttribute& known : image_attributes) {
            std::string text = attribute_text(owner[known.key]);
            if (known.name == "trans" && text.starts_with('#') && parse_color(text))
                text.erase(0, 1);
            if (is_set(known) && !(embedded && known.name == "source"))
                printer_.attribute(known.name, text);
        }
        if (embedded) {
            printer_.open("data", owner, "data");
            printer_.attribute("encoding", "base64");
            printer_.encoded(source.substr(format_end + middle.size()));
            printer_.close();
        }
        printer_.close();
    }

    void layer_data(const Node& layer, const TileGrid& cells) {
        const bool as_elements = layer.has(kept::cell_elements) && layer["encoding"].is_null();
        printer_.open("data", layer, "data");
        if (!as_elements)
            printer_.attribute("encoding", is_base64(layer) ? "base64" : "csv");
        if (!layer["compression"].is_null() && (is_base64(layer) || layer["compression"] == Value("")))
            printer_.attribute("compression", layer["compression"].as_string());
        if (layer.has("data")) {
            piece(layer["data"], cells, as_elements);
        } else {
            for (const Value& chunk : reported({}, layer["chunks"].as_list())) {
                printer_.open("chunk", chunk.as_node(), "");
                attributes(chunk.as_node(), NodeKind::Chunk);
                piece(chunk["data"], cells, as_elements);
                printer_.close();
            }
        }
        printer_.close();
    }

    void piece(const Value& data, const TileGrid& cells, bool as_elements) {
        if (data.is(Kind::String)) {
            printer_.encoded(data.as_string());
        } else if (!as_elements) {
            printer_.csv(cells, data.as_grid().bounds());
        } else {
            const Node no_extras;
            const IRect& area = data.as_grid().bounds();
            Progress progress({}, area.height);
            for_each_cell(area, [&](IVec2 cell) {
                progress.reach(cell.y - area.y);
                printer_.open("tile", no_extras, "");
                if (const Gid gid = cells.at(cell); gid != 0)
                    printer_.attribute("gid", std::to_string(gid));
                printer_.close();
            });
        }
    }

    /// Also an item of a list, or a member of a class, whose `value` is not in `declared`.
    void property(const Node& declared, const Value& value, std::string_view tag) {
        printer_.open(tag, declared, "");
        const std::string_view type = type_to_state(declared["type"].as_string(), value);
        if (is_scalar(declared["name"]))
            printer_.attribute("name", attribute_text(declared["name"]));
        if (type != "string")
            printer_.attribute("type", type);
        attributes(declared, NodeKind::Property);
        if (is_class(value))
            class_members(declared, value.as_node());
        else if (value.is(Kind::List))
            items(value.as_list());
        else
            scalar(parse_property_value(value.is_null() ? "" : property_text(value), type));
        printer_.close();
    }

    void scalar(const Value& value) {
        if (value.is(Kind::Node) || value.is(Kind::List))
            return;
        const std::string text = property_text(value);
        // Tiled skips an element's text if it is all white space.
        if (text.find('\n') != std::string::npos && !trimmed(text).empty())
            printer_.text(text);
        else
            printer_.attribute("value", text);
    }

    void items(const List& list) {
        for (const Value& item : list) {
            if (item.as_node().has("value"))
                property(item.as_node(), item["value"], "item");
            else
                property({}, item, "item");
        }
    }

    void class_members(const Node& owner, const Node& values) {
        if (values.members.empty() && !owner.has(kept::class_members))
            return;
        const List& declarations = owner[kept::class_members].as_list();
        printer_.open("properties", owner, "properties");
        for (const auto& [name, value] : values.members) {
            const Value* const found = find_named(declarations, name);
            Node declared = found ? found->as_node() : Node{{"name", name}};
            if (!fits_declaration(value, declared["type"].as_string()))
                declared.erase("type");
            property(declared, value, "property");
        }
        printer_.close();
    }

    const File& file_;
    Output& out_;
    XmlPrinter printer_;
    bool was_xml_;
};

} // namespace

void write_xml(const File& file, Output& out) {
    XmlWriter(file, out).write();
}

} // namespace bramble
