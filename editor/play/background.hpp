#pragma once

#include "editor/play/frozen_files.hpp"
#include "engine/core/task.hpp"

namespace bramble::editor {

/// What work on the other thread may use. Once the work is cancelled, its next report of progress throws.
struct Worker {
    /// Sees the documents as they were when the work began, and shares nothing with the editor's own.
    Library& library;
    /// Has something run on the editor's thread, unless the work is cancelled first.
    std::function<void(std::function<void()>)> post;
};

/// Runs one piece of work at a time on another thread. Only its destructor ever waits for that.
class Background {
public:
    using Work = std::function<void(const Worker&)>;

    Background();
    ~Background();

    /// Cancels what is under way. The work begins in a later `carry_on`.
    void start(Work work);
    void cancel();
    bool busy() const { return waiting_ || run_; }
    /// Empty unless work is under way.
    TaskProgress progress() const;

    /// Call it for each frame while `busy`. Gives the seconds until the next call is worth while. Throws Error if the
    /// work has thrown anything.
    double carry_on(const Workspace& workspace);

private:
    struct Run;

    void collect();

    Work waiting_;
    FrozenFiles files_;
    std::unique_ptr<Run> run_;
};

} // namespace bramble::editor
