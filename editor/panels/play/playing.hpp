#pragma once

#include "editor/panels/play/play_panels.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/play/play.hpp"

// What the files of this folder share.
namespace bramble::editor {

struct Playing {
    /// Null while nothing is being played.
    std::unique_ptr<Play> play;
    /// What is being watched, for the heading.
    std::string watched;
    /// The author last turned to the game. A text field or a dialog still comes first.
    bool wants_keyboard = false;
    bool has_keyboard = false;
    /// What each game starts with, by its file.
    std::map<Path, Story> starts;

    bool through_walls = false;
    bool sound = true;
    bool shows_story = true;
    /// The game fills the middle of the window; otherwise it has this share of it.
    bool large = false;
    float share = 0.56F;
};

inline Playing& playing(Shell& shell) {
    return shell.state<Playing>();
}

/// The current game, with no map; or the lone map in front, as both. Nothing if there is neither.
std::optional<GameChoice> game_to_play(Shell& shell);

/// Takes the place of what is being played, after asking if that would lose a recording.
void start_play(Shell& shell, Launch launch, std::string watched = {});
void stop_play(Shell& shell);
/// Asks for a name, saves what has been recorded, and runs it as a test. Play then stops.
void save_recorded(Shell& shell);

/// The flags and items of the game in play, to watch and to change.
void show_story_watch(Shell& shell);
void open_start_dialog(Shell& shell);
/// "2 flags, 1 item"; empty if it has neither.
std::string summary_of(const Story& story);
/// "1 error", "2 errors".
std::string counted(std::size_t count, std::string_view noun);

void furnish_problems(Shell& shell);
/// Of the current game, as of the last check.
const std::vector<std::string>& known_flags(Shell& shell);
void furnish_recordings(Shell& shell);

} // namespace bramble::editor
