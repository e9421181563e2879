#include "engine/check/files/findings.hpp"

#include "engine/story/objects/entity_reader.hpp"

namespace bramble::checker {

void Findings::add(Finding finding, bool only_a_warning) {
    using enum FindingKind;
    const FindingKind kind = finding.kind;
    const bool is_mild = kind == Unreachable || kind == FlagNeverSet || kind == Misspelt || kind == MissingGlyph;
    finding.severity = only_a_warning || is_mild ? Severity::Warning : Severity::Error;
    if (seen_.emplace(finding.file, finding.place, finding.message).second)
        findings_.push_back(std::move(finding));
}

std::vector<Finding> Findings::sorted() const {
    std::vector<Finding> all = findings_;
    std::ranges::stable_sort(all, [](const Finding& a, const Finding& b) {
        return std::tie(b.severity, a.file) < std::tie(a.severity, b.file);
    });
    return all;
}

bool Findings::has(const Path& file, const std::string& place) const {
    const auto next = seen_.lower_bound({file, place, ""});
    return next != seen_.end() && std::get<0>(*next) == file && std::get<1>(*next) == place;
}

Finding finding_from(FindingKind kind, const Error& error) {
    return {.kind = kind, .file = error.file(), .place = error.place(), .message = error.cause()};
}

Finding finding_at(FindingKind kind, const Map& map, const MapObject& object, std::string message) {
    return {Severity::Error, kind, map.file, place_of(object), std::move(message), object.node, object.id, object.name};
}

Finding finding_at(FindingKind kind, const Plot& plot, int entity, std::string message) {
    return finding_at(kind, *plot.game_maps[plot.entities[entity].map]->map, plot.object_of(plot.entities[entity]),
                      std::move(message));
}

Finding finding_at(FindingKind kind, const Plot& plot, int hook, const Script& script, const Step& step,
                   std::string message) {
    if (script.subject && !script.subject->key.empty())
        return finding_at(kind, plot, plot.hooks[hook].entity, std::move(message));
    return {Severity::Error, kind, script.file, step.place, std::move(message), step.node};
}

} // namespace bramble::checker
