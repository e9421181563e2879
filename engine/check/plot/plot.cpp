#include "engine/check/plot/plot.hpp"

#include <algorithm>

namespace bramble::checker {

int clamped_to_int(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, Range{}.least, Range{}.most));
}

int Variable::value_in(const Story& story) const {
    if (kind == Done)
        return story.done.contains(name) ? 1 : 0;
    return (kind == Item ? story.items : story.flags).get(name);
}

void Variable::put(Story& story, int value) const {
    if (kind != Done)
        (kind == Item ? story.items : story.flags).set(name, value);
    else if (value != 0)
        story.done.insert(name);
}

bool TermTest::may_hold(Range range) const {
    return term.accepts(range.least) || term.accepts(range.most) ||
           term.accepts(std::clamp(term.value, range.least, range.most));
}

bool TermTest::may_fail(Range range) const {
    return !term.accepts(range.least) || !term.accepts(range.most) ||
           !term.accepts(std::clamp(term.value, range.least, range.most));
}

int Plot::map_of(const Path& file) const {
    const auto found = map_by_file.find(file);
    return found == map_by_file.end() ? none : found->second;
}

std::vector<int> Plot::entities_named(int map, std::string_view name) const {
    std::vector<int> named;
    for (auto [entry, last] = game_maps[map]->landmarks.equal_range(name); entry != last; ++entry)
        if (entry->second.entity != FixedBox::no_entity)
            named.push_back(first_entity[map] + entry->second.entity);
    return named;
}

bool Plot::comes_with(int other, int effect) const {
    return effects[other].hook == effects[effect].hook && guards[effects[other].guard].effects.contains(effect);
}

bool Plot::excludes(int guard, int effect) const {
    for (; guard != none; guard = guards[guard].outer)
        if (forks[guards[guard].fork].effects.contains(effect))
            return !guards[guard].effects.contains(effect);
    return false;
}

std::span<const int> Plot::writers_in(int variable, Span span) const {
    const std::vector<int>& all = variables[variable].writers;
    return {std::ranges::lower_bound(all, span.first), std::ranges::lower_bound(all, span.end)};
}

int settled(const Variable& variable, int value) {
    if (variable.is_exact)
        return value;
    if (variable.rises && variable.followed.most < plenty / 2 && (value > variable.telling.most || value > plenty / 2))
        return plenty;
    return variable.falls && value < variable.telling.least ? variable.telling.least - 1 : value;
}

Range future_of(const Variable& variable, int value) {
    const bool endless = value == plenty && variable.followed.most < plenty / 2;
    if (endless && variable.set_to.least > variable.set_to.most)
        return {plenty, plenty};
    return {variable.falls ? std::min(value, variable.floor) : std::min(value, variable.set_to.least),
            variable.rises ? Range{}.most : std::max(value, variable.set_to.most)};
}

} // namespace bramble::checker
