#include "engine/game/states/menu_state.hpp"
#include "engine/game/states/states.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

constexpr std::array<std::string_view, std::tuple_size_v<Bindings>> labels{"Up",      "Down",   "Left", "Right",
                                                                           "Confirm", "Cancel", "Menu", "Run"};
constexpr int defaults_row = labels.size();
constexpr std::size_t most_keys_shown = 3;

std::string describe(const Binding& binding) {
    std::string text;
    for (const Key key : std::span(binding.keys).first(std::min(binding.keys.size(), most_keys_shown)))
        text += (text.empty() ? "" : ", ") + name_of(key);
    return binding.pad.empty() ? text : fmt::format("{}  |  Pad {}", text, name_of(binding.pad.front()));
}

class ControlsMenu : public MenuState<ControlsMenu> {
public:
    std::string_view name() const override { return "controls"; }
    StateRole role() const override { return StateRole::Rebinding; }

    void enter(Session& session) override {
        std::vector<MenuRow> rows;
        for (std::size_t button = 0; button < labels.size(); ++button) {
            const bool awaited = session.rebinding == static_cast<Button>(button);
            rows.push_back({std::string(labels[button]),
                            awaited ? "Press a key or a button..." : describe(session.options().bindings[button])});
        }
        rows.push_back({"Restore defaults"});
        rows.push_back({"Back"});
        show(session, std::move(rows),
             {.width = std::min(130 + 22 * session.skin().em(), 620.0F), .most_height = 340, .heading = "Controls"});
    }

    void step(Session& session, const Input& input) override {
        if (!session.rebinding) {
            MenuState::step(session, input);
        } else if (input.pressed[Button::Cancel]) {
            session.rebinding.reset();
            enter(session);
        }
    }

    void act(Session& session, MenuAction) {
        if (menu.selected() < defaults_row)
            session.rebinding = static_cast<Button>(menu.selected());
        else if (menu.selected() == defaults_row)
            session.options().bindings = default_bindings();
        else
            session.pop();
        enter(session);
    }

    Buttons point(const Session& session, const Pointer& pointer) const override {
        if (!session.rebinding)
            return menu.point(pointer);
        return pointer.clicked ? Buttons{Button::Cancel} : Buttons{};
    }
};

} // namespace

std::unique_ptr<State> controls_state() {
    return std::make_unique<ControlsMenu>();
}

} // namespace bramble
