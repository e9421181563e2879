#include "engine/features/items/items.hpp"

namespace bramble {

StepKind take_step() {
    return {.name = "take",
            .help = "Takes an item from the hero.",
            .fields = item_fields(),
            .run = [](StepCall& call) { call.story().items.add(call.text("item"), -call["count"].as_int(), 0); },
            .declare = [](const Step& step) { return changes_item(step, -1); },
            .listing = {"\uf219", Listing::Story, 70}};
}

} // namespace bramble
