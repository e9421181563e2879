#include "engine/game/states/menu_state.hpp"
#include "engine/game/states/states.hpp"
#include "engine/game/ui/message_box.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

/// The items that the hero carries: in the game's order, or by name on a lone map, which lists none.
std::vector<Item> carried_items(const Session& session) {
    const Counters& carried = session.world().story().items;
    std::vector<Item> items = session.game().items;
    std::erase_if(items, [&](const Item& item) { return carried.get(item.id) == 0; });
    if (session.game().lone)
        for (const auto& [id, count] : carried.entries())
            items.push_back({id, id});
    return items;
}

class InventoryScreen : public MenuState<InventoryScreen> {
public:
    std::string_view name() const override { return "inventory"; }

    void enter(Session& session) override {
        const Story& story = session.world().story();
        std::vector<MenuRow> rows;
        for (const Item& item : carried_items(session)) {
            const ImageRef icon = session.picture(item.icon);
            rows.push_back({.label = item.name, .value = fmt::format("×{}", story.items.get(item.id)), .icon = icon});
            descriptions_.emplace_back(session.skin(), fill_in(item.description, story), "", icon);
        }
        const float room = MessageBox::area(session.skin()).y - 4;
        menu.set_rows(session.skin(), std::move(rows),
                      {.width = 340,
                       .most_height = room - 10,
                       .icon = {24, 24},
                       .heading = descriptions_.empty() ? "You are carrying nothing" : "Items"});
        menu.place({unit_screen.centre().x, descriptions_.empty() ? unit_screen.centre().y : (room + 10) / 2});
    }

    void step(Session& session, const Input& input) override {
        const int before = menu.selected();
        MenuState::step(session, input);
        if (menu.selected() != before)
            page_ = 0;
    }

    /// Confirm turns the page of a long description.
    void act(Session&, MenuAction) {
        page_ = page_ + 1 < descriptions_[menu.selected()].pages().size() ? page_ + 1 : 0;
    }

    void draw(const Session& session, Painter& painter, const View& view) const override {
        MenuState::draw(session, painter, view);
        if (descriptions_.empty() || descriptions_[menu.selected()].pages().empty())
            return;
        const MessageBox& description = descriptions_[menu.selected()];
        description.draw(painter, page_);
        if (description.pages().size() > 1)
            MessageBox::draw_more_mark(painter, session.tick());
    }

private:
    std::vector<MessageBox> descriptions_;
    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<State> inventory_state() {
    return std::make_unique<InventoryScreen>();
}

} // namespace bramble
