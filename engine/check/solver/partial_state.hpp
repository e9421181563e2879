#pragma once

#include "engine/check/solver/model.hpp"

namespace bramble::checker {

/// The story and the hero's area part of the way through a move. Its Story holds only the variables that have been
/// asked for, which keeps it cheap and tells what the move depends on.
class PartialState {
public:
    /// Notes in `results` what it reads.
    PartialState(Model& model, const Values& values, int first_area, Results& results)
        : area(first_area), model_(&model), values_(&values), results_(&results) {}

    void load(int variable);
    void load(const Hook& hook);
    /// How the story differs from the values, with counts settled.
    std::vector<Write> writes() const;

    EntityState state_of(int entity);
    bool answers(Placement placement) { return is_at_post(placement) && state_of(placement.entity).answers(); }
    /// Whether no blocker keeps the hero, or else the NPC `walker`, from going from one area to the next.
    bool lets_through(int from, int to, int walker = none);
    /// Those under the hero that are there.
    std::vector<int> sensors_underfoot();
    int map() const { return model_->graph.areas[area].map; }

    /// Puts the hero in an area, and sends home the NPCs of the maps that have gone out of play.
    void go_to(int there);
    /// The area in which the hero comes to a spawn; an empty name is the game's own start. Throws Error.
    int landing(int map, const std::string& spawn);
    /// The entity that a `move` step walks; `none` for the hero. Throws as the game does if there is no such NPC.
    int actor_named(const std::string& name, const ScriptRun& script);
    /// The areas in which a `move` step may leave the hero, the likeliest first.
    std::vector<int> lead_hero(const Landmark& target);
    void lead_npc(int entity, const Landmark* target, bool waits);
    /// Null for the hero.
    const Landmark* landmark_named(const std::string& name, const ScriptRun& script);

    Story story;
    int area = none;

private:
    int post_of(int entity);
    bool is_at_post(Placement placement);
    int nearest_area(int map, IVec2 point);
    std::vector<int> areas_walked_to(int from, int walker);

    Model* model_;
    const Values* values_;
    Results* results_;
    /// Sorted.
    std::vector<int> loaded_;
};

} // namespace bramble::checker
