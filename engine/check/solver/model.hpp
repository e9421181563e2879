#pragma once

#include "engine/check/ground/area_graph.hpp"
#include "engine/check/solver/cutoff.hpp"
#include "engine/sim/world.hpp"

namespace bramble::checker {

/// One for each of the plot's variables. Those outside the focus stay 0.
using Values = std::vector<int>;

/// A moment at which the player steers.
struct SearchState {
    Values values;
    int area = none;
};

struct Write {
    int variable = none;
    int value = 0;

    auto operator<=>(const Write&) const = default;
};

void make_changes(const std::vector<Write>& writes, Values& values);

/// The option picked at a `choose` step, counted among all of its options.
struct ChosenOption {
    const Step* step = nullptr;
    int option = 0;

    bool operator==(const ChosenOption&) const = default;
};

/// Something that the player can do in an area.
struct Move {
    enum Kind { Begin, Walk, Cross, Confirm };

    Kind kind = Walk;
    int from = none;
    /// The spawn to begin at or `none`, the area to go to, or the spot among those of `from`.
    int target = none;
};

/// How a move turns out, once the player steers again.
struct Outcome {
    int area = none;
    std::vector<Write> writes;
    std::vector<ChosenOption> answers;
    /// The maps that scripts took the hero to.
    std::vector<int> maps;
    /// It was more than a step to the next area of the map.
    bool eventful = false;
    bool ended = false;
    /// For a trap, after which the player never steers again: the choice that holds the hero.
    const Step* held_at = nullptr;

    /// The story is as it was.
    bool is_free() const { return writes.empty() && !ended; }
};

struct Results {
    std::vector<Outcome> outcomes;
    /// Every map that the hero may pass through, if only on the way round a loop.
    std::vector<int> maps;
    /// What they depend on.
    std::vector<Write> reads;
    /// Nothing kept the player from trying it.
    bool possible = false;
    /// Set if there may be other outcomes, so that nothing can be proved by the lack of one.
    std::optional<Cutoff> cut;
    /// Set if some answers lead to a choice that none lead out of. It is not among the outcomes, and has no writes.
    std::optional<Outcome> trap;
    /// A choice that was offered by a hook that may trap the hero in another story.
    const Step* risky_choice = nullptr;
};

/// All that the searches share. It must outlive them.
struct SearchContext {
    Rules rules;
    const Plot& plot;
    const AreaGraph& graph;
    Effort& effort;
    /// What scripts have stopped the game with.
    std::vector<Error> errors;

    void note(const Error& error);
};

/// A game as moves between states. It learns what a move does by running the game's own scripts.
class Model {
public:
    Model(SearchContext& shared, Query query);

    SearchState title() const { return {Values(plot.variables.size()), graph.title}; }
    Span moves_from(int area) const { return {first_moves_[area], first_moves_[area + 1]}; }

    /// Good until the same move is next asked about.
    const Results& results(int move, const Values& values);

    /// Leaves out a move that has failed in real play.
    void forbid(int move);

    const ConfirmSpot& spot_of(const Move& move) const { return graph.areas[move.from].spots[move.target]; }

    /// Whether a hook may keep the player from ever steering again.
    bool may_trap(int hook) const { return plot.hooks[hook].may_trap || has(trigger_cycles, hook); }
    /// The hooks in focus that a move may set off first.
    std::vector<int> hooks_of(const Move& move) const;

    SearchContext& context;
    const Plot& plot;
    const AreaGraph& graph;
    Effort& effort;
    /// The hooks of triggers that may warp the hero onto each other, round and round.
    const std::vector<int> trigger_cycles;
    const Focus focus;
    std::vector<Move> moves;
    /// By move: how often searches have branched on it.
    std::map<int, int> times_tried;

private:
    void add_moves(int area);

    std::vector<int> first_moves_;
    /// Each move's last results.
    std::vector<std::optional<Results>> known_;
};

/// Works out a move's results anew.
Results play_move(Model& model, const Move& move, const Values& values);

} // namespace bramble::checker
