#include "engine/game/states/menu_state.hpp"
#include "engine/game/states/states.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

struct TextSpeed {
    std::string_view name;
    int characters_a_second;
};

constexpr std::array<TextSpeed, 4> text_speeds{{{"Slow", 25}, {"Normal", 50}, {"Fast", 100}, {"At once", 0}}};

int index_of_speed(int speed) {
    const auto* const found = std::ranges::find_if(
        text_speeds, [&](const TextSpeed& one) { return speed != 0 && speed <= one.characters_a_second; });
    return static_cast<int>(std::min<std::size_t>(found - text_speeds.begin(), text_speeds.size() - 1));
}

/// Left and right stop at the ends; confirm goes round.
int adjusted(int value, int most, MenuAction action) {
    if (action == MenuAction::Chosen)
        return (value + 1) % (most + 1);
    return std::clamp(value + (action == MenuAction::More ? 1 : -1), 0, most);
}

std::string percent(int volume) {
    return volume == 0 ? "Off" : fmt::format("{}%", volume * 100 / Options::loudest);
}

class OptionsMenu : public MenuState<OptionsMenu> {
public:
    std::string_view name() const override { return "options"; }

    void enter(Session& session) override {
        const Options& options = session.options();
        show(session,
             {{"Music", percent(options.music_volume), true, true},
              {"Sounds", percent(options.effects_volume), true, true},
              {"Text speed", std::string(text_speeds[index_of_speed(options.text_speed)].name), true, true},
              {"Full screen", options.fullscreen ? "On" : "Off", true, true},
              {"Controls"},
              {"Back"}},
             {.width = 100 + 16 * session.skin().em(), .heading = "Options"});
        shown_fullscreen_ = options.fullscreen;
    }

    void step(Session& session, const Input& input) override {
        // F11 changes it too.
        if (shown_fullscreen_ != session.options().fullscreen)
            enter(session);
        MenuState::step(session, input);
    }

    void act(Session& session, MenuAction action) {
        enum Row { Music, Sounds, Speed, Fullscreen, Controls, Back };
        Options& options = session.options();
        switch (static_cast<Row>(menu.selected())) {
        case Music:
            options.music_volume = adjusted(options.music_volume, Options::loudest, action);
            break;
        case Sounds:
            options.effects_volume = adjusted(options.effects_volume, Options::loudest, action);
            break;
        case Speed:
            options.text_speed =
                text_speeds[adjusted(index_of_speed(options.text_speed), text_speeds.size() - 1, action)]
                    .characters_a_second;
            break;
        case Fullscreen:
            options.fullscreen = !options.fullscreen;
            break;
        case Controls:
            return session.push(controls_state());
        case Back:
            return session.pop();
        }
        enter(session);
    }

private:
    bool shown_fullscreen_ = false;
};

} // namespace

std::unique_ptr<State> options_state() {
    return std::make_unique<OptionsMenu>();
}

} // namespace bramble
