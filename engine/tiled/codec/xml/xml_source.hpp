#pragma once

#include "engine/core/progress.hpp"
#include "engine/data/value.hpp"

#include <pugixml.hpp>

namespace bramble {

/// A parsed XML file, and the ways to go through it that lose nothing. Everything throws Error with a line.
class XmlSource {
public:
    /// Both say whether they took what they were offered. What they leave is kept for saving.
    using TakeAttribute = FunctionRef<bool(std::string_view name, std::string_view value)>;
    using TakeElement = FunctionRef<bool(pugi::xml_node, std::string_view tag)>;

    explicit XmlSource(std::string_view text);

    pugi::xml_node root() const { return document_.document_element(); }
    /// The comments, document type and instructions `before` and `after` the root.
    Node surroundings() const;

    // `slot` names the element among those that make up `owner`: "" is its own.
    void attributes(pugi::xml_node element, Node& owner, std::string_view slot, TakeAttribute take) const;
    /// Frees each child once it has been offered, so that the file is never whole in memory in both forms.
    void children(pugi::xml_node element, Node& owner, std::string_view slot, TakeElement take);
    /// For an element whose text is its content. Gives that text, which lasts until the next call.
    std::string_view content(pugi::xml_node element, Node& owner, std::string_view slot, TakeElement take);

    /// In bytes of the file.
    Progress& progress() { return progress_; }

    /// `text` if it is UTF-8.
    std::string_view checked(pugi::xml_node element, std::string_view text) const;
    [[noreturn]] void refuse(pugi::xml_node element, std::string cause) const;

private:
    /// `taken` counts the elements that were.
    void offer(pugi::xml_node node, Node& owner, std::string_view slot, TakeElement take, int& taken);
    std::string verbatim(pugi::xml_node node) const;
    std::string line_at(std::ptrdiff_t offset) const;

    std::string_view text_;
    Progress progress_;
    pugi::xml_document document_;
    bool is_wide_ = false;
    std::string joined_;
};

} // namespace bramble
