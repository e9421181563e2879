#include "engine/game/input/options.hpp"

#include "engine/content/record.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/file.hpp"

#include <algorithm>

namespace bramble {
namespace {

constexpr std::array<std::string_view, 15> pad_names{"A",           "B",    "X",     "Y",     "LB",
                                                     "RB",          "Back", "Start", "Guide", "Left stick",
                                                     "Right stick", "Up",   "Right", "Down",  "Left"};

template <class Control>
void rebind_in(Bindings& bindings, std::vector<Control> Binding::* list, Button button, Control control) {
    std::vector<Control>& own = bindings[static_cast<int>(button)].*list;
    if (const auto known = std::ranges::find(own, control); known != own.end()) {
        std::rotate(own.begin(), known, known + 1);
        return;
    }
    for (Binding& other : bindings)
        if (std::erase(other.*list, control) > 0 && (other.*list).empty() && !own.empty())
            (other.*list).push_back(own.front());
    own.resize(std::max<std::size_t>(own.size(), 1));
    own.front() = control;
}

template <class Control>
List names_of(const std::vector<Control>& controls) {
    List names;
    for (const Control control : controls)
        names.emplace_back(name_of(control));
    return names;
}

/// Leaves `controls` as they are unless `names` has at least one that is known.
template <class Control>
void read_controls(const Value& names, Control last, std::vector<Control>& controls) {
    std::vector<Control> read;
    for (const Value& name : names.as_list())
        for (int code = 0; code <= static_cast<int>(last); ++code)
            if (!name.as_string().empty() && name_of(static_cast<Control>(code)) == name.as_string())
                read.push_back(static_cast<Control>(code));
    if (!read.empty())
        controls = std::move(read);
}

} // namespace

Bindings default_bindings() {
    using Pad = PadButton;
    return {{{{Key::Up, Key{'W'}}, {Pad::Up}},
             {{Key::Down, Key{'S'}}, {Pad::Down}},
             {{Key::Left, Key{'A'}}, {Pad::Left}},
             {{Key::Right, Key{'D'}}, {Pad::Right}},
             {{Key{'Z'}, Key::Enter, Key::Space, Key::KeypadEnter}, {Pad::A}},
             {{Key{'X'}}, {Pad::B}},
             {{Key::Escape}, {Pad::Start, Pad::Y}},
             {{Key::LeftShift, Key::RightShift}, {Pad::X, Pad::RightBumper}}}};
}

void rebind(Bindings& bindings, Button button, Key key) {
    rebind_in(bindings, &Binding::keys, button, key);
}

void rebind(Bindings& bindings, Button button, PadButton pad) {
    rebind_in(bindings, &Binding::pad, button, pad);
}

std::string name_of(Key key) {
    const auto code = static_cast<int>(key);
    const auto among = [code](Key first, std::string_view names) {
        const std::vector<std::string_view> parts = split(names, ',');
        const auto index = static_cast<std::size_t>(code - static_cast<int>(first));
        return index < parts.size() ? std::string(parts[index]) : "";
    };
    if (key > Key::Space && code <= '`')
        return {static_cast<char>(code)};
    // F3 and F11 are the player's own, and Alt starts its shortcuts.
    return among(Key::Space, "Space") +
           among(Key::Escape, "Esc,Enter,Tab,Backspace,Insert,Delete,Right,Left,Down,Up,Page Up,Page Down,Home,End") +
           among(Key::F1, "F1,F2,,F4,F5,F6,F7,F8,F9,F10,,F12") +
           among(
               Key::Keypad0,
               "Num 0,Num 1,Num 2,Num 3,Num 4,Num 5,Num 6,Num 7,Num 8,Num 9,Num .,Num /,Num *,Num -,Num +,Num Enter") +
           among(Key::LeftShift, "Shift,Ctrl,,,Right Shift,Right Ctrl");
}

std::string_view name_of(PadButton button) {
    return pad_names[static_cast<int>(button)];
}

Path options_path() {
    return join_path(config_folder(), "player.json");
}

Options load_options(const Path& path) {
    Options options;
    if (!is_file(path))
        return options;
    const Node root = options_format.upgraded(load_file(path, FileKind::Data).root, path);
    options.music_volume = std::clamp(root["music_volume"].as_int(options.music_volume), 0, Options::loudest);
    options.effects_volume = std::clamp(root["effects_volume"].as_int(options.effects_volume), 0, Options::loudest);
    options.text_speed = std::clamp(root["text_speed"].as_int(options.text_speed), 0, Options::fastest_text);
    options.fullscreen = root["fullscreen"].as_bool();
    for (std::size_t button = 0; button < options.bindings.size(); ++button) {
        read_controls(root["keys"][button_names[button]], Key::Menu, options.bindings[button].keys);
        read_controls(root["gamepad"][button_names[button]], PadButton::Left, options.bindings[button].pad);
    }
    return options;
}

void save_options(const Options& options, const Path& path) {
    Node keys;
    Node gamepad;
    for (std::size_t button = 0; button < options.bindings.size(); ++button) {
        keys.set(button_names[button], names_of(options.bindings[button].keys));
        gamepad.set(button_names[button], names_of(options.bindings[button].pad));
    }
    make_folders(folder_of(path));
    save_file({path,
               FileKind::Data,
               {{"format", options_format.number()},
                {"music_volume", options.music_volume},
                {"effects_volume", options.effects_volume},
                {"text_speed", options.text_speed},
                {"fullscreen", options.fullscreen},
                {"keys", keys},
                {"gamepad", gamepad}}});
}

} // namespace bramble
