#pragma once

#include "engine/core/input/buttons.hpp"
#include "engine/core/input/events.hpp"

namespace bramble {

/// The keys and gamepad buttons that stand for one of the game's buttons.
struct Binding {
    std::vector<Key> keys;
    std::vector<PadButton> pad;

    bool operator==(const Binding&) const = default;
};

/// By Button, but for `Quit`, which is the window's.
using Bindings = std::array<Binding, static_cast<int>(Button::Quit)>;

Bindings default_bindings();

/// Makes this the button's first key. If that leaves another button with none, that one gets the key it replaces.
void rebind(Bindings& bindings, Button button, Key key);
void rebind(Bindings& bindings, Button button, PadButton pad);

/// Empty for a key that cannot be bound.
std::string name_of(Key key);
std::string_view name_of(PadButton button);

/// What a player chooses in the options screen.
struct Options {
    static constexpr int loudest = 10;
    static constexpr int fastest_text = 1000;

    int music_volume = 7;
    int effects_volume = 8;
    /// Characters a second; 0 shows a page at once.
    int text_speed = 50;
    bool fullscreen = false;
    Bindings bindings = default_bindings();

    bool operator==(const Options&) const = default;
};

/// Where the user's are kept, for every game.
Path options_path();
/// The defaults if there is no such file. Throws Error if it is damaged or from a newer release.
Options load_options(const Path& path);
void save_options(const Options& options, const Path& path);

} // namespace bramble
