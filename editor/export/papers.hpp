#pragma once

#include "engine/content/game.hpp"
#include "engine/core/error.hpp"

#include <set>

// The texts that go with an exported game.
namespace bramble::editor {

std::string readme_text(const Game& game, std::string_view program, std::string_view systems);

/// A game's `credits`. Copies of the demo once came with a line that gave away whatever art their author added.
std::string own_credits(std::string credits);

struct CreditsText {
    std::string text;
    /// The files that it quotes.
    std::vector<Path> sources;
    /// Why others that were meant for it are not in it.
    std::vector<Error> troubles;
};

/// The game's own credits, the licences of the `files` that it uses, and Bramble's. It quotes nothing that lies
/// outside the game's folder.
CreditsText credits_text(Library& library, const Game& game, const std::set<Path>& files,
                         std::string_view engine_licence);

} // namespace bramble::editor
