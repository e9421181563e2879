#pragma once

#include "engine/data/value.hpp"
#include "engine/tiled/codec/output.hpp"

namespace bramble {

/// Prints elements as Tiled lays them out, and puts back what XmlSource kept, where it stood.
class XmlPrinter {
public:
    explicit XmlPrinter(Output& out) : out_(out) {}

    /// `slot` names the element among those that make up `owner`: "" is its own. All three outlive the element.
    void open(std::string_view tag, const Node& owner, std::string_view slot);
    /// Throws Error for text that XML cannot hold.
    void attribute(std::string_view name, std::string_view value);
    void close();

    // Each of these is the whole content of the open element.
    void text(std::string_view content);
    void encoded(std::string_view content);
    void csv(const TileGrid& cells, const IRect& area);

private:
    enum class Content { None, Lines, Flush, Inline };

    struct Open {
        std::string_view tag;
        const Node* extras;
        Content content = Content::None;
        int elements = 0;
        std::size_t extras_printed = 0;
    };

    void end_start_tag(std::string_view ending);
    void begin_content(Content content);
    void print_extras(bool all);
    int depth() const { return static_cast<int>(open_.size()); }

    Output& out_;
    std::vector<Open> open_;
    /// Kept attributes of the last start tag that have since been given a value of their own.
    std::vector<std::string> replaced_;
};

/// XML 1.0 has no way to write most control characters.
bool is_xml_text(std::string_view text);

} // namespace bramble
