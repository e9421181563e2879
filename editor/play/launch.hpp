#pragma once

#include "editor/commands/editor.hpp"
#include "engine/game/input/recording.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/story.hpp"

namespace bramble::editor {

enum class PlayMode { Free, Recording, Watching };

/// What to play, and from where.
struct Launch {
    /// Play starts on the map if one is named, and otherwise on the title screen.
    GameChoice choice;
    /// In place of the map's spawn.
    std::optional<Vec2> position;
    Story story;
    PlayMode mode = PlayMode::Free;
    /// What is watched.
    Recording recording;
};

/// On the map in front, where the pointer is if it is over that. With none in front, on the last that has a tab.
Launch launch_here(Editor& editor, GameChoice game);

} // namespace bramble::editor
