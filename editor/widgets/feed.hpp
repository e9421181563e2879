#pragma once

#include "editor/widgets/state.hpp"

namespace bramble::editor::ui {

struct Fed {
    std::size_t count = 0;
    /// Whether widgets may come or go because of these events.
    bool needs_settling = false;
};

/// Gives the next pass as many of the `waiting` events as it can tell apart: a run of moves, or one other event.
Fed feed_events(State& state, std::span<const Event> waiting);

/// Lets Escape leave a text field or close a menu, before anything else hears it.
void heed_escape(State& state);

/// Call after each pass.
void end_events(State& state);

} // namespace bramble::editor::ui
