#pragma once

#include "engine/check/solver/model.hpp"
#include "engine/game/replay.hpp"

namespace bramble::checker {

/// Thrown when real play does not go as planned.
struct Astray : std::exception {};

/// Presses a real session's buttons, and records them.
class Performer {
public:
    /// `map` is a lone map to start in, or empty for the title screen.
    Performer(const Rules& rules, const Path& map, std::uint64_t seed, Effort& effort);

    const World& world() const { return session_.world(); }
    /// Nothing but the player's buttons moves the game on.
    bool is_steering() const;

    /// These throw Astray once the recording is too long, and Error as the session does.
    void hold(Buttons buttons, int ticks = 1);
    void press(Button button);
    /// Gets through screens, text and scripts until the player steers or the game has ended. At choices that
    /// `answers` does not hold, any option will do.
    void see_through(const std::vector<Answer>& answers);

    /// With what the session has come to as its `expect`.
    Recording finish();

private:
    void choose(int option);

    Recording recording_;
    Session session_;
    Effort& effort_;
    Buttons held_;
};

} // namespace bramble::checker
