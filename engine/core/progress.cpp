#include "engine/core/progress.hpp"

#include <algorithm>
#include <future>
#include <utility>

namespace bramble {
namespace {

struct ThreadState {
    ProgressListener* listener = nullptr;
    Progress* innermost = nullptr;
    const Phases* phases = nullptr;
    bool may_cancel = false;
    bool is_called_off = false;
    int indivisibles = 0;
};

thread_local ThreadState state;

} // namespace

ProgressListener::ProgressListener(Heed heed) : heed_(std::move(heed)), outer_(std::exchange(state.listener, this)) {}

ProgressListener::~ProgressListener() {
    state.listener = outer_;
}

Progress::Progress(std::string_view what, std::uint64_t steps)
    : what_(what), steps_(std::max<std::uint64_t>(steps, 1)), outer_(std::exchange(state.innermost, this)) {}

Progress::~Progress() {
    state.innermost = outer_;
}

void Progress::report() {
    constexpr std::uint64_t most_reports = 1024;
    next_report_ = done_ + steps_ / most_reports + 1;
    report_progress();
}

Phases::Phases(std::string_view first) : what(first), outer_(std::exchange(state.phases, this)) {}

Phases::~Phases() {
    state.phases = outer_;
}

void Phases::begin(std::string_view phase, std::optional<float> done) {
    what = phase;
    share = done;
    report_progress();
}

void report_progress() {
    if (!state.listener)
        return;
    ProgressReport report{.can_cancel = state.may_cancel};
    for (const Progress* loop = state.innermost; loop; loop = loop->outer_) {
        const double done = static_cast<double>(loop->done_) + report.share.value_or(0);
        report.share = static_cast<float>(std::min(done / static_cast<double>(loop->steps_), 1.0));
        report.what = loop->what_.empty() ? report.what : loop->what_;
    }
    if (const Phases* const phases = state.phases)
        report = {phases->what, phases->share, phases->count, state.may_cancel};
    // What the listener does, such as reading a font, is no part of the work.
    const ThreadState working = std::exchange(state, {});
    bool goes_on = true;
    try {
        goes_on = working.listener->heed_(report);
    } catch (...) {
        state = working;
        throw;
    }
    state = working;
    state.is_called_off = state.may_cancel && (state.is_called_off || !goes_on);
    if (state.is_called_off && state.indivisibles == 0) {
        forbid_cancelling();
        throw Cancelled();
    }
}

void report_during(std::uint64_t bytes, FunctionRef<void()> call) {
    constexpr std::uint64_t worth_a_thread = 1 << 20;
    if (!state.listener || bytes < worth_a_thread)
        return call();
    const Indivisible whole;
    std::future<void> done = std::async(std::launch::async, call);
    while (done.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready)
        report_progress();
    done.get();
}

Cancellable::Cancellable() : was_allowed_(std::exchange(state.may_cancel, true)) {}

Cancellable::~Cancellable() {
    if (!was_allowed_)
        forbid_cancelling();
}

void forbid_cancelling() {
    state.may_cancel = state.is_called_off = false;
}

Indivisible::Indivisible() {
    ++state.indivisibles;
}

Indivisible::~Indivisible() {
    --state.indivisibles;
}

} // namespace bramble
