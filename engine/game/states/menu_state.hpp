#pragma once

#include "engine/game/session.hpp"
#include "engine/game/ui/menu.hpp"

namespace bramble {

/// A state that is a menu over whatever lies beneath, and that leaves when the player backs out.
template <class Self>
class MenuState : public State {
public:
    std::unique_ptr<State> clone() const override { return std::make_unique<Self>(static_cast<const Self&>(*this)); }
    bool shows_overlays_beneath() const override { return false; }

    /// Calls `Self::act(session, action)` for any action but backing out.
    void step(Session& session, const Input& input) override {
        const MenuAction action = menu.step(session, input);
        if (action == MenuAction::Back) {
            session.jingle("cancel");
            session.pop();
        } else if (action != MenuAction::None) {
            static_cast<Self&>(*this).act(session, action);
        }
    }

    void draw(const Session&, Painter& painter, const View&) const override {
        painter.cover(black.faded(0.45F));
        menu.draw(painter);
    }

    Buttons point(const Session&, const Pointer& pointer) const override { return menu.point(pointer); }

protected:
    /// Fills the menu, in the middle of the screen.
    void show(const Session& session, std::vector<MenuRow> rows, const MenuShape& shape) {
        menu.set_rows(session.skin(), std::move(rows), shape);
        menu.place(unit_screen.centre());
    }

    Menu menu;

private:
    MenuState() = default;
    MenuState(const MenuState&) = default;
    friend Self;
};

} // namespace bramble
