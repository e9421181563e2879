#pragma once

#include "editor/play/background.hpp"
#include "engine/check/check.hpp"

namespace bramble::editor {

/// Checks a game in the background, and again whenever the author has paused after an edit.
class LiveCheck {
public:
    static constexpr double quiet_seconds = 0.6;

    /// Call it for each frame. Gives the seconds until the next call is needed, which is infinity once it is up to
    /// date.
    double follow(Workspace& workspace, const std::optional<GameChoice>& game, double seconds);
    /// For changes that the workspace cannot know of.
    void check_again() { edition_.reset(); }

    /// The last that was finished; null before the first.
    const CheckReport* report() const { return report_ ? &*report_ : nullptr; }
    /// Whether the report may be out of date.
    bool busy() const { return due_ || background_.busy(); }
    /// Its count is of story states.
    TaskProgress progress() const { return background_.progress(); }
    /// The names of the game's flags, which take as long to find as its files do to read.
    const std::vector<std::string>& flags() const { return flags_; }

private:
    void check(const Worker& worker, const GameChoice& game);

    Path game_;
    std::optional<std::uint64_t> edition_;
    std::optional<double> due_;
    std::optional<CheckReport> report_;
    std::vector<std::string> flags_;
    Background background_;
};

} // namespace bramble::editor
