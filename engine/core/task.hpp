#pragma once

#include "engine/core/progress.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <string>
#include <utility>

namespace bramble {

/// What a Task has last reported.
struct TaskProgress {
    /// Empty until the work has given a name.
    std::string what;
    /// From 0 to 1. It never falls while the name stays.
    float share = 0;
    std::uint64_t count = 0;
};

/// Cancellable work on a thread of its own. As this goes, it cancels the work and waits for it.
template <class Result>
class Task {
public:
    template <class Work>
    explicit Task(Work work)
        : result_(std::async(std::launch::async, [this, work = std::move(work)]() mutable {
              const ProgressListener listener([this](const ProgressReport& report) { return heed(report); });
              const Cancellable cancellable;
              return work();
          })) {}
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;
    ~Task() { cancel(); }

    /// Does not wait: the work stops at its next report.
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

    TaskProgress progress() const {
        const std::scoped_lock lock(mutex_);
        return progress_;
    }
    bool is_over(std::chrono::milliseconds longest_wait = {}) const {
        return result_.wait_for(longest_wait) == std::future_status::ready;
    }
    /// Waits for the work, and throws what it threw, which may be Cancelled. Call it once.
    Result take() { return result_.get(); }

private:
    bool heed(const ProgressReport& report) {
        const std::scoped_lock lock(mutex_);
        if (!report.what.empty() && progress_.what != report.what)
            progress_ = {std::string(report.what)};
        progress_.share = std::max(progress_.share, report.share.value_or(0));
        progress_.count = report.count;
        return !cancelled_;
    }

    mutable std::mutex mutex_;
    TaskProgress progress_;
    std::atomic<bool> cancelled_ = false;
    /// Last, because it waits for the thread as it goes.
    std::future<Result> result_;
};

} // namespace bramble
