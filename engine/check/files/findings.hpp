#pragma once

#include "engine/check/finding.hpp"
#include "engine/check/plot/plot.hpp"

namespace bramble::checker {

/// Collects findings, each once.
class Findings {
public:
    /// Gives it the severity of its kind, unless it is `only_a_warning`.
    void add(Finding finding, bool only_a_warning = false);

    /// Errors first; otherwise by file, in the order that they were found.
    std::vector<Finding> sorted() const;
    bool has(const Path& file, const std::string& place) const;

private:
    std::vector<Finding> findings_;
    std::set<std::tuple<Path, std::string, std::string>> seen_;
};

Finding finding_from(FindingKind kind, const Error& error);
Finding finding_at(FindingKind kind, const Map& map, const MapObject& object, std::string message);
Finding finding_at(FindingKind kind, const Plot& plot, int entity, std::string message);
/// At the step or, if it stands for what an object does, at that.
Finding finding_at(FindingKind kind, const Plot& plot, int hook, const Script& script, const Step& step,
                   std::string message);

} // namespace bramble::checker
