#pragma once

#include "editor/app/app.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "tests/support/folders.hpp"

namespace bramble::test {

inline constexpr Modifiers ctrl{.control = true};
inline constexpr Modifiers shift{.shift = true};
inline constexpr Modifiers ctrl_shift{.control = true, .shift = true};

/// Uses the editor as a person does, through the events that a window would give, without a display. One at a time.
///
/// A widget is named by its text or its name; "Layers > Ground" is the "Ground" somewhere inside "Layers". Of several
/// the last is meant, which is the one in a popup or a dialog. A name that nothing has throws Error with all the names.
class Driver {
public:
    explicit Driver(const Path& path = {}, IVec2 size = {1280, 720}, float scale = 1);
    ~Driver();

    editor::Shell& shell() { return shell_; }
    editor::Editor& editor() { return shell_.editor; }
    editor::App& app() { return app_; }

    /// Gives all of the events in one frame.
    void send(const std::vector<Event>& events);
    /// Lets time pass, and the editor look for changed files.
    void wait(double seconds = 1);

    /// Where a widget is, once it has been scrolled into view.
    Rect area_of(std::string_view name);
    bool has(std::string_view name);
    /// Whether any widget's text holds `text`.
    bool shows(std::string_view text);

    void click(std::string_view name, MouseButton button = MouseButton::Left, Modifiers modifiers = {});
    void click(Vec2 position, MouseButton button = MouseButton::Left, Modifiers modifiers = {});
    void double_click(Vec2 position);
    /// Clicks each in turn, as through a menu.
    void choose(std::initializer_list<std::string_view> names);
    void move(Vec2 position);
    void drag(Vec2 from, Vec2 to, MouseButton button = MouseButton::Left, Modifiers modifiers = {});
    void wheel(Vec2 position, float notches, Modifiers modifiers = {});

    void press(Key key, Modifiers modifiers = {});
    void press(char key, Modifiers modifiers = {}) { press(Key{key}, modifiers); }
    void type(std::string_view text);
    /// Clicks a text field and types over what it holds.
    void fill(std::string_view name, std::string_view text);
    /// Runs a command through the search.
    void command(std::string_view words);

    /// Where the canvas shows a pixel of the map, or the middle of a cell.
    Vec2 at_pixel(Vec2 map_pixel);
    Vec2 at_cell(IVec2 cell);
    /// A point of the sheet that shows, in tiles from its corner.
    Vec2 on_sheet(Vec2 tiles, int columns);

    Image screenshot();
    std::string clipboard;

private:
    const editor::ui::Widget* find(std::string_view name);

    IVec2 size_;
    float scale_;
    double seconds_ = 0;
    OffscreenContext context_;
    Renderer renderer_;
    editor::Shell shell_;
    editor::App app_;
};

} // namespace bramble::test
