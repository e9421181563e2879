#pragma once

#include "engine/check/solver/model.hpp"
#include "engine/game/input/replay.hpp"

namespace bramble::checker {

/// Thrown when real play does not go as planned.
struct PlayFailed : std::exception {
    explicit PlayFailed(std::string why) : cause(std::move(why)) {}

    /// A clause: "the budget ran out".
    std::string cause;
};

/// Presses a real session's buttons, and records them.
class Performer {
public:
    /// `map` is a lone map to start in, or empty for the title screen.
    Performer(const Rules& rules, const Path& map, std::uint64_t seed, Effort& effort);

    const World& world() const { return session_.world(); }
    /// Nothing but the player's buttons moves the game on.
    bool is_steering() const;

    /// These throw PlayFailed once the recording is too long, and Error as the session does.
    void hold(Buttons buttons, int ticks = 1);
    void press(Button button);
    /// Gets through screens, text and scripts until the player steers or the game has ended. At choices that
    /// `answers` does not hold, any option will do. Once the answers are given, it stops at the choice `last`.
    void see_through(const std::vector<ChosenOption>& answers, const Step* last = nullptr);
    /// Whether trying each option in turn, many times over, never gives the player a turn.
    bool stays_in_a_menu();

    /// With what the session has come to as its `expect`.
    Recording finish();

private:
    void choose(int option);
    bool get_through(const std::vector<ChosenOption>& answers, const Step* last, int most_unplanned);

    Recording recording_;
    Session session_;
    Effort& effort_;
    Buttons held_;
};

} // namespace bramble::checker
