// Times the editor on one map through its real frame function: from injected input to a finished picture. Prints one
// JSON object, which gives for each action its milliseconds, and the most that passed without a report of progress.
// The map is only read; saving goes to a copy.

#include "editor/commands/files/assets.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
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

double milliseconds(double seconds) {
    return std::round(seconds * 1e5) / 100;
}

class Stopwatch {
public:
    explicit Stopwatch(const Path& map) {
        time("Start and open", [&] { user_.emplace(map, window); });
    }

    const Node& times() const { return times_; }

    void time_panning() {
        user_->press('0', ctrl);
        time_frames("A frame of panning at 100%", MouseButton::Middle);
        time("Fit the map in view", [&] { user_->press('/', ctrl); });
        time_frames("A frame of panning with all in view", MouseButton::Middle);
        user_->press('0', ctrl);
    }

    void time_tools() {
        for (const auto& [name, key] : {std::pair{"Stamp, as the first edit", 'B'},
                                        {"Eraser", 'E'},
                                        {"Rectangle", 'P'},
                                        {"Ellipse", 'P'},
                                        {"Wand", 'W'},
                                        {"Same tile", 'S'},
                                        {"Collision brush, making its layer", 'K'}}) {
            user_->press(key);
            time(name, [&] { drag(); });
            user_->press('A', ctrl_shift);
        }
        time_frames("A frame of a stroke with it", MouseButton::Left);
        user_->press('B');
    }

    void time_whole_layers() {
        time("Select all and copy", [&] { press_with_control("AC"); });
        user_->press('V', ctrl);
        time_frames("A frame with that on the pointer", std::nullopt);
        time("Paste all", [&] { user_->click(middle + Vec2(40, 40)); });
        time("Undo that", [&] { press_with_control("Z"); });
        user_->press('R');
        press_with_control("A");
        time("Move all", [&] { drag(); });
        press_with_control("ZA");
        time("Delete all", [&] { user_->press(Key::Delete); });
        editor::choose_tiles(editor(), 0, {1, 1}, std::array{0});
        user_->press('F');
        time("Bucket fill of all", [&] { user_->click(middle); });
        press_with_control("ZZ");
        time_command("Hide a layer", "layer.visible");
        press_with_control("Z");
        time_command("Duplicate a layer", "layer.duplicate");
        press_with_control("Z");
    }

    void time_tilesets_and_terrain() {
        const Path outdoors = join_path(editor::starter_folder(), "tilesets/outdoors.tsj");
        int tileset = 0;
        time("Add a tileset", [&] {
            tileset = editor::add_tileset_file(editor(), outdoors);
            user_->send({});
        });
        time("Make one of the first tileset's tiles block", [&] {
            editor::set_tiles_blocking(editor(), editor::tileset_node(editor(), 0), std::array{0}, true);
            user_->send({});
        });
        time_command("Open the tileset editor", "tileset.edit");
        user_->shell().front_page.clear();
        editor::choose_terrain(editor(), {tileset, 0, 1});
        editor::fill_with_terrain(editor(), true);
        press_with_control("A");
        time("Terrain fill of all", [&] { user_->click(middle, MouseButton::Left, shift); });
        user_->press('A', ctrl_shift);
        user_->press('T');
        editor().terrain.color = 3;
        time("Terrain brush", [&] { drag(); });
    }

    void time_objects() {
        editor::choose_object(editor(), {"NPC", "npc"});
        time("Place an NPC", [&] { user_->click(middle); });
        user_->press('V');
        time("Select all objects", [&] { press_with_control("A"); });
        time("Nudge them", [&] { user_->press(Key::Right); });
        time("Duplicate them", [&] { press_with_control("D"); });
        press_with_control("ZA");
        std::erase_if(editor().view().objects, [kept = false](NodeId) mutable { return kept = !kept; });
        time("Lower every other one", [&] { user_->press(Key::End); });
        time("Delete those", [&] { user_->press(Key::Delete); });
        // Deleting what scripts name asks first.
        if (!user_->shell().dialogs.empty())
            user_->press(Key::Enter);
        time("Undo the deletion", [&] { press_with_control("Z"); });
        user_->press('A', ctrl_shift);
    }

    void time_the_rest(const Path& copy) {
        time("Resize the map", [&] {
            editor::set_infinite(editor(), false);
            editor::resize_map(editor(), editor().compiled_map()->cells.size() + 9, {1, 1}, false);
            user_->send({});
        });
        time("F5, straight after that", [&] { user_->press(Key::F5); });
        time("Save", [&] { editor().workspace.save(editor().workspace.active, copy); });
    }

private:
    editor::Editor& editor() { return user_->editor(); }

    void draw() {
        if (!target_)
            target_.emplace(window);
        user_->app().gui().draw(&*target_);
        glFinish();
    }

    void drag() { user_->drag(middle - Vec2(150, 100), middle + Vec2(150, 100)); }

    void press_with_control(std::string_view keys) {
        for (const char key : keys)
            user_->press(key, ctrl);
    }

    void time(std::string_view name, FunctionRef<void()> action) {
        if (user_)
            draw();
        const double start = seconds_now();
        double heard = start;
        double silence = 0;
        const auto hear = [&] {
            const double now = seconds_now();
            silence = std::max(silence, now - std::exchange(heard, now));
        };
        const ProgressListener listener([&](const ProgressReport&) {
            hear();
            return true;
        });
        action();
        draw();
        hear();
        times_.set(name, List{milliseconds(heard - start), milliseconds(silence)});
    }

    void time_command(std::string_view name, std::string_view command) {
        time(name, [&] {
            user_->shell().run(command);
            user_->send({});
        });
    }

    /// The median frame while the pointer moves to and fro, with `button` held if there is one.
    void time_frames(std::string_view name, std::optional<MouseButton> button) {
        std::vector<double> frames(button == MouseButton::Middle ? 300 : 40);
        if (button)
            user_->send({MouseMoveEvent{middle}, MouseButtonEvent{*button, true, middle}});
        const float stride = button == MouseButton::Middle ? 1 : 8;
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            const double start = seconds_now();
            user_->send({MouseMoveEvent{middle + Vec2(frame % 2, frame % 40) * stride}});
            draw();
            frames[frame] = milliseconds(seconds_now() - start);
        }
        if (button)
            user_->send({MouseMoveEvent{middle}, MouseButtonEvent{*button, false, middle}});
        std::ranges::sort(frames);
        times_.set(name, List(2, frames[frames.size() / 2]));
    }

    std::optional<Driver> user_;
    std::optional<RenderTarget> target_;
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
    for (const char* const variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        setenv(variable, home.path().c_str(), 1);
    test::Stopwatch stopwatch(absolute_path(words[1]));
    stopwatch.time_panning();
    stopwatch.time_tools();
    stopwatch.time_whole_layers();
    stopwatch.time_tilesets_and_terrain();
    stopwatch.time_objects();
    stopwatch.time_the_rest(home / name_of(words[1]));
    fmt::print("{}\n", format_json(stopwatch.times()));
}
