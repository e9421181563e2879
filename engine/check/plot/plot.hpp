#pragma once

#include "engine/check/lists.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/story.hpp"

#include <limits>

namespace bramble::checker {

// What a game's scripts could do, read off them without running them. The solver learns from this which parts of a
// story matter and which commute; what a script does in a given story it learns by running it.

/// Both ends are inside it.
struct Range {
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();

    bool operator==(const Range&) const = default;
};

/// More than any count, and still safe to add up.
inline constexpr std::int64_t endless = std::int64_t{1} << 40;

int clamped_to_int(std::int64_t number);

/// The indices from `first` up to `end`.
struct Span {
    int first = 0;
    int end = 0;

    bool contains(int index) const { return index >= first && index < end; }
};

/// A number that the story remembers.
struct Variable {
    /// `Done` is 1 once an entity is taken or opened. `Post` is where steps have walked a still NPC.
    enum Kind { Flag, Item, Done, Post };

    Kind kind = Flag;
    std::string name;
    /// Effects, in rising order.
    std::vector<int> writers;
    /// Guards.
    std::vector<int> readers;

    /// A step computes it, or computes another from it, so no two of its values are alike to the search.
    bool is_exact = false;
    bool rises = false;
    bool falls = false;
    /// What `set` steps can bring it down and up to.
    Range set_to{Range{}.most, Range{}.least};
    /// It is never below this.
    int floor = 0;
    /// Once it is outside this, no condition will ever tell one value from another.
    Range telling;
    /// The search gives up on a play that counts beyond this.
    Range followed;
    /// For one that both rises and falls without limit: what all the steps that lower it take between them, and a count
    /// from which no test can tell it from a higher one even then.
    int most_spent = 0;
    int cap = Range{}.most;

    int value_in(const Story& story) const;
    void put(Story& story, int value) const;
};

struct TermTest {
    int variable = none;
    Term term;

    bool may_hold(Range range) const;
    bool may_fail(Range range) const;
};

/// A step with branches, or an entity's being there.
struct Fork {
    const Step* step = nullptr;
    Span effects;
    /// The one that the step is in.
    const Script* script = nullptr;
    std::vector<int> guards;
    bool is_choice = false;
    /// One option is always offered.
    bool has_plain_option = false;
    /// One option is always offered, and does nothing.
    bool may_decline = false;
};

/// What must be so for one branch of a fork to run.
struct Guard {
    int hook = none;
    int outer = none;
    int fork = none;
    std::vector<TermTest> tests;
    /// It runs unless all the tests hold.
    bool negated = false;
    Span effects;
    int call_depth = 0;

    /// `range_of` gives the values that a variable may have.
    template <class RangeOf>
    bool may_pass(const RangeOf& range_of) const {
        for (const TermTest& test : tests)
            if (negated ? test.may_fail(range_of(test.variable)) : !test.may_hold(range_of(test.variable)))
                return negated;
        return !negated;
    }
};

struct Effect {
    /// `Lead` walks the hero somewhere. `Loop` calls a script that is running already. `Meet` is no step: it stands
    /// for coming to an entity that the author will want to hear of if nobody can.
    enum Kind { Set, Add, Warp, Lead, Loop, End, Meet };

    Kind kind = Set;
    int variable = none;
    int amount = 0;
    /// For a warp: where it leads.
    int map = none;
    const Step* step = nullptr;
    const Script* script = nullptr;
    int hook = none;
    int guard = none;
    int call_depth = 0;
    /// For a loop: the call depth of the script that it goes back to.
    int loop_depth = 0;
    /// No play runs it twice.
    bool once = false;
    /// It may take away more than there is.
    bool overdraws = false;
    /// Its `amount` is only a bound.
    bool is_computed = false;

    bool writes() const { return kind == Set || kind == Add; }
};

/// All that one entity's script can do, with the scripts that it calls and the maps' that it warps to.
struct Hook {
    enum Cause { Confirm, Enter, Arrival, Meeting };

    Cause cause = Confirm;
    int map = none;
    int entity = none;
    ScriptRef script;
    Span effects;
    /// Those that it tests or changes.
    std::vector<int> variables;
    bool loops = false;
    /// It has a loop that the player may have no way to leave.
    bool may_trap = false;
};

/// An entity of any map.
struct PlotEntity {
    /// The value of `post` for an NPC whose place cannot be foreseen.
    static constexpr int adrift = -1;

    int map = none;
    const Entity* entity = nullptr;
    std::vector<TermTest> when;
    // Variables.
    int done = none;
    int post = none;
    /// Where an NPC may stand, its own place first.
    std::vector<IVec2> posts;
    // Hooks.
    int confirm = none;
    int enter = none;
    int meeting = none;

    bool roams() const { return entity->actor.ground != ActorPlan::Still; }
    bool stops_blocking_when_done() const { return done != none && entity->type->when_done != WhenDone::Stays; }
};

/// A step that names an object or a spawn, and the maps that the name may be looked for in.
struct NameUse {
    const Step* step = nullptr;
    const Script* script = nullptr;
    int hook = none;
    std::vector<int> maps;
    /// No `if` or `choose` stands before it.
    bool certain = false;
};

struct Plot {
    std::vector<GameMapRef> game_maps;
    std::map<Path, int> map_by_file;
    // One for each game map.
    std::vector<int> first_entity;
    std::vector<int> arrivals;
    /// The `Post` variables of its NPCs.
    std::vector<std::vector<int>> posts;

    std::vector<PlotEntity> entities;
    std::vector<Variable> variables;
    std::vector<Hook> hooks;
    std::vector<Fork> forks;
    std::vector<Guard> guards;
    std::vector<Effect> effects;
    std::vector<NameUse> name_uses;
    /// Those that hooks call, whether or not they could be loaded.
    std::vector<Path> script_files;
    /// False if the scripts call each other in too many ways to follow.
    bool whole = true;
    /// If so, the hook at which it became too much.
    int too_deep = none;
    /// The first step that play may run and that no declaration accounts for.
    std::optional<Error> opaque;

    /// `none` if it is not among the game maps.
    int map_of(const Path& file) const;
    const MapObject& object_of(const PlotEntity& entity) const {
        return game_maps[entity.map]->object_of(*entity.entity);
    }
    /// The entities of a map that are named so.
    std::vector<int> entities_named(int map, std::string_view name) const;

    /// Whether `guard` and all round it may pass.
    template <class RangeOf>
    bool may_reach(int guard, const RangeOf& range_of) const {
        for (; guard != none; guard = guards[guard].outer)
            if (!guards[guard].may_pass(range_of))
                return false;
        return true;
    }
    /// Whether the effect `other` runs whenever `effect` does.
    bool comes_with(int other, int effect) const;
    /// Whether `effect` lies in another branch than `guard` does of some fork.
    bool excludes(int guard, int effect) const;
    /// Whether one run of its hook may run an effect more than once.
    bool may_repeat(int effect) const;
    /// The effects among `span` that change a variable.
    std::span<const int> writers_in(int variable, Span span) const;
};

Plot read_plot(GameContent& content, std::vector<GameMapRef> game_maps);

/// Works out `Effect::once`, `Effect::overdraws` and how each variable can change.
void derive_bounds(Plot& plot);

/// Works out `Hook::may_trap`.
void find_endless_loops(Plot& plot);

/// Stands for a count so high that it will never run out.
inline constexpr int plenty = 1 << 29;

/// The one value that stands for all those that no play can tell from `value`.
int settled(const Variable& variable, int value);

/// What a variable that is `value` now may ever be.
Range future_of(const Variable& variable, int value);

} // namespace bramble::checker
