#include "editor/commands/table.hpp"

#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

std::string key_name(Key key) {
    constexpr std::string_view named[] = {"Esc",  "Enter", "Tab", "Backspace", "Insert",   "Delete", "Right",
                                          "Left", "Down",  "Up",  "PageUp",    "PageDown", "Home",   "End"};
    constexpr std::string_view keypad[] = {".", "/", "*", "-", "+", "Enter"};
    const auto after = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key >= Key::Escape && key <= Key::End)
        return std::string(named[after(Key::Escape)]);
    if (key >= Key::F1 && key <= Key::F12)
        return fmt::format("F{}", after(Key::F1) + 1);
    if (key >= Key::Keypad0 && key <= Key::Keypad9)
        return std::to_string(after(Key::Keypad0));
    if (key >= Key::KeypadPoint && key <= Key::KeypadEnter)
        return std::string(keypad[after(Key::KeypadPoint)]);
    if (key == Key::Space)
        return "Space";
    return key > Key::Space && key <= Key{'~'} ? std::string(1, static_cast<char>(key)) : "";
}

/// Lower is better; nothing if a word is not there.
std::optional<int> rank_of(const Command& command, std::string_view query) {
    const std::string label = " " + lower_case(command.label);
    const std::string menu = lower_case(command.menu);
    int rank = static_cast<int>(label.size());
    for (const std::string_view word : split(query, ' ')) {
        if (label.find(fmt::format(" {}", word)) != std::string::npos)
            continue;
        if (label.find(word) == std::string::npos && menu.find(word) == std::string::npos)
            return std::nullopt;
        rank += 1000;
    }
    return query.empty() ? 0 : rank;
}

} // namespace

const Command* find_command(const CommandTable& table, std::string_view id) {
    const auto found = std::ranges::find(table, id, &Command::id);
    return found == table.end() ? nullptr : &*found;
}

const Command* find_command(Editor& editor, const CommandTable& table, const KeyEvent& key) {
    const Modifiers& held = key.modifiers;
    const std::string pressed =
        fmt::format("{}{}{}{}", held.control ? "Ctrl+" : "", held.alt ? "Alt+" : "", held.shift ? "Shift+" : "",
                    key_name(key.symbol == Key::None ? key.key : key.symbol));
    const Command* found = nullptr;
    for (const Command& command : table) {
        if (!key.down || std::ranges::count(command.shortcuts, pressed) == 0)
            continue;
        if (command.owns_keys && command.owns_keys(editor))
            return &command;
        if (!command.owns_keys && !found)
            found = &command;
    }
    return found;
}

std::vector<const Command*> search_commands(const CommandTable& table, std::string_view query) {
    const std::string words = lower_case(trimmed(query));
    std::multimap<int, const Command*> ranked;
    for (const Command& command : table)
        if (const std::optional<int> rank = rank_of(command, words))
            ranked.emplace(*rank, &command);
    std::vector<const Command*> found;
    found.reserve(ranked.size());
    for (const auto& [rank, command] : ranked)
        found.push_back(command);
    return found;
}

bool is_enabled(Editor& editor, const Command& command) {
    return (command.while_busy || !editor.workspace.busy()) && (!command.enabled || command.enabled(editor));
}

void run_command(Editor& editor, const Command& command) {
    if (is_enabled(editor, command))
        attempt(editor, [&] { command.run(editor); });
}

float stepped_zoom(float zoom, int steps) {
    constexpr float zooms[] = {1 / 256.F, 1 / 128.F, 1 / 64.F, 1 / 32.F, 1 / 16.F, 1 / 8.F, 1 / 4.F, 1 / 3.F,
                               1 / 2.F,   3 / 4.F,   1,        1.5F,     2,        3,       4,       5,
                               6,         8,         12,       16,       24,       32,      48,      64};
    if (steps == 0)
        return zoom;
    const auto place =
        steps > 0 ? std::ranges::upper_bound(zooms, zoom) - zooms - 1 : std::ranges::lower_bound(zooms, zoom) - zooms;
    const float stepped = zooms[std::clamp<std::ptrdiff_t>(place + steps, 0, std::ssize(zooms) - 1)];
    return steps > 0 ? std::max(stepped, zoom) : std::min(stepped, zoom);
}

} // namespace bramble::editor
