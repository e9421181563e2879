#include "engine/features/items/items.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

void give_item(StepCall& call) {
    const int count = call["count"].as_int();
    if (count == 0)
        return;
    call.story().items.add(call.text("item"), count);
    const GameRef game = call.game();
    const Item* const item = game->item(call.text("item"));
    const std::string& name = item ? item->name : call.text("item");
    call.cue(
        NoticeCue{count == 1 ? name : fmt::format("{} ×{}", name, count), item ? item->icon : "", game->sound("item")});
}

} // namespace

StepKind give_step() {
    return {.name = "give",
            .help = "Gives the hero an item.",
            .fields = item_fields(),
            .run = give_item,
            .declare = [](const Step& step) { return changes_item(step, 1); },
            .listing = {"\uf219", Listing::Story, 60}};
}

} // namespace bramble
