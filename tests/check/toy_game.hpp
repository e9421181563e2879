#pragma once

#include "tests/sample_game/sample_game.hpp"

#include <array>

namespace bramble::test {

// Small random games whose rules are written down a second time, plainly, to hold the checker against.
// Each map has two rooms with a doorway between them, and all else stands clear of the way.

/// The first two are the items `key` and `coin`, and the rest are flags.
using ToyCounters = std::array<int, 7>;

struct ToyTerm {
    int counter = 0;
    int least = 1;
    bool negated = false;
};
using ToyCondition = std::vector<ToyTerm>;

struct ToyStep {
    /// A warp's `amount` is a room, and a call's is a menu, counted from 1. Nothing may follow either.
    enum Kind { Set, Add, If, Choose, End, Warp, Call };

    Kind kind = End;
    int counter = 0;
    int amount = 0;
    ToyCondition when;
    std::vector<std::vector<ToyStep>> branches;
};
using ToyScript = std::vector<ToyStep>;

struct ToyEntity {
    enum Kind { Npc, Chest, Item, Warp, Door, Wall, Trigger };

    Kind kind = Npc;
    /// Two for each map. What is in the doorway belongs to the first.
    int room = 0;
    ToyCondition when;
    bool locked = false;
    /// The item that it holds, or the room that it leads to.
    int content = 0;
    ToyScript script;
    /// For a trigger.
    bool once = false;

    bool is_in_doorway() const { return kind >= Door; }
};

struct ToyGame {
    /// One for each map.
    std::vector<ToyScript> arrivals;
    std::vector<ToyEntity> entities;
    /// Scripts that start with a choice, and that any may call.
    std::vector<ToyScript> menus;
    /// Whether a line of text follows each call, so that a menu's calls pile up.
    bool says_after_calls = false;
    /// Where `try_every_play` stops a counter: far above any that is tested, and below 16.
    int highest_count = 6;
};

ToyGame random_toy_game(std::uint64_t seed);
/// One of farms, prices, one-way warps and menus that loop.
ToyGame random_toy_economy(std::uint64_t seed);
void write_toy_game(const ToyGame& toy, const SampleGame& game);

struct ToyVerdict {
    bool finishable = false;
    bool soft_lock = false;
    /// False if a counter ran up to where it is stopped, so that there may be no end of plays.
    bool is_finite = true;
    /// One for each thing.
    std::vector<bool> reached;
};

/// Tries every play.
ToyVerdict try_every_play(const ToyGame& toy);

} // namespace bramble::test
