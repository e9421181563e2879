#include "engine/game/session.hpp"
#include "engine/game/states/states.hpp"
#include "engine/game/ui/menu.hpp"

#include <algorithm>

namespace bramble {
namespace {

class Title : public BasicState<Title> {
public:
    explicit Title(bool continue_selected) : continue_selected_(continue_selected) {}

    std::string_view name() const override { return "title"; }
    StateRole role() const override { return StateRole::Title; }
    bool is_overlay() const override { return false; }

    void enter(Session& session) override {
        const Game& game = session.game();
        session.set_music(game.title_screen.music);
        picture_ = session.picture(game.title_screen.picture);
        // A damaged save can be continued to as well, which is how the player comes to hear of it.
        const bool has_saves = !std::ranges::all_of(session.saves(), &SaveSlot::empty);
        menu_.set_rows(session.skin(), {{"New Game"}, {"Continue", "", has_saves}, {"Options"}, {"Credits"}, {"Quit"}},
                       {.most_height = 215});
        menu_.place({unit_screen.centre().x, unit_screen.height - 18}, {0.5F, 1});
        menu_.select(continue_selected_ && latest_slot(session.saves()) ? Continue : NewGame);
    }

    void step(Session& session, const Input& input) override {
        if (input.pressed[Button::Menu])
            ask_to_quit(session);
        else if (menu_.step(session, input) == MenuAction::Chosen)
            choose(session);
    }

    void draw(const Session& session, Painter& painter, const View&) const override {
        if (picture_)
            painter.cover(picture_);
        else
            draw_backdrop(session, painter);
        if (session.game().show_title)
            draw_title(painter, session.game().title);
        if (&session.stack().top() == this)
            menu_.draw(painter);
    }

    Buttons point(const Session&, const Pointer& pointer) const override { return menu_.point(pointer); }

private:
    enum Row { NewGame, Continue, OptionsRow, Credits, Quit };

    /// The place where the game begins, dimmed.
    static void draw_backdrop(const Session& session, const Painter& painter) {
        session.draw_world(painter.list(), {});
        painter.cover(painter.theme().background.faded(0.6F));
    }

    void draw_title(const Painter& painter, const std::string& title) const {
        const Rect room = Rect::from_edges(40, 16, unit_screen.width - 40, menu_.box().y - 16);
        for (float scale = 42 / painter.skin().em();; scale *= 0.85F) {
            const TextLines lines = painter.skin().wrap(title, room.width, scale);
            const float height = static_cast<float>(lines.size()) * painter.skin().line_height(scale);
            if (height <= room.height || scale < 0.1F) {
                painter.lines(lines, room.moved({0, (room.height - height) / 2}),
                              {painter.theme().accent, scale, Align::Centre, true});
                return;
            }
        }
    }

    static void carry_on(Session& session) {
        const std::optional<int> latest = latest_slot(session.saves());
        if (latest && std::ranges::count(session.saves(), false, &SaveSlot::empty) == 1)
            session.load(*latest);
        else
            session.push(load_state());
    }

    void choose(Session& session) const {
        switch (static_cast<Row>(menu_.selected())) {
        case NewGame:
            return session.new_game();
        case Continue:
            return carry_on(session);
        case OptionsRow:
            return session.push(options_state());
        case Credits:
            return session.change_screen([](Session& same) { same.restart_with(credits_state()); });
        case Quit:
            return session.quit();
        }
    }

    bool continue_selected_;
    ImageRef picture_;
    Menu menu_;
};

} // namespace

std::unique_ptr<State> title_state(bool continue_selected) {
    return std::make_unique<Title>(continue_selected);
}

} // namespace bramble
