#include "editor/play/live_check.hpp"

#include "editor/project/project.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {

void LiveCheck::check(const Worker& worker, const GameChoice& game) {
    const Phases phases("Checking");
    worker.post([this, flags = Project(worker.library, game.game).flags()] { flags_ = flags; });
    CheckReport report = check_game(worker.library, game, {.wants_ground = true});
    worker.post([this, report = std::move(report)]() mutable { report_ = std::move(report); });
}

double LiveCheck::follow(Workspace& workspace, const std::optional<GameChoice>& game, double seconds) {
    const Path file = game ? game->game : Path();
    const std::uint64_t edition = workspace.library().revision();
    if (std::exchange(game_, file) != file) {
        report_.reset();
        flags_.clear();
        edition_.reset();
    }
    if (std::exchange(edition_, edition) != edition) {
        background_.cancel();
        due_ = game ? std::optional(seconds + quiet_seconds) : std::nullopt;
    }
    // A drag may rest for a while, but it is no finished edit. Its end brings a frame.
    const bool waiting = due_ && !workspace.busy();
    if (waiting && seconds >= *due_) {
        due_.reset();
        background_.start([this, game = *game](const Worker& worker) { check(worker, game); });
    }
    const double wait = background_.carry_on(workspace);
    return waiting && due_ ? std::min(wait, *due_ - seconds) : wait;
}

} // namespace bramble::editor
