#include "engine/game/state_stack.hpp"

#include <algorithm>
#include <cassert>

namespace bramble {

StateStack::StateStack(const StateStack& other) : clock_(other.clock_), last_id_(other.last_id_) {
    for (const std::unique_ptr<State>& state : other.states_)
        states_.push_back(state->clone());
}

StateStack& StateStack::operator=(StateStack other) noexcept {
    states_ = std::move(other.states_);
    clock_ = std::move(other.clock_);
    last_id_ = other.last_id_;
    return *this;
}

State& StateStack::push(std::unique_ptr<State> state) {
    state->id_ = ++last_id_;
    return *states_.emplace_back(std::move(state));
}

std::unique_ptr<State> StateStack::pop() {
    assert(!empty());
    std::unique_ptr<State> state = std::move(states_.back());
    states_.pop_back();
    clock_.stop_owner(state->id_);
    return state;
}

std::unique_ptr<State> StateStack::switch_to(std::unique_ptr<State> state) {
    std::unique_ptr<State> old = pop();
    push(std::move(state));
    return old;
}

void StateStack::ring_alarms(Session& session) {
    clock_.tick();
    while (const std::optional<Clock::Alarm> alarm = clock_.take_due())
        (*std::ranges::find(states_, alarm->owner, &State::id_))->on_alarm(session, alarm->event);
}

} // namespace bramble
