#pragma once

#include "engine/content/game.hpp"

#include <set>

// The texts that go with an exported game.
namespace bramble::editor {

std::string readme_text(const Game& game, std::string_view program, std::string_view systems);

/// The game's own credits, the licences that lie with the `files` that it uses, and Bramble's.
std::string credits_text(const Game& game, const std::set<Path>& files, std::string_view engine_licence);

} // namespace bramble::editor
