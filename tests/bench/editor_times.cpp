// Times the editor on one map through its real frame function: from injected input to a finished picture.
// Prints one JSON object of milliseconds. The map is only read; saving goes to a copy.

#include "editor/commands/layers.hpp"
#include "engine/platform/pacer.hpp"
#include "tests/app/driver.hpp"

#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace bramble::test {
namespace {

constexpr IVec2 window{1920, 1080};
constexpr Vec2 middle{960, 500};

double milliseconds_since(double start) {
    return std::round((seconds_now() - start) * 1e5) / 100;
}

class Stopwatch {
public:
    explicit Stopwatch(const Path& map) : user_(map, window) {
        draw();
        times_.set("open", milliseconds_since(started_));
    }

    const Node& times() const { return times_; }

    void time_panning() {
        user_.press('0', ctrl);
        times_.set("pan at 100%", median_panning_frame());
        user_.press('/', ctrl);
        times_.set("pan with all in view", median_panning_frame());
        user_.press('0', ctrl);
    }

    void time_tiles() {
        for (const auto& [name, key] : {std::pair{"stamp", 'B'},
                                        {"eraser", 'E'},
                                        {"rectangle", 'P'},
                                        {"collision brush", 'K'},
                                        {"wand", 'W'},
                                        {"same tile", 'S'}}) {
            user_.press(key);
            time(name, [&] { user_.drag(middle, middle + Vec2(300, 200)); });
            user_.press('A', ctrl_shift);
        }
        time("undo", [&] { user_.press('Z', ctrl); });
        user_.press('B');
        time("select all and copy", [&] { press_with_control("AC"); });
        time("paste all", [&] {
            user_.press('V', ctrl);
            user_.click(middle + Vec2(40, 40));
        });
        press_with_control("ZA");
        time("delete all", [&] { user_.press(Key::Delete); });
        time("undo that", [&] { user_.press('Z', ctrl); });
        user_.press('A', ctrl_shift);
    }

    void time_objects() {
        user_.press('V');
        time("select all objects", [&] { user_.press('A', ctrl); });
        time("nudge them", [&] { user_.press(Key::Right); });
        time("undo the nudge", [&] { user_.press('Z', ctrl); });
        user_.press('A', ctrl_shift);
    }

    void time_the_rest(const Path& copy) {
        editor::Editor& editor = user_.editor();
        time("resize", [&] {
            editor::resize_map(editor, editor.level()->cells.size() + 9, {1, 1}, false);
            user_.send({});
        });
        time("save", [&] { editor.workspace.save(editor.workspace.active, copy); });
        time("F5", [&] { user_.press(Key::F5); });
    }

private:
    void draw() {
        user_.app().gui().draw(&target_);
        glFinish();
    }

    void press_with_control(std::string_view keys) {
        for (const char key : keys)
            user_.press(key, ctrl);
    }

    void time(std::string_view name, FunctionRef<void()> action) {
        draw();
        const double start = seconds_now();
        action();
        draw();
        times_.set(name, milliseconds_since(start));
    }

    double median_panning_frame() {
        std::vector<double> frames(300);
        user_.send({MouseMoveEvent{middle}, MouseButtonEvent{MouseButton::Middle, true, middle}});
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const double start = seconds_now();
            user_.send({MouseMoveEvent{middle + Vec2(frame % 2 == 0 ? 0 : 1, frame % 40)}});
            draw();
            frames[frame] = milliseconds_since(start);
        }
        user_.send({MouseMoveEvent{middle}, MouseButtonEvent{MouseButton::Middle, false, middle}});
        std::ranges::sort(frames);
        return frames[frames.size() / 2];
    }

    double started_ = seconds_now();
    Driver user_;
    RenderTarget target_{window};
    Node times_;
};

} // namespace
} // namespace bramble::test

int main(int count, char** words) {
    using namespace bramble;
    if (count != 2) {
        fmt::print(stderr, "usage: editor_times MAP\n");
        return 2;
    }
    const test::ScratchFolder home;
    for (const char* const variable : {"XDG_CONFIG_HOME", "XDG_STATE_HOME"})
        setenv(variable, home.path().c_str(), 1);
    test::Stopwatch stopwatch(absolute_path(words[1]));
    stopwatch.time_panning();
    stopwatch.time_tiles();
    stopwatch.time_objects();
    stopwatch.time_the_rest(home / name_of(words[1]));
    fmt::print("{}\n", format_json(stopwatch.times()));
}
