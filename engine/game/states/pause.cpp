#include "engine/game/states/menu_state.hpp"
#include "engine/game/states/states.hpp"

namespace bramble {
namespace {

class Pause : public MenuState<Pause> {
public:
    std::string_view name() const override { return "pause"; }

    void enter(Session& session) override {
        session.jingle("confirm");
        // Saving waits until the player steers, so that no save is made at a choice with no way out.
        show(session,
             {{"Resume"},
              {"Items"},
              {"Save", "", session.world().is_free()},
              {"Load"},
              {"Options"},
              {"Title Screen"},
              {"Quit"}},
             {.width = 100 + 8 * session.skin().em(),
              .most_height = 340,
              .heading = session.world().game_map().shown_name()});
    }

    void act(Session& session, MenuAction) const {
        enum Row { Resume, Items, Save, Load, OptionsRow, TitleScreen, Quit };
        switch (static_cast<Row>(menu.selected())) {
        case Resume:
            return session.pop();
        case Items:
            return session.push(inventory_state());
        case Save:
            return session.push(save_state());
        case Load:
            return session.push(load_state());
        case OptionsRow:
            return session.push(options_state());
        case TitleScreen:
            return session.push(confirm_state("Leave? What is not saved will be lost.", [](Session& same) {
                same.change_screen([](Session& faded) { faded.restart_with(title_state()); });
            }));
        case Quit:
            return ask_to_quit(session);
        }
    }
};

} // namespace

std::unique_ptr<State> pause_state() {
    return std::make_unique<Pause>();
}

} // namespace bramble
