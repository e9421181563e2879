#include "engine/core/progress.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/codec/cells.hpp"
#include "engine/tiled/codec/json/json.hpp"
#include "engine/tiled/codec/kept_keys.hpp"
#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/codec/tile_sizes.hpp"
#include "engine/tiled/schema.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

using Kind = Value::Kind;

void append_escaped(std::string& out, std::string_view text) {
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            out += {'\\', letter};
        else if (static_cast<unsigned char>(letter) >= ' ')
            out += letter;
        else if (const std::size_t known = std::string_view("\n\r\t").find(letter); known != std::string_view::npos)
            out += {'\\', "nrt"[known]};
        else
            out += fmt::format("\\u{:04x}", static_cast<int>(letter));
    }
}

void append_string(std::string& out, std::string_view text) {
    out += '"';
    // A file's name may hold any bytes, and one stray byte would make the whole file unreadable.
    if (is_utf8(text))
        append_escaped(out, text);
    else
        append_escaped(out, encode_utf8(decode_utf8(text)));
    out += '"';
}

bool is_container(const Value& value) {
    return value.is(Kind::List) || (value.is(Kind::Node) && !value.as_node().has(kept::digits));
}

/// How a value is put on one line.
struct LineStyle {
    /// Between a brace and what it holds.
    std::string_view padding;
    /// Gives up once `out` is longer than this, and at a list of several nodes, which reads better one a line.
    std::size_t most = std::string::npos;
};

bool append_on_line(std::string& out, const Value& value, const LineStyle& style);

bool append_node_on_line(std::string& out, const Node& node, const LineStyle& style) {
    out += '{';
    bool first = true;
    for (const auto& [key, member] : node.members) {
        if (is_kept_key(key))
            continue;
        out += std::exchange(first, false) ? style.padding : ", ";
        append_string(out, key);
        out += ": ";
        if (!append_on_line(out, member, style))
            return false;
    }
    out += first ? "" : style.padding;
    out += '}';
    return true;
}

bool append_list_on_line(std::string& out, const List& list, const LineStyle& style) {
    if (style.most != std::string::npos && list.size() > 1 && list.front().is(Kind::Node))
        return false;
    out += '[';
    for (const Value& item : list) {
        out += &item == list.data() ? "" : ", ";
        if (!append_on_line(out, item, style))
            return false;
    }
    out += ']';
    return true;
}

bool append_on_line(std::string& out, const Value& value, const LineStyle& style) {
    if (out.size() > style.most)
        return false;
    if (is_container(value))
        return (value.is(Kind::List) ? append_list_on_line(out, value.as_list(), style)
                                     : append_node_on_line(out, value.as_node(), style)) &&
               out.size() <= style.most;
    if (value.is(Kind::String))
        append_string(out, value.as_string());
    else if (value.is_number())
        append_number(out, value);
    else if (value.is(Kind::Bool))
        out += value.as_bool() ? "true" : "false";
    else
        out += value.is(Kind::Node) ? std::string_view(value[kept::digits].as_string()) : "null";
    return out.size() <= style.most;
}

class Writer {
public:
    Writer(const File& file, Output& out) : file_(file), out_(out), step_(file.kind == FileKind::Data ? 2 : 1) {}

    void write() {
        if (file_.kind == FileKind::Map)
            node(file_.root, 0, true, {{"orientation", "orthogonal"}});
        else
            node(file_.root, 0, false, {});
    }

private:
    static constexpr std::size_t line_width = 120;

    /// `needed` holds members to add where the node lacks them.
    void node(const Node& written, int indent, bool holds_layers, const Node& needed) {
        out_.text += '{';
        bool first = true;
        const auto member = [&](const std::string& key, const Value& held) {
            out_.text += std::exchange(first, false) ? "" : ",";
            out_.new_line(indent + step_);
            append_string(out_.text, key);
            out_.text += ": ";
            if (holds_layers && key == "layers" && !held.as_list().empty())
                list(held.as_list(), indent + step_, true);
            else
                value(held, indent + step_, key.size() + 4);
        };
        for (const auto& [key, held] : written.members)
            if (!is_kept_key(key))
                member(key, held.is_null() ? needed[key] : held);
        for (const auto& [key, held] : needed.members)
            if (!written.has(key))
                member(key, held);
        if (!first)
            out_.new_line(indent);
        out_.text += '}';
    }

    void list(const List& items, int indent, bool of_layers) {
        out_.text += '[';
        for (const Value& item : reported({}, items)) {
            out_.text += &item == items.data() ? "" : ",";
            out_.new_line(indent + step_);
            if (of_layers)
                layer(item.as_node(), indent + step_);
            else
                value(item, indent + step_, 0);
        }
        if (!items.empty())
            out_.new_line(indent);
        out_.text += ']';
    }

    void layer(const Node& written, int indent) {
        const Node needed{{"opacity", 1}, {"visible", true}};
        const NodeKind kind = layer_kind(written);
        if (kind == NodeKind::TileLayer) {
            cells_ = &written["data"].as_grid();
            node(packed_layer(written, file_.root, Syntax::Json), indent, false, needed);
            cells_ = nullptr;
        } else if (kind == NodeKind::ObjectLayer && file_.root.has(kept::xml_document)) {
            const std::optional<Node> sized = with_tile_sizes(written, file_.root);
            node(sized ? *sized : written, indent, false, needed);
        } else {
            node(written, indent, kind == NodeKind::Group, needed);
        }
    }

    /// `lead` is how much of the line the key has taken.
    void value(const Value& written, int indent, std::size_t lead) {
        if (written.is(Kind::Grid)) {
            out_.text += '[';
            out_.cell_rows(cells_ ? *cells_ : written.as_grid(), written.as_grid().bounds(), ", ", indent + step_);
            out_.new_line(indent);
            out_.text += ']';
        } else if (!is_container(written)) {
            append_on_line(out_.text, written, {});
        } else if (!fits_on_line(written, indent + lead)) {
            if (written.is(Kind::List))
                list(written.as_list(), indent, false);
            else
                node(written.as_node(), indent, false, {});
        }
    }

    /// Writes it if it does.
    bool fits_on_line(const Value& written, std::size_t column) {
        const bool holds_chunk = cells_ && (written.as_node().has("data") ||
                                            (!written.as_list().empty() && written.as_list()[0].as_node().has("data")));
        const std::size_t start = out_.text.size();
        const std::size_t room = line_width - std::min(column + 1, line_width);
        if (!holds_chunk && append_on_line(out_.text, written, {" ", start + room}))
            return true;
        out_.text.resize(start);
        return false;
    }

    const File& file_;
    Output& out_;
    int step_;
    /// Those of the tile layer that is being written.
    const TileGrid* cells_ = nullptr;
};

} // namespace

void write_json(const File& file, Output& out) {
    Writer(file, out).write();
}

std::string format_json(const Value& value) {
    std::string text;
    append_on_line(text, value, {});
    return text;
}

} // namespace bramble
