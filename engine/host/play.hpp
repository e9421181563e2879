#pragma once

#include "engine/game/session.hpp"

namespace bramble {

/// What to play and how: the player's command line, and what a program adds to the engine.
struct PlayOptions {
    /// A game's folder, its `game.json`, or a map.
    Path game;
    /// Of the drawing area, in pixels.
    std::optional<IVec2> size;
    /// Screen pixels a map pixel; 0 leaves it to the game.
    int zoom = 0;
    /// In place of the game's folder of saves under the user's data folder.
    Path saves;
    Path record;
    Path replay;
    /// How many times faster than life a replay runs in a window.
    int speed = 1;
    bool headless = false;
    Path screenshot;
    /// Frames to measure; 0 to play.
    int bench = 0;
    /// Start even if objects or scripts have faults, as a game that was exported in spite of them must.
    bool forgiving = false;

    StepKinds steps;
    Motions motions;
    Screens screens;
    ObjectTypes object_types;
};

/// Plays until the player quits, or the replay or benchmark is over. Results go to standard output and messages to
/// standard error. Gives the exit status: 0, or 1 for bad input or a replay that did not end as expected.
int play(const PlayOptions& options);

} // namespace bramble
