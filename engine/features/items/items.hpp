#pragma once

#include "engine/features/kit.hpp"

namespace bramble {

/// For a step.
inline std::vector<Field> item_fields() {
    return {needed({"item", FieldKind::Item, "One of the game's items."}),
            {"count", FieldKind::Int, "How many.", 1, 0}};
}

/// For a step with those fields. `sign` is 1 if it gives them, and -1 if it takes them.
inline Declaration changes_item(const Step& step, int sign) {
    return {.writes = {{{Counter::Item, step.text("item")}, CounterWrite::Add, sign * step["count"].as_int()}}};
}

// For objects.

inline Steps give_contents(const HookBuilder& build) {
    return build.has("item") ? build.step_from("give", {"item", "count"}) : Steps{};
}

/// The fields of what may be locked, after `fields`.
inline std::vector<Field> with_lock_fields(std::vector<Field> fields) {
    fields.push_back({"key", FieldKind::Item, "The item needed to open it, which is used up."});
    fields.push_back({"locked_dialogue", FieldKind::Text, "Shown when the hero lacks the key."});
    fields.push_back({"open_tile", FieldKind::Int, "The id of the tile that it shows once open.", -1, -1});
    return with_common_fields(true, std::move(fields));
}

/// `occasion` names the game's sound for it.
inline void opens(HookBuilder& build, std::string_view occasion) {
    const auto jingle = [&](std::string_view heard) { return build.step("jingle", {{"occasion", heard}}); };
    Steps opening = joined({build.step("finish"), jingle(occasion), give_contents(build), build.talk()});
    if (!build.has("key"))
        return build.on(Cause::Confirm, std::move(opening));
    const Steps said = build.has("locked_dialogue") ? build.say("locked_dialogue") : build.say("dialogue");
    const Steps refusal =
        joined({jingle("locked"), said.empty() ? build.step("notice", {{"text", "It's locked."}}) : said});
    build.on(Cause::Confirm, build.step("unlock", {{"item", build["key"]}}, {std::move(opening), refusal}));
}

} // namespace bramble
