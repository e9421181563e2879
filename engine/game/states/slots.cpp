#include "engine/core/ticks.hpp"
#include "engine/game/states/menu_state.hpp"
#include "engine/game/states/states.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// `1:05:09`, or `5:09`.
std::string play_time(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    if (seconds < 3600)
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string label_of(int slot) {
    if (slot > last_own_slot)
        return fmt::format("Autosave {}", slot - last_own_slot + 1);
    return slot == autosave_slot ? "Autosave" : fmt::format("Slot {}", slot);
}

MenuRow row_for(const SaveSlot& slot, int index) {
    MenuRow row{.label = label_of(index), .icon = slot.thumbnail, .detail = "Empty"};
    if (slot.save) {
        row.detail = slot.foreign ? "From another game or version" : (*slot.save)["place"].as_string();
        row.value = play_time((*slot.save)["world"]["tick"].as_int64());
    } else if (!slot.empty()) {
        row.detail = slot.newer ? "From a newer release of this game" : "Damaged: this save cannot be read";
    }
    return row;
}

void save_and_leave(Session& session, int slot) {
    if (!session.save(slot))
        return;
    session.pop();
    session.notify({"Saved", "", session.game().sound("save")});
}

class Slots : public MenuState<Slots> {
public:
    explicit Slots(bool saving) : saving_(saving) {}

    std::string_view name() const override { return saving_ ? "save" : "load"; }
    StateRole role() const override { return saving_ ? StateRole::Save : StateRole::Menu; }

    void enter(Session& session) override {
        std::vector<MenuRow> rows;
        for (int slot = 0; slot < static_cast<int>(session.saves().size()); ++slot) {
            if (saving_ ? is_autosave(slot) : session.saves()[slot].empty())
                continue;
            slots_.push_back(slot);
            rows.push_back(row_for(session.saves()[slot], slot));
        }
        const char* const heading = saving_ ? "Save" : rows.empty() ? "There are no saves yet" : "Load";
        show(session, std::move(rows), {.width = 440, .most_height = 330, .icon = {80, 45}, .heading = heading});
        SaveSlots listed;
        for (const int slot : slots_)
            listed[slot] = session.saves()[slot];
        if (const std::optional<int> latest = latest_slot(listed))
            menu.select(static_cast<int>(std::find(slots_.begin(), slots_.end(), *latest) - slots_.begin()));
    }

    void act(Session& session, MenuAction) const {
        const int slot = slots_[menu.selected()];
        const SaveSlot& content = session.saves()[slot];
        const bool in_play = session.is_in_play();
        if (saving_ && (content.empty() || content.newer || content.foreign))
            save_and_leave(session, slot);
        else if (saving_)
            session.push(confirm_state(
                fmt::format("Save over slot {}?", slot), [slot](Session& same) { save_and_leave(same, slot); }, true));
        else if (!content.save)
            session.notify({"That save cannot be loaded", "", session.game().sound("locked")});
        else if (in_play)
            session.push(confirm_state(
                "Load? What is not saved will be lost.", [slot](Session& same) { same.load(slot); }, true));
        else
            session.load(slot);
    }

private:
    bool saving_;
    /// One for each row.
    std::vector<int> slots_;
};

} // namespace

std::unique_ptr<State> save_state() {
    return std::make_unique<Slots>(true);
}

std::unique_ptr<State> load_state() {
    return std::make_unique<Slots>(false);
}

} // namespace bramble
