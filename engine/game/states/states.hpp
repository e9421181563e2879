#pragma once

#include "engine/game/state.hpp"
#include "engine/story/scripts/cue.hpp"

#include <functional>

// The engine's own screens. Each is made here and known elsewhere only as a State.
namespace bramble {

std::unique_ptr<State> intro_state();
std::unique_ptr<State> title_state(bool continue_selected = true);
std::unique_ptr<State> playing_state();

/// A message, or a choice with its question.
std::unique_ptr<State> prompt_state(const PromptCue& prompt);
/// Gives such a state an edited prompt, typed out at once, on the page that it had come to.
void reword_prompt(State& state, const PromptCue& prompt, const Session& session);
bool is_prompt_state(const State& state);
/// Where such a state has its text, its speaker and its options, in units. They are empty for any other.
std::array<Rect, 3> areas_of_prompt(const State& state, const Session& session, IVec2 screen, const View& view);

std::unique_ptr<State> pause_state();
std::unique_ptr<State> inventory_state();
std::unique_ptr<State> save_state();
std::unique_ptr<State> load_state();
std::unique_ptr<State> options_state();
std::unique_ptr<State> controls_state();

/// "Are you sure?" It leaves, and then calls `action` if the answer was yes. `action` must point into no state.
std::unique_ptr<State> confirm_state(std::string question, std::function<void(Session&)> action,
                                     bool yes_selected = false);
/// Raises that box for quitting, unless it is up already.
void ask_to_quit(Session& session);

std::unique_ptr<State> ending_state();
std::unique_ptr<State> credits_state();

} // namespace bramble
