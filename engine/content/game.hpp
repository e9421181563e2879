#pragma once

#include "engine/content/font.hpp"
#include "engine/content/images/image.hpp"
#include "engine/data/field.hpp"

#include <array>
#include <map>
#include <optional>

namespace bramble {

struct Item {
    /// What scripts call it.
    std::string id;
    std::string name;
    std::string description;
    Path icon;
};

/// A screen that a game fills in: its intro, title screen or ending.
struct Poster {
    Path picture;
    std::string text;
    Path music;
};

struct Theme {
    /// Empty for the default.
    Path font;
    float font_size = 0;
    Path skin;
    Color box;
    Color border;
    Color text;
    Color accent;
    Color dim;
    Color background;
};

/// A Dictionary of `game.json` whose rows are named by fields of the kind Row. Being one gives it checking, a picker, a
/// place in the Project panel, and renaming that players' saves follow.
struct Table {
    std::string_view key;
    /// What one row is called, in messages and as the kind of a Renaming; and all of them, in the editor.
    std::string_view noun;
    std::string_view title;
};

inline constexpr std::array game_tables{Table{item_table, "item", "Items"}};

/// One that is not among `game_tables` is called by its key, and has no rows.
Table table_for(std::string_view key);

/// The name that a game's saves go by, given what its `game.json` holds.
std::string id_of_game(const Node& root, const Path& file);

/// A name that saves hold, and that the author has since changed.
struct Renaming {
    // The kinds, beside the nouns of tables. Files are named from the game's folder.
    static constexpr std::string_view map = "map";
    static constexpr std::string_view sound = "sound";
    static constexpr std::string_view flag = "flag";

    std::string_view kind;
    std::string from;
    /// Empty if it was deleted.
    std::string to;

    bool operator==(const Renaming&) const = default;
};

/// As `game.json` holds it.
Node renaming_to_node(const Renaming& renaming);
/// Lines of an unknown kind are passed over.
std::vector<Renaming> renamings_in(const List& lines);

/// What `game.json` says, with whole paths. It opens none of the files that it names.
struct Game {
    /// `game.json`, or the map itself if that is played alone.
    Path file;
    bool lone = false;
    std::string title;
    std::string id;
    Path start_map;
    std::string start_spawn;
    /// In the file's order.
    std::vector<Item> items;
    Path hero_sprite;
    /// In tiles a second.
    double hero_speed = 0;
    Path npc_sprite;
    /// The map pixels that must fit in the window; 0 where the game leaves it to the size of the tiles.
    IVec2 view{};
    Poster intro;
    Poster title_screen;
    bool show_title = true;
    Poster ending;
    std::string credits;
    Theme theme;
    /// By occasion: "cursor", "chest" and so on.
    std::map<std::string, Path, std::less<>> sounds;
    /// Oldest first. A save notes those that there were, and follows the rest.
    std::vector<Renaming> renamed;

    /// By table, the names of its rows.
    std::map<std::string_view, std::vector<std::string>> rows;

    /// Why a name will not do for a row of that table; nothing if it will. A lone map has no tables, and may name any.
    std::optional<std::string> unknown_row(std::string_view table, std::string_view name) const;
    /// Null if the game has no such item.
    const Item* item(std::string_view item_id) const;
    /// Empty if the game has no sound for that occasion.
    Path sound(std::string_view occasion) const;
    /// How saves and reports name one of its files: relative to its folder.
    std::string name_for(const Path& path) const { return make_reference(file, path); }

    /// From a `game.json`, or from any other path as a lone map.
    static Game load(Library& library, const Path& path);
};

using GameRef = std::shared_ptr<const Game>;

inline constexpr std::string_view game_file_name = "game.json";

/// The keys of `game.json`.
Fields game_fields();

/// The `game.json` in the nearest folder above `file` that has one; empty if none has.
Path game_file_above(Library& library, const Path& file);

/// What a command line's GAME or MAP stands for.
struct GameChoice {
    /// For `Game::load`.
    Path game;
    /// Empty if a game was named.
    Path map;
};

/// Throws Error if `argument` is not there, or is a folder that holds no game.
GameChoice choose_game(Library& library, const Path& argument);

} // namespace bramble
