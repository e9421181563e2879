#pragma once

#include "engine/core/files/path.hpp"
#include "engine/data/value.hpp"

#include <string>
#include <variant>
#include <vector>

namespace bramble {

// What a step asks of whoever runs its script. The story's own changes never need one. An actor or a target is an
// object's name or `hero_name`; an empty actor is whoever the script belongs to.

inline constexpr std::string_view hero_name = "hero";

/// Text to show and, if there are options, a question to answer.
struct PromptCue {
    std::string text;
    std::string speaker;
    Path portrait;
    std::vector<std::string> options;

    bool operator==(const PromptCue&) const = default;
};

struct WarpCue {
    /// Empty for the hero's own.
    Path map;
    std::string spawn;
    bool wipe = false;
};

struct MoveCue {
    std::string actor;
    std::string target;
    /// In tiles a second; 0 for the actor's own.
    double speed = 0;
    bool wait = true;
};

/// Shows a state that a program has added to the engine. The script goes on when that has left.
struct ScreenCue {
    std::string name;
    Node arguments;
};

struct WaitCue {
    int ticks = 0;
};

struct SoundCue {
    Path file;
};

/// A line that shows for a moment, and stops nothing.
struct NoticeCue {
    std::string text;
    Path icon;
    Path sound;
};

/// Has the world call the step's own `act`. A step that has one gives this by itself.
struct ActCue {};

using Cue = std::variant<PromptCue, WarpCue, MoveCue, ScreenCue, WaitCue, SoundCue, NoticeCue, ActCue>;

} // namespace bramble
