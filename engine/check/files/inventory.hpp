#pragma once

#include "engine/check/effort.hpp"
#include "engine/check/files/findings.hpp"

namespace bramble::checker {

/// The maps and scripts of a game that could be loaded.
struct Inventory {
    GameRef game;
    /// Those that play can come to, the first map first.
    Reachable linked;
    /// Those in the game's folder that nothing leads to, but for Tiled's automapping rules.
    Reachable loose;
    /// Maps in the folder that cannot be played, and that nothing leads to.
    std::vector<Error> unplayable;
    std::vector<Path> worlds;

    std::vector<GameMapRef> all_game_maps() const;
    std::vector<ScriptRef> all_scripts() const;
};

/// Play goes by the first world that has a map, and so by these.
std::vector<Path> worlds_in_play(GameContent& content, const Reachable& played);

/// With `only_played` it has nothing that play never comes to. Throws Error if `game.json` is bad.
Inventory take_inventory(GameContent& content, bool only_played, Effort& effort);

// The checks that need no search. Each is in a file of its own.

/// What is missing, unreadable or was left out in loading.
void check_files(GameContent& content, const Inventory& inventory, Findings& findings, Effort& effort);
/// Misspelt types and properties, and spawns in walls.
void check_objects(const Inventory& inventory, Findings& findings, Effort& effort);
/// Spawns, objects and flags that are named and not there, and scripts that call themselves for ever.
void check_names(const Inventory& inventory, const Plot& plot, Findings& findings);
void check_glyphs(Library& library, const Inventory& inventory, Findings& findings);

} // namespace bramble::checker
