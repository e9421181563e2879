#include "engine/tiled/codec/xml/xml_source.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/codec/kept_keys.hpp"
#include "engine/tiled/codec/scalars.hpp"
#include "engine/tiled/codec/text_faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

constexpr int max_attributes = 1000;

struct StringWriter : pugi::xml_writer {
    std::string text;

    void write(const void* data, std::size_t size) override { text.append(static_cast<const char*>(data), size); }
};

Value& member_or_new(Node& node, std::string_view key, Value fresh) {
    Value* const found = node.find(key);
    return found ? *found : node.set(key, std::move(fresh));
}

Node& extras_in(Node& owner, std::string_view slot) {
    return *member_or_new(*member_or_new(owner, kept::xml_extras, Node{}).node(), slot, Node{}).node();
}

bool is_text(pugi::xml_node node) {
    const pugi::xml_node_type type = node.type();
    return type == pugi::node_pcdata || type == pugi::node_cdata;
}

/// Leaf by leaf, since pugixml would recurse, and unknown elements may nest deeper than the stack.
void remove_tree(pugi::xml_node top) {
    for (pugi::xml_node node = top;;) {
        while (const pugi::xml_node child = node.first_child())
            node = child;
        const bool is_last = node == top;
        pugi::xml_node parent = node.parent();
        parent.remove_child(node);
        if (is_last)
            return;
        node = parent;
    }
}

std::string_view plain_words(pugi::xml_parse_status status) {
    switch (status) {
    case pugi::status_out_of_memory:
        throw std::bad_alloc();
    case pugi::status_end_element_mismatch:
        return "this closing tag does not match the element that is open";
    case pugi::status_bad_attribute:
        return R"(an attribute must read name="value", with straight quotes)";
    case pugi::status_bad_start_element:
    case pugi::status_bad_end_element:
    case pugi::status_unrecognized_tag:
        return "this tag is not well formed; write &lt; for < and &quot; for a quote in a value";
    default:
        return "this is not well-formed XML";
    }
}

} // namespace

XmlSource::XmlSource(std::string_view text) : text_(text), progress_({}, text.size()) {
    constexpr unsigned options =
        pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_comments | pugi::parse_pi | pugi::parse_doctype;
    pugi::xml_parse_result result;
    report_during(text.size(), [&] { result = document_.load_buffer(text.data(), text.size(), options); });
    is_wide_ = result.encoding != pugi::encoding_utf8 && result.encoding != pugi::encoding_latin1;
    if (result) {
        for (pugi::xml_node node = root().next_sibling(); node; node = node.next_sibling())
            if (node.type() == pugi::node_element)
                refuse(node, fmt::format("more follows the </{}> that closes the file", checked(node, root().name())));
        return;
    }
    if (trimmed(text).starts_with('{'))
        throw Error("holds JSON, not XML; Tiled's JSON files end in .tmj, .tsj, .tj or .json");
    const bool has_no_element = result.status == pugi::status_no_document_element;
    // Whatever is cut short, the parser stops in it, and nothing is closed after that.
    const bool is_cut_short = !has_no_element && !is_wide_ && text.find('>', result.offset + 1) == text.npos &&
                              !trimmed(text).ends_with(fmt::format("</{}>", root().name()));
    refuse_common_faults(text, is_cut_short ? text.size() : 0);
    if (has_no_element)
        throw Error("is not XML");
    throw Error({}, line_at(result.offset), std::string(plain_words(result.status)));
}

Node XmlSource::surroundings() const {
    List sides[2];
    bool after = false;
    for (const pugi::xml_node node : document_.children()) {
        if (node == root())
            after = true;
        else if (!is_text(node))
            sides[after].emplace_back(verbatim(node));
    }
    return {{"before", std::move(sides[0])}, {"after", std::move(sides[1])}};
}

void XmlSource::attributes(pugi::xml_node element, Node& owner, std::string_view slot, TakeAttribute take) const {
    int count = 0;
    // A bit for the length and last letter of each so far, which spares nearly every name the search for a twin.
    std::uint64_t endings = 0;
    for (pugi::xml_attribute attribute = element.first_attribute(); attribute; attribute = attribute.next_attribute()) {
        const std::string_view name = checked(element, attribute.name());
        const std::string_view value = checked(element, attribute.value());
        if (++count > max_attributes)
            refuse(element, fmt::format("an element has more than the {} attributes allowed", max_attributes));
        const std::uint64_t ending = std::uint64_t{1} << (name.back() + name.size()) % 64;
        if ((std::exchange(endings, endings | ending) & ending) != 0 &&
            element.attribute(attribute.name()) != attribute)
            refuse(element, fmt::format("the duplicate attribute {} would hide the one before it", name));
        if (!take(name, value))
            member_or_new(extras_in(owner, slot), "attributes", Node{}).node()->set(name, value);
    }
}

void XmlSource::children(pugi::xml_node element, Node& owner, std::string_view slot, TakeElement take) {
    int taken = 0;
    for (pugi::xml_node node; (node = element.first_child()); remove_tree(node))
        if (!is_text(node) || !trimmed(node.value()).empty())
            offer(node, owner, slot, take, taken);
}

std::string_view XmlSource::content(pugi::xml_node element, Node& owner, std::string_view slot, TakeElement take) {
    int taken = 0;
    for (pugi::xml_node node = element.first_child(); node; node = node.next_sibling())
        if (!is_text(node))
            offer(node, owner, slot, take, taken);
    if (const pugi::xml_node only = element.first_child(); is_text(only) && !only.next_sibling())
        return only.value();
    joined_.clear();
    for (pugi::xml_node node = element.first_child(); node; node = node.next_sibling())
        if (is_text(node))
            joined_ += node.value();
    return joined_;
}

void XmlSource::offer(pugi::xml_node node, Node& owner, std::string_view slot, TakeElement take, int& taken) {
    progress_.reach(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
    if (node.type() == pugi::node_element && take(node, node.name())) {
        ++taken;
        return;
    }
    const std::string xml = verbatim(node);
    member_or_new(extras_in(owner, slot), "children", List{})
        .list()
        ->emplace_back(Node{{"after", taken}, {"xml", trimmed(xml)}});
}

std::string XmlSource::verbatim(pugi::xml_node node) const {
    StringWriter writer;
    node.print(writer, "", pugi::format_raw, pugi::encoding_utf8);
    checked(node, writer.text);
    return std::move(writer.text);
}

std::string_view XmlSource::checked(pugi::xml_node element, std::string_view text) const {
    if (!is_utf8(text))
        refuse(element, "this text is not UTF-8; save the file with that encoding");
    return text;
}

void XmlSource::refuse(pugi::xml_node element, std::string cause) const {
    throw Error({}, line_at(element.offset_debug()), std::move(cause));
}

std::string XmlSource::line_at(std::ptrdiff_t offset) const {
    // The parser counts in the UTF-8 that it made of the file.
    return line_in_text(text_, std::max<std::ptrdiff_t>(offset, 0) * (is_wide_ ? 2 : 1));
}

} // namespace bramble
