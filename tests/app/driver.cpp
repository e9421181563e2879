#include "tests/app/driver.hpp"

#include "editor/panels/map/canvas.hpp"
#include "engine/core/text.hpp"

#include <cctype>
#include <cmath>

namespace bramble::test {
namespace {

editor::Shell& started(editor::Shell& shell, const Path& path) {
    editor::start(shell, path);
    return shell;
}

/// The pointer stands on whole pixels.
Vec2 whole(Vec2 position) {
    return {std::floor(position.x), std::floor(position.y)};
}

KeyEvent hold(Modifiers modifiers) {
    return {Key::LeftControl, Key::LeftControl, modifiers != Modifiers(), false, modifiers};
}

bool matches(std::string_view path, std::string_view name) {
    for (std::size_t end = name.find(" > "); end != std::string_view::npos; end = name.find(" > ")) {
        const std::size_t at = path.find('/' + std::string(name.substr(0, end)) + '/');
        if (at == std::string_view::npos)
            return false;
        path.remove_prefix(at + 1 + end);
        name.remove_prefix(end + 3);
    }
    return path.ends_with('/' + std::string(name));
}

} // namespace

Driver::Driver(const Path& path, IVec2 size, float scale)
    : size_(size), scale_(scale), renderer_(OffscreenContext::gl_loader()),
      app_(started(shell_, path), renderer_,
           {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }}) {
    app_.gui().list_widgets();
    send({});
}

Driver::~Driver() {
    // What a test leaves unsaved is not to be offered to the next.
    shell_.toolbox.cancel();
    for (const editor::Document* const document : editor().workspace.documents())
        editor().workspace.close(document->id());
}

void Driver::send(const std::vector<Event>& events) {
    // Long enough for two clicks not to be a double one.
    seconds_ += 0.4;
    app_.frame({size_, scale_, seconds_, events});
}

void Driver::wait(double seconds) {
    app_.keep_watch(seconds_ += seconds);
    send({});
}

const editor::ui::Widget* Driver::find(std::string_view name) {
    const auto& widgets = app_.gui().widgets();
    for (std::size_t index = widgets.size(); index-- > 0;)
        if (matches(widgets[index].path, name))
            return &widgets[index];
    return nullptr;
}

bool Driver::has(std::string_view name) {
    return find(name) != nullptr;
}

bool Driver::shows(std::string_view text) {
    for (const editor::ui::Widget& widget : app_.gui().widgets())
        if (widget.path.find(text) != std::string::npos)
            return true;
    return false;
}

Rect Driver::area_of(std::string_view name) {
    for (int turn = 0; turn < 100 && has(name); ++turn) {
        const editor::ui::Widget widget = *find(name);
        if (widget.view.contains(widget.area.centre()) || widget.area.height > widget.view.height)
            return widget.area;
        wheel(widget.view.position() + Vec2(2, widget.view.height / 2), widget.area.y < widget.view.y ? 1 : -1);
    }
    std::string all;
    for (const editor::ui::Widget& widget : app_.gui().widgets())
        all += '\n' + widget.path;
    throw Error("no widget called \"" + std::string(name) + "\" can be seen among:" + all);
}

void Driver::click(std::string_view name, MouseButton button, Modifiers modifiers) {
    click(area_of(name).centre(), button, modifiers);
}

void Driver::click(Vec2 position, MouseButton button, Modifiers modifiers) {
    drag(position, position, button, modifiers);
}

void Driver::double_click(Vec2 position) {
    const MouseButtonEvent down{MouseButton::Left, true, whole(position)};
    const MouseButtonEvent up{MouseButton::Left, false, whole(position)};
    send({MouseMoveEvent{whole(position)}, down, up, down, up});
}

void Driver::choose(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        click(name);
}

void Driver::move(Vec2 position) {
    send({MouseMoveEvent{whole(position)}});
}

void Driver::drag(Vec2 from, Vec2 to, MouseButton button, Modifiers modifiers) {
    send({hold(modifiers), MouseMoveEvent{whole(from)}, MouseButtonEvent{button, true, whole(from), modifiers},
          MouseMoveEvent{whole(to)}, MouseButtonEvent{button, false, whole(to), modifiers}, hold({})});
}

void Driver::wheel(Vec2 position, float notches, Modifiers modifiers) {
    send({hold(modifiers), MouseMoveEvent{whole(position)}, WheelEvent{{0, notches}}, hold({})});
}

void Driver::press(Key key, Modifiers modifiers) {
    send({KeyEvent{key, key, true, false, modifiers}, KeyEvent{key, key, false, false, modifiers}, hold({})});
}

void Driver::type(std::string_view text) {
    std::vector<Event> events;
    for (const char32_t character : decode_utf8(text)) {
        const Key key = character == '\n' ? Key::Enter : character < 127 ? Key{std::toupper(character)} : Key::None;
        events.emplace_back(KeyEvent{key, key});
        if (character != '\n')
            events.emplace_back(TextEvent{character});
        events.emplace_back(KeyEvent{key, key, false});
    }
    send(events);
}

void Driver::fill(std::string_view name, std::string_view text) {
    click(name);
    press('A', ctrl);
    if (text.empty())
        press(Key::Backspace);
    type(text);
}

void Driver::command(std::string_view words) {
    press('P', ctrl_shift);
    type(words);
    press(Key::Enter);
}

Vec2 Driver::at_pixel(Vec2 map_pixel) {
    return editor::last_camera(shell_).to_screen(map_pixel);
}

Vec2 Driver::at_cell(IVec2 cell) {
    return at_pixel(bounds_of(cell_outline(*editor().compiled_map(), cell)).centre());
}

Vec2 Driver::on_sheet(Vec2 tiles, int columns) {
    const Rect sheet = area_of("Sheet");
    return sheet.position() + tiles * (sheet.width / columns);
}

Image Driver::screenshot() {
    const RenderTarget target(size_);
    app_.gui().draw(&target);
    return target.read();
}

} // namespace bramble::test
