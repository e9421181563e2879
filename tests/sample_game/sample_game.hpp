#pragma once

#include "engine/game/input/replay.hpp"
#include "tests/support/folders.hpp"

namespace bramble::test {

/// A JSON object, without its outer braces.
Node json(std::string_view members);
/// Tiled's custom properties, from such members.
List properties_from(std::string_view members);

// Objects for a map. `properties` are JSON members, such as `"key": "brass"`.
Node point(std::string_view type, std::string_view name, Vec2 at, std::string_view properties = "");
Node rectangle(std::string_view type, std::string_view name, Rect area, std::string_view properties = "");
/// A tile object that fills a cell.
Node rock(IVec2 cell, std::string_view properties = "");
Node polyline(std::string_view name, const std::vector<Vec2>& points, std::string_view kind = "polyline");

/// The centre of a cell of 16 pixels.
inline Vec2 cell(int x, int y) {
    return {x * 16 + 8, y * 16 + 8};
}

/// Open ground.
std::vector<std::string> field(int width, int height);

/// A game in a scratch folder, which starts in `main.tmj` and has the items `key` and `coin`.
class SampleGame {
public:
    SampleGame();

    /// Tiles are 16 pixels. In `rows`, `#` is a wall, a space has no ground, and anything else is grass.
    /// Objects get ids in their order, from 1.
    Path map(std::string_view name, const std::vector<std::string>& rows, const std::vector<Node>& objects,
             std::string_view properties = "") const;
    /// Changes the root of a map that `map` has made.
    Path edit_map(std::string_view name, FunctionRef<void(Node&)> change) const;
    /// `steps` is what goes between the brackets.
    Path script(std::string_view name, std::string_view steps) const;
    /// Adds to `game.json`, or replaces.
    void settings(std::string_view members) const;
    /// Removes `game.json`.
    void make_lone() const;

    ScratchFolder folder;
};

/// Plays a session by buttons.
class Player {
public:
    /// Starts walking on a map, after loading everything as the real player does.
    explicit Player(const Path& map, std::uint64_t seed = 1);
    /// Starts the game on its title screen, with `setup` but for its rules.
    Player(const SampleGame& game, SessionSetup setup);

    Player& hold(Buttons buttons, int ticks);
    Player& wait(int ticks) { return hold({}, ticks); }
    Player& press(Button button, int times = 1);
    /// Turns that way, taking one step, and confirms.
    Player& use(Button direction);
    /// Turns pages and waits until the player steers again, or has a choice, or the game has ended.
    Player& read_on();

    const World& world() const { return session.world(); }
    std::string_view state() const { return session.state_name(); }
    Vec2 hero() const { return to_pixels(world().hero().position); }
    const Actor& npc(std::string_view name) const;
    Vec2 position_of(std::string_view name) const { return to_pixels(npc(name).position); }
    int flag(std::string_view name) const { return world().story().flags.get(name); }
    int item(std::string_view name) const { return world().story().items.get(name); }
    /// That of the prompt; empty if there is none.
    std::string text() const { return world().prompt() ? world().prompt()->text : ""; }
    /// Each line of text that is drawn on a screen of 640 by 360.
    std::vector<std::string> lines_drawn() const;

    Library library;
    Session session;
    /// The names of the effects that have been asked for.
    std::vector<std::string> heard;
};

} // namespace bramble::test
