#include "editor/panels/frame/frame.hpp"
#include "editor/panels/play/play_panels.hpp"
#include "editor/panels/play/playing.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

std::string clock_text(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}.{}", seconds / 60, seconds % 60, ticks % ticks_per_second * 10 / ticks_per_second);
}

std::string message_of(const Play& play, const Error& error) {
    const Path file = error.file().empty() ? "" : play.session().game().name_for(error.file());
    return Error(file, error.place(), error.cause()).what();
}

std::string doing(const Playing& state) {
    const Play& play = *state.play;
    const std::string_view lead = play.fault() ? "Stopped: " : play.paused() ? "Paused: " : "";
    if (play.mode() == PlayMode::Watching)
        return fmt::format("{}{}", lead.empty() ? "Watching " : lead, state.watched);
    if (play.mode() == PlayMode::Recording)
        return fmt::format("{}Recording", lead);
    return fmt::format("{}{}", lead, name_of(play.session().world().game_map().name));
}

void show_buttons(Shell& shell, std::initializer_list<ToolButton> buttons) {
    for (const ToolButton& button : buttons) {
        command_button(shell, button);
        ui::same_line(ui::px(2));
    }
}

void show_heading(Shell& shell, const Rect& area) {
    const Playing& state = playing(shell);
    const Play& play = *state.play;
    const bool recording = play.mode() == PlayMode::Recording;
    const ui::Scope bar = ui::region_at("Heading", area, ui::px(2), ui::Scroll::None);
    ui::fill(area, state.has_keyboard ? theme::selection : theme::chrome);
    const float buttons = 4 * (ui::row_height() + ui::px(2));
    if (const ui::Scope words = ui::region("Words", {.size = {-buttons - ui::px(4), 0}, .scroll = ui::Scroll::None})) {
        ui::move_to(ui::room().position() + Vec2(ui::px(6), 0));
        ui::label(doing(state), recording || play.fault() ? theme::error : theme::text);
        ui::same_line(ui::px(16));
        if (play.mode() != PlayMode::Watching)
            ui::label(fmt::format("{}  {}", icon::keyboard,
                                  state.has_keyboard ? "The game has the keyboard. F4 to edit"
                                                     : "The editor has the keyboard. F4 to play"),
                      state.has_keyboard ? theme::text : theme::dim);
    }
    ui::move_to({area.right() - buttons, area.y + ui::px(2)});
    show_buttons(shell, {{"play.sound", icon::loud},
                         {"play.story", icon::flag},
                         {"play.large", icon::enlarge},
                         {"play.stop", icon::stop}});
}

void show_transport(Shell& shell, const Rect& area) {
    Play& play = *playing(shell).play;
    const ui::Scope bar = ui::region_at("Transport", area, ui::px(2), ui::Scroll::None);
    ui::fill(area, theme::chrome);
    show_buttons(shell, {{"play.pause", play.paused() ? icon::play : icon::pause},
                         {"play.step", icon::step},
                         {"play.fast", icon::fast},
                         {"play.walls", icon::fly}});
    if (play.mode() == PlayMode::Recording && ui::button("Save...", {icon::save, ui::Emphasis::Primary}))
        shell.later([&shell](Editor&) { save_recorded(shell); });
    ui::same_line(ui::px(6));

    const Timeline& timeline = play.timeline();
    const std::int64_t now = play.session().tick();
    const std::int64_t end = play.mode() == PlayMode::Watching ? play.recorded_ticks() : timeline.last();
    auto tick = static_cast<double>(now);
    const std::string caption = now == end ? clock_text(now) : clock_text(now) + " of " + clock_text(end);
    const ui::Range range{static_cast<double>(timeline.first()), static_cast<double>(end)};
    // Dragging asks for the same tick in pass after pass, and play may have had to settle for an earlier one.
    struct Asked {
        std::pair<std::uint64_t, std::int64_t> last;
    };
    if (ui::slider("Timeline", tick, range, caption)) {
        const std::pair asked(ui::gesture(), static_cast<std::int64_t>(std::llround(tick)));
        if (std::exchange(shell.state<Asked>().last, asked) != asked)
            play.seek(asked.second);
    }
    const Rect track = ui::last_area();
    const double share = end > timeline.first() ? (tick - range.least) / (range.most - range.least) : 0;
    const float grip = ui::px(6);
    ui::fill({track.x + static_cast<float>(share) * (track.width - grip), track.y, grip, track.height}, theme::bright,
             ui::px(3));
    ui::tip("Timeline", {}, "Drag it to go back by up to five minutes. Play goes on from where you leave it.");
}

void feed_mouse(Playing& state, const ui::Surface& surface) {
    for (Event event : ui::events()) {
        if (auto* const move = std::get_if<MouseMoveEvent>(&event); move && (surface.hovered || surface.held))
            move->position -= surface.area.position();
        else if (auto* const button = std::get_if<MouseButtonEvent>(&event);
                 button && (surface.pressed || !button->down))
            button->position -= surface.area.position();
        else if (!std::holds_alternative<WheelEvent>(event) || !surface.hovered)
            continue;
        // So the click that takes the keyboard does not also send the hero off.
        if (state.has_keyboard)
            state.play->handle(event);
    }
}

void show_picture(Shell& shell) {
    Playing& state = playing(shell);
    const Rect room = ui::room();
    const float edge = ui::px(2);
    ui::outline(room, state.has_keyboard ? theme::accent : theme::chrome, edge);
    ui::move_to(room.position() + edge);
    const ui::Surface surface = ui::surface("Picture", room.size() - 2 * edge);
    state.play->screen = {std::max(surface.area.width, 1.0F), std::max(surface.area.height, 1.0F)};
    feed_mouse(state, surface);
    if (DrawList* const list = ui::picture("Game", surface.area, theme::backdrop))
        state.play->draw(*list);
}

/// A message over the top of the picture, and the buttons that `show_answers` puts beside it.
void show_banner(const Rect& picture, const std::string& text, Color color, FunctionRef<void()> show_answers) {
    const Rect area{picture.x, picture.y, picture.width, std::min(2 * ui::row_height() + ui::px(22), picture.height)};
    const ui::Scope banner = ui::region_at("Banner", area, ui::px(8), ui::Scroll::None);
    ui::fill(area, theme::popup);
    ui::fill({area.x, area.y, ui::px(3), area.height}, color);
    if (const ui::Scope words = ui::region("Words", {.size = {-ui::px(104), 0}}))
        ui::paragraph(text, color);
    ui::same_line();
    const ui::Scope answers = ui::group();
    show_answers();
}

std::string verdict_on(const Play& play) {
    std::string text;
    for (const std::string& line : play.unmet())
        text += (text.empty() ? "" : "\n") + line;
    return text;
}

void show_news(Shell& shell, const Rect& picture) {
    const Play& play = *playing(shell).play;
    const auto answer = [](std::string_view label) { return ui::button(label, {.width = -1}); };
    const auto offer_to_go = [&](const Error& error) {
        if (!error.file().empty() && answer("Go there"))
            shell.later([&shell, error](Editor&) { go_to(shell, error.file(), error.place()); });
    };
    if (const std::optional<PlayFault>& fault = play.fault()) {
        show_banner(picture, message_of(play, fault->error), theme::error, [&] {
            offer_to_go(fault->error);
            if (answer("Try again"))
                shell.run("play.pause");
        });
    } else if (const std::optional<Error>& error = play.hold_up()) {
        show_banner(picture, "The game shows your edits once this is mended. " + message_of(play, *error),
                    theme::warning, [&] { offer_to_go(*error); });
    } else if (play.has_watched_all()) {
        const std::string unmet = verdict_on(play);
        show_banner(picture, unmet.empty() ? fmt::format("That is the end of {}.", playing(shell).watched) : unmet,
                    unmet.empty() ? theme::text : theme::error, [&] {
                        if (!play.session().wants_to_quit() && answer("Take over"))
                            shell.run("play.pause");
                    });
    }
}

/// A click turns the keyboard to the game, or away from it.
void follow_clicks(Shell& shell, const Rect& area) {
    for (const Event& event : ui::events())
        if (const auto* const button = std::get_if<MouseButtonEvent>(&event);
            button && button->down && shell.dialogs.empty())
            playing(shell).wants_keyboard = area.contains(button->position);
}

void show_pane(Shell& shell, const Rect& area) {
    const ui::Scope pane = ui::region_at("Game", area, 0, ui::Scroll::None);
    const float bar = ui::row_height() + ui::px(4);
    const float side = playing(shell).shows_story ? std::min(ui::px(190), std::floor(area.width / 3)) : 0;
    const Rect picture{area.x, area.y + bar, area.width - side, area.height - 2 * bar};
    show_heading(shell, {area.x, area.y, area.width, bar});
    show_transport(shell, {area.x, picture.bottom(), area.width, bar});
    if (side > 0) {
        const ui::Scope watch =
            ui::region_at("Story", {picture.right(), picture.y, side, picture.height}, 0, ui::Scroll::None);
        show_guarded(shell, show_story_watch);
    }
    if (const ui::Scope inside = ui::region_at("Screen", picture, 0, ui::Scroll::None))
        show_guarded(shell, show_picture);
    show_news(shell, picture);
    follow_clicks(shell, area);
}

} // namespace

Rect show_play(Shell& shell, const Rect& middle) {
    Playing& state = playing(shell);
    if (!state.play)
        return middle;
    const float least = ui::px(130);
    if (state.large || middle.height < 2 * least) {
        show_pane(shell, middle);
        return {};
    }
    const float height = std::clamp(std::round(middle.height * state.share), least, middle.height - least);
    const Rect bar{middle.x, middle.bottom() - height - ui::px(4), middle.width, ui::px(4)};
    show_pane(shell, {middle.x, bar.bottom(), middle.width, height});
    if (const float pulled = ui::splitter("Game height", bar); pulled != 0)
        state.share = (height - pulled) / middle.height;
    return Rect::from_edges(middle.x, middle.y, middle.right(), bar.y);
}

} // namespace bramble::editor
