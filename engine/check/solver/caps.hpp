#pragma once

#include "engine/check/solver/harm.hpp"

namespace bramble::checker {

/// Gives a search an end of states where counters rise and fall without limit: a counter at its `Variable::cap` stands
/// for that many or more. The search then sees all that play can come to, and perhaps some states that it cannot.
class CounterCaps {
public:
    explicit CounterCaps(const Model& model);

    /// Brings counters down to their caps. Gives whether any was above.
    bool apply(Values& values);
    /// Whether a write lowers a counter that is at its cap.
    bool spends(const Values& before, Write write) const;
    /// What `writes` may leave, as it is not known how much there was. The first is `writes` itself.
    int count_variants(const Values& before, const std::vector<Write>& writes);
    std::vector<Write> variant(const Values& before, std::vector<Write> writes, int index) const;
    /// Sets `cutoff` unless a way to the ending from these values is sure to be one with more than the caps too.
    void check_surplus(const Values& values);

    /// If not, the search has been exact.
    bool were_reached() const { return reached_; }

    /// Set once a cap has stood for counts that may play otherwise.
    std::optional<Cutoff> cutoff;

private:
    bool is_at_cap(int variable, int value) const;
    int count_variants(const Values& before, Write write) const;
    bool is_spent_in_a_loop(int variable) const;

    const Model& model_;
    HarmJudge judge_;
    /// The variables that have a cap.
    std::vector<int> counters_;
    bool reached_ = false;
};

} // namespace bramble::checker
