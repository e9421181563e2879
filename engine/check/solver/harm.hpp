#pragma once

#include "engine/check/solver/model.hpp"

namespace bramble::checker {

/// Tells the changes that can only help a player, so that a search may make them at once and try no play without.
/// A change is harmless if whatever could be done before it can be done after, to an end at least as good. In doubt
/// it is harmful, which costs a search time but never an answer.
class HarmJudge {
public:
    enum class Mode {
        Strict,
        /// The writes stand for doing one thing again and again, so they must leave it possible.
        Repeated,
        /// Having less of something is let pass.
        ApartFromSpending,
        /// The write is one more of something, which need only be no worse to have than to lack.
        OneMore,
    };

    explicit HarmJudge(const Model& model);

    bool is_harmless(const Values& before, const std::vector<Write>& writes, Mode mode = Mode::Strict);

    /// One for each entity: true once it no longer matters whether the hero can come to it.
    std::vector<bool> met;
    /// Whether a change may make other actions turn out better, and not only make more of them possible.
    bool allows_gifts = true;

private:
    /// How a condition may differ between the story with a write and the story without.
    struct Flips {
        bool on = false;
        bool off = false;
    };
    /// A write, and how it lasts: as a value, or as a difference that other steps' sums carry along.
    struct Change {
        int variable = none;
        int before = 0;
        int after = 0;
        bool is_sum = false;
        /// The most that can still be spent.
        std::int64_t spendable = 0;
    };
    /// An effect that a change may keep from running.
    struct Loss {
        int effect = none;
        int variable = none;
    };

    int after(int variable) const;
    bool is_live(int effect, bool after_writes) const;
    bool is_idle(int effect) const;
    bool judge(const std::vector<Write>& writes);
    bool judge(const std::vector<Change>& changes);
    bool describe(Change& change) const;
    Flips flips_of(const Change& change, const std::vector<TermTest>& tests, int guard) const;
    bool may_turn_on(int guard);
    bool is_all_that_runs(int guard) const;
    bool is_gift(int effect, int guard);
    bool may_turn_off(int guard, int variable, std::vector<Loss>& losses) const;
    bool are_made_good(const std::vector<Loss>& losses, const std::vector<Change>& changes) const;

    const Model& model_;
    const Plot& plot_;
    /// For each variable, the entities in the way whose `when` tests it.
    std::vector<std::vector<int>> obstacles_;

    // For one call.
    const Values* before_ = nullptr;
    Mode mode_ = Mode::Strict;
    std::map<int, int> written_;
    /// The guards whose effects are being judged, or have been.
    std::set<int> assumed_;
    /// The counters that those effects may raise any number of times.
    std::vector<int> supposed_plenty_;
};

} // namespace bramble::checker
