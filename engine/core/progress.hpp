#pragma once

#include "engine/core/function_ref.hpp"

#include <cstdint>
#include <exception>
#include <functional>
#include <iterator>
#include <optional>
#include <string_view>

// Long work stays on the thread that began it, and reports from inside its loops. Whoever listens on that thread
// keeps a window alive meanwhile, and may call the work off. With nobody listening, a report does nothing.
// Reports come from deep inside reading, compiling and editing, so inside a Cancellable any of those may throw.
namespace bramble {

/// Thrown out of a report. It is no Error, so that nothing takes it for a fault in a file.
struct Cancelled : std::exception {};

struct ProgressReport {
    /// Empty if the work has no name.
    std::string_view what;
    /// From 0 to 1, if it is known.
    std::optional<float> share;
    /// How many things a search has looked at so far; 0 for other work.
    std::uint64_t count = 0;
    bool can_cancel = false;
};

/// Hears the reports of its thread for as long as it lives.
class ProgressListener {
public:
    /// Giving false cancels the work, here or at the first later report where that is safe.
    using Heed = std::function<bool(const ProgressReport&)>;

    explicit ProgressListener(Heed heed);
    ProgressListener(const ProgressListener&) = delete;
    ProgressListener& operator=(const ProgressListener&) = delete;
    ~ProgressListener();

private:
    friend void report_progress();

    Heed heed_;
    ProgressListener* outer_;
};

/// One loop that may take long. A loop inside another counts as part of one of its steps, and goes by its name.
class Progress {
public:
    /// `what` must outlive this.
    Progress(std::string_view what, std::uint64_t steps);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    // These two may throw Cancelled.
    void advance(std::uint64_t steps = 1) { reach(done_ + steps); }
    void reach(std::uint64_t done) {
        done_ = done;
        if (done_ >= next_report_)
            report();
    }

private:
    friend void report_progress();

    void report();

    std::string_view what_;
    std::uint64_t steps_;
    std::uint64_t done_ = 0;
    std::uint64_t next_report_ = 0;
    Progress* outer_;
};

/// A range with a Progress of one step an item: `for (auto& item : reported("Sorting", items))`.
template <class Range>
class Reported {
public:
    using Place = decltype(std::begin(std::declval<Range&>()));
    struct Iterator {
        Place place;
        Progress& progress;

        decltype(auto) operator*() const { return *place; }
        void operator++() {
            ++place;
            progress.advance();
        }
        bool operator!=(const Place& end) const { return place != end; }
    };

    Reported(std::string_view what, Range& range) : range_(range), progress_(what, std::size(range)) {}

    Iterator begin() { return {std::begin(range_), progress_}; }
    Place end() const { return std::end(range_); }

private:
    Range& range_;
    Progress progress_;
};

template <class Range>
Reported<Range> reported(std::string_view what, Range& range) {
    return {what, range};
}

/// Work in named phases that says itself how far it is. Loops inside it still report, but with what this says.
class Phases {
public:
    /// It must outlive this.
    std::string_view what;
    std::optional<float> share;
    std::uint64_t count = 0;

    explicit Phases(std::string_view first);
    Phases(const Phases&) = delete;
    Phases& operator=(const Phases&) = delete;
    ~Phases();

    /// May throw Cancelled.
    void begin(std::string_view phase, std::optional<float> done = {});

private:
    const Phases* outer_;
};

/// Reports from work whose length is not known. May throw Cancelled.
void report_progress();

/// For a call into a library or the system that cannot report. If it works on many bytes, it runs on another thread
/// while this one reports. It always runs to its end.
void report_during(std::uint64_t bytes, FunctionRef<void()> call);

/// Work can be cancelled only from the making of one of these until it ends or `forbid_cancelling` is called. Whoever
/// makes one catches Cancelled.
class Cancellable {
public:
    Cancellable();
    Cancellable(const Cancellable&) = delete;
    Cancellable& operator=(const Cancellable&) = delete;
    ~Cancellable();

private:
    bool was_allowed_;
};

/// For when something has been done that cancelling would not take back: a file written, a step committed or undone.
void forbid_cancelling();

/// Puts cancelling off for as long as it lives: for a change that must not stop half way.
class Indivisible {
public:
    Indivisible();
    Indivisible(const Indivisible&) = delete;
    Indivisible& operator=(const Indivisible&) = delete;
    ~Indivisible();
};

} // namespace bramble
