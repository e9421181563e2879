#pragma once

#include "engine/check/finding.hpp"

#include <vector>

namespace bramble::editor {

struct ExportOptions {
    /// Go on in spite of errors in the story.
    bool anyway = false;
};

enum class ExportOutcome {
    Written,
    /// The check found errors, which `anyway` would pass.
    StoryErrors,
    /// A file is missing or unreadable, so no copy of the game can be whole.
    FileErrors,
    Cancelled,
};

struct ExportReport {
    ExportOutcome outcome = ExportOutcome::Cancelled;
    /// Errors first.
    std::vector<Finding> findings;
    // The rest is set once it is written.
    /// The name of the program, and of the folder that it is in.
    std::string program;
    /// Where it runs, as words that follow "It runs on".
    std::string systems;
    /// What play needs from outside the game's folder, as the game names it. Some may be links that lead out.
    std::vector<Path> outside;
    /// The files that CREDITS.txt quotes.
    std::vector<Path> credited;
};

/// Checks the game as it is on disk, and packs it with the player into `zip`, which is replaced whole or not at all.
/// It may run on any thread, whose ProgressListener may cancel it. Throws Error.
ExportReport export_game(const Path& game_file, const Path& zip, const ExportOptions& options = {});

/// A name for a game's program that every file system takes, and no file manager mistakes for a document's.
std::string program_name(std::string_view title);

} // namespace bramble::editor
