#include "editor/project/uses/spelling.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/story/condition.hpp"

namespace bramble::editor {
namespace {

/// Nothing if the term is to go.
std::optional<std::string> respell_term(std::string_view text, Respell respell) {
    Condition parsed;
    try {
        parsed = parse_condition(text);
    } catch (const Error&) {
        return std::string(text);
    }
    for (const Term& term : parsed.terms) {
        const std::optional<std::string> name = respell(term.item ? FieldKind::Item : FieldKind::Flag, term.name);
        if (name && name->empty())
            return std::nullopt;
        // A name holds no colon, so the search starts after "item:" or "flag:".
        if (name)
            return std::string(text).replace(text.find(term.name, text.find(':') + 1), term.name.size(), *name);
    }
    return std::string(text);
}

} // namespace

std::string respell_condition(std::string_view condition, Respell respell) {
    std::string result;
    bool dropped = false;
    for (const std::string_view part : split(condition, ',')) {
        const std::optional<std::string> term = respell_term(part, respell);
        dropped = dropped || !term;
        if (term)
            result += "," + *term;
    }
    result.erase(0, 1);
    return dropped ? std::string(trimmed(result)) : result;
}

std::string respell_text(std::string_view text, Respell respell) {
    constexpr std::size_t lead = std::string_view("{flag:").size();
    std::string result;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find('{', 1));
        text.remove_prefix(part.size());
        const bool is_flag = part.starts_with("{flag:");
        const std::size_t end = is_flag || part.starts_with("{item:") ? part.find_first_of("}\n") : part.size();
        const std::string_view old =
            end < part.size() && part[end] == '}' ? trimmed(part.substr(lead, end - lead)) : "";
        const auto name = old.empty() ? std::nullopt : respell(is_flag ? FieldKind::Flag : FieldKind::Item, old);
        if (!name)
            result += part;
        else if (name->empty())
            result += part.substr(end + 1);
        else
            result.append(part.substr(0, lead)).append(*name).append(part.substr(end));
    }
    return result;
}

} // namespace bramble::editor
