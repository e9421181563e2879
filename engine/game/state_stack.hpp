#pragma once

#include "engine/game/state.hpp"
#include "engine/sim/clock.hpp"

#include <span>

namespace bramble {

/// The states of a session, bottom to top, and their timed events. Copying it copies them.
class StateStack {
public:
    StateStack() = default;
    StateStack(const StateStack& other);
    StateStack(StateStack&&) noexcept = default;
    StateStack& operator=(StateStack other) noexcept;
    ~StateStack() = default;

    bool empty() const { return states_.empty(); }
    State& top() const { return *states_.back(); }
    std::span<const std::unique_ptr<State>> states() const { return states_; }

    State& push(std::unique_ptr<State> state);
    /// Hands back the top state, whose events stop.
    std::unique_ptr<State> pop();
    /// Puts `state` in the top one's place, and hands that back.
    std::unique_ptr<State> switch_to(std::unique_ptr<State> state);

    /// The state must be on the stack. It need not be on top when the event comes.
    void after(const State& state, int ticks, int event) { clock_.after(ticks, {state.id_, event}); }
    void every(const State& state, int ticks, int event) { clock_.every(ticks, {state.id_, event}); }
    void stop(const State& state, int event) { clock_.stop({state.id_, event}); }

    /// Moves the clock on a tick, and tells the states of their events that are due.
    void ring_alarms(Session& session);

private:
    std::vector<std::unique_ptr<State>> states_;
    Clock clock_;
    int last_id_ = 0;
};

} // namespace bramble
