#include "engine/check/solver/cutoff.hpp"

#include "engine/check/solver/explain.hpp"

#include <fmt/format.h>

namespace bramble::checker {
namespace {

constexpr int most_names = 3;

/// `a, b, c and 4 more`, each once.
std::string list_of(const std::vector<std::string>& names) {
    std::vector<std::string> shown;
    for (const std::string& name : names)
        if (count_of(shown) < most_names && !has(shown, name))
            shown.push_back(name);
    const std::size_t more = std::set(names.begin(), names.end()).size() - shown.size();
    return fmt::format("{}{}", fmt::join(shown, ", "), more == 0 ? "" : fmt::format(" and {} more", more));
}

std::string describe_budget(const Model& model) {
    std::vector<std::pair<int, int>> tried(model.times_tried.begin(), model.times_tried.end());
    std::ranges::stable_sort(tried, std::greater(), &std::pair<int, int>::second);
    std::vector<std::string> names;
    for (const auto& [move, times] : tried)
        if (const int entity = entity_of(model, {move, {.eventful = true}}); entity != none)
            names.push_back(name_of_entity(model.plot, entity));
    if (names.empty())
        return fmt::format(
            "the search used up its budget on the {} objects of the game's {} map{} (--budget raises it)",
            model.plot.entities.size(), model.plot.game_maps.size(), model.plot.game_maps.size() == 1 ? "" : "s");
    return fmt::format("the search used up its budget (--budget raises it) on the orders in which a player can use {}",
                       list_of(names));
}

std::string describe_counter(const Plot& plot, const Variable& counter) {
    std::vector<std::string> raising;
    std::vector<std::string> lowering;
    for (const int writer : counter.writers)
        if (const Effect& effect = plot.effects[writer]; effect.kind == Effect::Add)
            (effect.amount > 0 ? raising : lowering).push_back(name_of_source(plot, writer));
    std::string text = fmt::format("the {} \"{}\" can be counted further than the search follows",
                                   counter.kind == Variable::Item ? "item" : "flag", counter.name);
    if (!raising.empty())
        text += "; it is raised by " + list_of(raising);
    if (!lowering.empty())
        text += "; it is lowered by " + list_of(lowering);
    return text;
}

} // namespace

std::string describe(const Model& model, const Cutoff& cutoff) {
    const Plot& plot = model.plot;
    switch (cutoff.kind) {
    case Cutoff::Counter:
        return describe_counter(plot, plot.variables[cutoff.variable]);
    case Cutoff::Loop:
        return fmt::format("the script that runs when you {} loops or branches further than the search follows",
                           describe_move(model, cutoff.move));
    case Cutoff::Landing:
        return fmt::format("the hero is put down on an NPC when you {}, and may step off on any side",
                           describe_move(model, cutoff.move));
    case Cutoff::Undeclared:
        return fmt::format("a step that runs when you {} does more than it tells the checker",
                           describe_move(model, cutoff.move));
    case Cutoff::Unplayable:
        return fmt::format("the checker failed to {} in the real game", describe_move(model, cutoff.move));
    case Cutoff::Npc: {
        const auto npc = std::ranges::find(plot.entities, cutoff.variable, &PlotEntity::post);
        return fmt::format("a move step may leave {} standing in the hero's way",
                           name_of_entity(plot, static_cast<int>(npc - plot.entities.begin())));
    }
    default:
        return describe_budget(model);
    }
}

} // namespace bramble::checker
