#pragma once

#include "editor/commands/editor.hpp"
#include "engine/core/error.hpp"

// The licences and credits that have been brought into a game. Each pack's texts lie in a folder under `licences`,
// with a small JSON file for each import that says which art they came with.
namespace bramble::editor {

struct CreditedArt {
    /// Where it was when it came. It may since have been moved, changed or deleted.
    Path file;
    // Of its bytes then, by which it is known under any name.
    std::uint64_t size = 0;
    std::string checksum;
};

/// What one of those JSON files says, with whole paths.
struct Credit {
    Path file;
    std::vector<CreditedArt> art;
    std::vector<Path> texts;
};

struct Credits {
    std::vector<Credit> all;
    /// Why some could not be read.
    std::vector<Error> troubles;
};

Credits credits_of(const Path& game_file);

/// Whether `file` holds the bytes that came.
bool is_same_art(const CreditedArt& art, const Path& file);

/// Whether texts have been brought in for `file` as it is now.
bool has_credit(const Credits& credits, const Path& file);

/// Copies `texts` into the game as those of `art`, as one step. It overwrites nothing. Throws Error.
void bring_in_credits(Editor& editor, const Path& game_file, const std::vector<Path>& art,
                      const std::vector<Path>& texts);

} // namespace bramble::editor
