#include "engine/tiled/codec/xml/xml_printer.hpp"

#include "engine/core/error.hpp"
#include "engine/tiled/codec/kept_keys.hpp"
#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

std::string_view escape_for(char letter, bool in_attribute) {
    switch (letter) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\r':
        return "&#13;";
    case '\n':
        return in_attribute ? "&#10;" : "";
    case '\t':
        return in_attribute ? "&#9;" : "";
    default:
        return "";
    }
}

void append_escaped(std::string& out, std::string_view text, bool in_attribute) {
    if (!is_xml_text(text))
        throw Error(fmt::format("XML cannot store a character in {}; remove it, or save as JSON",
                                format_json(text.substr(0, 200))));
    for (const char letter : text) {
        if (const std::string_view escape = escape_for(letter, in_attribute); escape.empty())
            out += letter;
        else
            out += escape;
    }
}

void append_attribute(std::string& out, std::string_view name, std::string_view value) {
    out.append(" ").append(name).append("=\"");
    append_escaped(out, value, true);
    out += '"';
}

} // namespace

bool is_xml_text(std::string_view text) {
    const auto is_allowed = [](unsigned char byte) {
        return byte >= ' ' || byte == '\n' || byte == '\r' || byte == '\t';
    };
    return std::ranges::all_of(text, is_allowed) && is_utf8(text);
}

void XmlPrinter::open(std::string_view tag, const Node& owner, std::string_view slot) {
    if (!open_.empty()) {
        begin_content(Content::Lines);
        print_extras(false);
        ++open_.back().elements;
    }
    out_.new_line(depth());
    out_.text.append("<").append(tag);
    open_.push_back({tag, &owner[kept::xml_extras][slot].as_node()});
}

void XmlPrinter::attribute(std::string_view name, std::string_view value) {
    append_attribute(out_.text, name, value);
    if ((*open_.back().extras)["attributes"].as_node().has(name))
        replaced_.emplace_back(name);
}

void XmlPrinter::text(std::string_view content) {
    begin_content(Content::Inline);
    append_escaped(out_.text, content, false);
}

void XmlPrinter::encoded(std::string_view content) {
    begin_content(Content::Lines);
    out_.new_line(depth());
    append_escaped(out_.text, without_spaces(content), false);
}

void XmlPrinter::csv(const TileGrid& cells, const IRect& area) {
    begin_content(Content::Flush);
    out_.cell_rows(cells, area, ",", 0);
}

void XmlPrinter::close() {
    if ((*open_.back().extras).has("children")) {
        begin_content(Content::Lines);
        print_extras(true);
    }
    const Open closed = open_.back();
    if (closed.content == Content::None)
        end_start_tag("/>");
    else if (closed.content != Content::Inline)
        out_.new_line(closed.content == Content::Flush ? 0 : depth() - 1);
    if (closed.content != Content::None)
        out_.text.append("</").append(closed.tag).append(">");
    open_.pop_back();
}

void XmlPrinter::end_start_tag(std::string_view ending) {
    for (const auto& [name, value] : (*open_.back().extras)["attributes"].as_node().members)
        if (std::ranges::count(replaced_, name) == 0)
            append_attribute(out_.text, name, value.as_string());
    replaced_.clear();
    out_.text += ending;
}

void XmlPrinter::begin_content(Content content) {
    if (open_.back().content != Content::None)
        return;
    end_start_tag(">");
    open_.back().content = content;
}

void XmlPrinter::print_extras(bool all) {
    Open& top = open_.back();
    const List& extras = (*top.extras)["children"].as_list();
    for (; top.extras_printed < extras.size(); ++top.extras_printed) {
        const Value& extra = extras[top.extras_printed];
        if (!all && extra["after"].as_int() > top.elements)
            return;
        if (top.content != Content::Inline)
            out_.new_line(depth());
        out_.text += extra["xml"].as_string();
    }
}

} // namespace bramble
