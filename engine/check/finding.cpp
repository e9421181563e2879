#include "engine/check/finding.hpp"

#include <array>

namespace bramble {

std::string_view name_of(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

std::string_view name_of(FindingKind kind) {
    constexpr std::array<std::string_view, 18> names{
        "missing-file", "name-case",      "bad-file",     "bad-value",      "misspelt",      "dead-warp",
        "unknown-item", "unknown-object", "ambiguous",    "flag-never-set", "missing-glyph", "spawn-in-wall",
        "outside-map",  "unreachable",    "script-error", "not-finishable", "soft-lock",     "tileset-width"};
    static_assert(names.size() == static_cast<std::size_t>(FindingKind::TilesetWidth) + 1);
    return names[static_cast<std::size_t>(kind)];
}

bool is_about_files(FindingKind kind) {
    return kind == FindingKind::MissingFile || kind == FindingKind::NameCase || kind == FindingKind::BadFile;
}

} // namespace bramble
