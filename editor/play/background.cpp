#include "editor/play/background.hpp"

#include "engine/core/error.hpp"
#include "engine/core/priority.hpp"

#include <limits>
#include <utility>

namespace bramble::editor {
namespace {

/// About a millisecond's worth.
constexpr int items_a_frame = 2000;
constexpr double seconds_between_looks = 0.15;

} // namespace

struct Background::Run {
    std::mutex mutex;
    std::vector<std::function<void()>> posted;
    /// Last, so that the thread ends before what it uses goes.
    Task<void> task;

    Run(Work work, Library library)
        : task([this, work = std::move(work), library = std::move(library)]() mutable {
              perform(work, std::move(library));
          }) {}

    /// The library is taken by value so that it is also freed on this thread.
    void perform(const Work& work, Library library) { // NOLINT(performance-unnecessary-value-param)
        yield_to_other_threads();
        const auto post = [this](std::function<void()> result) {
            const std::scoped_lock lock(mutex);
            posted.push_back(std::move(result));
        };
        work({library, post});
    }

    std::vector<std::function<void()>> take_posted() {
        const std::scoped_lock lock(mutex);
        return std::exchange(posted, {});
    }
};

Background::Background() = default;

Background::~Background() = default;

void Background::start(Work work) {
    cancel();
    waiting_ = std::move(work);
}

void Background::cancel() {
    waiting_ = nullptr;
    if (run_)
        run_->task.cancel();
}

TaskProgress Background::progress() const {
    return run_ && !run_->task.cancelled() ? run_->task.progress() : TaskProgress{};
}

void Background::collect() {
    const bool ended = run_->task.is_over();
    for (const auto& result : run_->take_posted())
        if (!run_->task.cancelled())
            result();
    try {
        if (ended)
            std::exchange(run_, nullptr)->task.take();
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& failure) {
        throw Error(std::string("Work in the background has failed: ") + failure.what());
    }
}

double Background::carry_on(const Workspace& workspace) {
    if (run_)
        collect();
    if (waiting_ && !run_) {
        if (!files_.copy_more(workspace, items_a_frame))
            return 0;
        run_ = std::make_unique<Run>(std::exchange(waiting_, {}), files_.take_library());
    }
    return busy() ? seconds_between_looks : std::numeric_limits<double>::infinity();
}

} // namespace bramble::editor
