#include "engine/host/game_window.hpp"

#include "engine/game/saves/map_snapshot.hpp"
#include "engine/host/messages.hpp"
#include "engine/platform/interruption.hpp"

#include <algorithm>

namespace bramble {

GameWindow::GameWindow(Window& window, Playthrough& playthrough, const PlayOptions& options)
    : window_(window), playthrough_(playthrough), session_(playthrough.session()),
      speed_(playthrough.is_live() ? 1 : options.speed), renderer_(Window::gl_loader()),
      speakers_([](const Error& error) { tell_user(std::string("warning: ") + error.what()); }),
      frames_(window.refresh_rate()), view_{.zoom = options.zoom} {
    window_.set_title(session_.game().title);
    const ImageRef icon = load_image(playthrough.library(), builtin_path("icon.png"));
    window_.set_icon(icon->size, &icon->pixels.front().r);
    window_.set_fullscreen(session_.options().fullscreen);
    window_.use_gamepads();
    playthrough_.set_renderer(&renderer_);
}

GameWindow::~GameWindow() {
    playthrough_.set_renderer(nullptr);
}

bool GameWindow::frame() {
    take_events(0);
    for (double wait = 0; (wait = frames_.seconds_to_wait(seconds_now())) > 0;)
        take_events(wait);
    const double now = seconds_now();
    frames_.begin_frame(now);
    for (int due = ticks_.ticks_due(now) * speed_; due > 0 && !playthrough_.is_over(); --due)
        tick();
    if (playthrough_.is_live())
        window_.set_fullscreen(session_.options().fullscreen);
    view_.blend = playthrough_.is_over() ? 1 : ticks_.blend();
    draw();
    return !closed_ && !playthrough_.is_over() && !Interruption::has_come();
}

void GameWindow::take_events(double wait_seconds) {
    for (const Event& event : window_.events(wait_seconds)) {
        if (const auto* const key = std::get_if<KeyEvent>(&event); key && key->down && !key->repeat)
            handle_shortcut(*key);
        if (playthrough_.is_live())
            controls_.handle(event, session_);
        else
            closed_ = closed_ || std::holds_alternative<CloseEvent>(event);
    }
}

void GameWindow::handle_shortcut(const KeyEvent& key) {
    const bool for_map_makers =
        key.modifiers.alt && session_.game().lone && playthrough_.is_live() && session_.state_role() == StateRole::Play;
    if (key.key == Key::F3) {
        view_.shows_collision = !view_.shows_collision;
    } else if (key.key == Key::F11 || (key.key == Key::Enter && key.modifiers.alt)) {
        window_.set_fullscreen(!window_.fullscreen());
        if (playthrough_.is_live())
            session_.options().fullscreen = window_.fullscreen();
    } else if (for_map_makers && key.symbol == Key{'L'}) {
        playthrough_.reload();
    } else if (for_map_makers && key.symbol == Key{'S'}) {
        save_snapshot();
    }
}

void GameWindow::save_snapshot() {
    try {
        const Path path = save_map_snapshot(session_.world());
        tell_user("saved " + shown_path(path));
        session_.notify({"Saved " + name_of(path)});
    } catch (const Error& error) {
        tell_user(error.what());
        session_.notify({"Not saved: " + error.cause()});
    }
}

void GameWindow::tick() {
    const double start = seconds_now();
    playthrough_.tick(controls_.next_tick(session_, window_.size(), view_));
    meter_.count_tick(seconds_now() - start);
    speakers_.play(session_.sounds());
}

void GameWindow::draw() {
    session_.draw(list_, window_.size(), view_);
    meter_.count_frame(seconds_now());
    if (view_.shows_collision)
        meter_.draw(Painter(list_, session_.skin()));
    renderer_.draw(list_);
    window_.present();
}

Image GameWindow::capture() {
    session_.draw(list_, window_.size(), view_);
    return renderer_.capture(list_);
}

void GameWindow::show_failure(const Error& error) {
    speakers_.play({});
    // A key that was already on its way down must not dismiss it unread.
    const double readable_from = seconds_now() + 1;
    const auto dismisses = [&](const Event& event) {
        const auto* const key = std::get_if<KeyEvent>(&event);
        const bool pressed = (key && key->down && (key->key == Key::Escape || key->key == Key::Enter)) ||
                             std::holds_alternative<MouseButtonEvent>(event) || std::holds_alternative<PadEvent>(event);
        return std::holds_alternative<CloseEvent>(event) || (pressed && seconds_now() > readable_from);
    };
    const Skin& skin = session_.skin();
    const Rect room = unit_screen.grown(-50);
    const TextLines lines = skin.wrap(error.what(), room.width);
    while (std::ranges::none_of(window_.events(0.1), dismisses) && !Interruption::has_come()) {
        list_.reset(window_.size(), skin.theme.background);
        const Painter painter(list_, skin);
        painter.text("The game has stopped at a fault in its files", {room.x, room.y, room.width, 30},
                     {skin.theme.accent, 1.2F});
        painter.lines(lines, room.moved({0, 44}), {skin.theme.text});
        painter.text("Press Enter to close", {room.x, room.bottom(), room.width, 20}, {skin.theme.dim});
        renderer_.draw(list_);
        window_.present();
    }
}

} // namespace bramble
