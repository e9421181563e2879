#include "engine/game/states/menu_state.hpp"
#include "engine/game/states/states.hpp"

namespace bramble {
namespace {

constexpr std::string_view quit_question = "Are you sure you want to quit?";

class Confirm : public MenuState<Confirm> {
public:
    Confirm(std::string question, std::function<void(Session&)> action, bool yes_selected)
        : question_(std::move(question)), action_(std::move(action)), yes_selected_(yes_selected) {}

    std::string_view name() const override { return "confirm"; }
    bool shows_overlays_beneath() const override { return true; }
    const std::string& question() const { return question_; }

    void enter(Session& session) override {
        show(session, {{"Yes"}, {"No"}}, {.most_width = 600, .heading = question_});
        menu.select(yes_selected_ ? 0 : 1);
    }

    void act(Session& session, MenuAction) const {
        session.pop();
        if (menu.selected() == 0)
            action_(session);
    }

private:
    std::string question_;
    std::function<void(Session&)> action_;
    bool yes_selected_;
};

} // namespace

std::unique_ptr<State> confirm_state(std::string question, std::function<void(Session&)> action, bool yes_selected) {
    return std::make_unique<Confirm>(std::move(question), std::move(action), yes_selected);
}

void ask_to_quit(Session& session) {
    const auto* const asking = dynamic_cast<const Confirm*>(&session.stack().top());
    // In play there is progress to lose, and the player may be pressing confirm for some other reason.
    const bool in_play = session.is_in_play();
    if (!asking || asking->question() != quit_question)
        session.push(confirm_state(std::string(quit_question), &Session::quit, !in_play));
}

} // namespace bramble
