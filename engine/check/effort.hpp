#pragma once

#include "engine/check/check.hpp"
#include "engine/core/progress.hpp"

namespace bramble::checker {

/// Counts a check's work against its budget, and reports how it goes. A unit is a look at one move.
class Effort {
public:
    explicit Effort(const CheckOptions& options) : options_(options), phases_("") {}

    /// Starts a phase that may use `share` of the budget. These three throw Cancelled.
    void begin(std::string_view phase, double share = 1) {
        phases_.what = phase;
        limit_ = spent_ + static_cast<std::uint64_t>(share * static_cast<double>(options_.budget));
        report();
    }
    void spend(std::uint64_t units) {
        spent_ += units;
        if (spent_ >= next_report_)
            report();
    }
    void report() {
        constexpr std::uint64_t between_reports = 100'000;
        next_report_ = spent_ + between_reports;
        report_progress();
    }

    void count_state() { ++phases_.count; }
    bool exhausted() const { return spent_ >= limit_; }

private:
    const CheckOptions& options_;
    Phases phases_;
    std::uint64_t spent_ = 0;
    std::uint64_t limit_ = 0;
    std::uint64_t next_report_ = 0;
};

} // namespace bramble::checker
