#include "engine/check/files/inventory.hpp"
#include "engine/content/record.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

/// The one of `known` that `word` is most likely a slip for; empty if it looks like a word of the author's own.
std::string_view slip_for(std::string_view word, const std::vector<std::string_view>& known) {
    const std::string_view nearest = nearest_word(word, known);
    const int allowed = nearest.size() >= 7 ? 2 : nearest.size() >= 3 ? 1 : 0;
    return edit_distance(word, nearest) <= allowed ? nearest : std::string_view();
}

void check_spelling(const ObjectTypes& types, const Level& level, const LevelObject& object, Findings& findings) {
    if (const ObjectType* const type = find_object_type(types, object.type)) {
        for (const Property& given : object.properties) {
            if (find_field(type->fields, given.name))
                continue;
            const std::string_view meant = slip_for(given.name, keys_of(type->fields));
            if (!meant.empty() && property(object.properties, meant).is_null())
                findings.add(finding_at(
                    FindingKind::Misspelt, level, object,
                    fmt::format("the game ignores the property \"{}\"; did you mean \"{}\"?", given.name, meant)));
        }
    } else if (!object.type.empty()) {
        std::vector<std::string_view> names;
        for (const ObjectType& known : types)
            names.push_back(known.name);
        if (const std::string_view meant = slip_for(trimmed(object.type), names); !meant.empty())
            findings.add(
                finding_at(FindingKind::Misspelt, level, object,
                           fmt::format("the game ignores the type \"{}\"; did you mean \"{}\"?", object.type, meant)));
    }
}

/// Feet that only brush a wall are put down beside it, so what counts is their centre.
void check_spawns(const Stage& stage, bool lone, Findings& findings) {
    // What the story takes away, such as a door, is no wall.
    std::vector<ThingState> states(stage.things.size());
    std::ranges::transform(stage.things, states.begin(),
                           [](const Thing& thing) { return ThingState{.blocks = thing.always_blocks()}; });
    for (const Thing& thing : stage.things) {
        if (!thing.is_spawn())
            continue;
        // A point on a wall's very edge is outside it. Any other shape stands on its lower edge, so only above counts.
        const bool is_point = stage.object_of(thing).bounds.empty();
        bool is_buried = true;
        for_each_cell(IRect::at(thing.look.position - 1, {2, is_point ? 2 : 1}), [&](IVec2 point) {
            bool is_blocked = false;
            stage.for_each_obstacle(IRect::at(point, {1, 1}), states, [&](const FixedBox&) { is_blocked = true; });
            is_buried = is_buried && is_blocked;
        });
        // Other games' spawns are areas for monsters.
        if (is_buried && (is_point || !lone))
            findings.add(finding_at(FindingKind::SpawnInWall, *stage.level, stage.object_of(thing),
                                    "it is inside something that blocks, so the hero would be put down elsewhere"));
    }
}

} // namespace

void check_objects(const Inventory& inventory, Findings& findings, Effort& effort) {
    for (const StageRef& stage : inventory.all_stages()) {
        effort.report();
        const ObjectTypes& types = stage->registry->object_types;
        check_spawns(*stage, inventory.game->lone, findings);
        for (const Layer& layer : stage->level->layers)
            for (const LevelObject& object : layer.objects)
                // In a lone map, `WARP` is another game's word and no slip.
                if (!inventory.game->lone || find_object_type(types, object.type) ||
                    !find_object_type(types, lower_case(object.type)))
                    check_spelling(types, *stage->level, object, findings);
    }
}

} // namespace bramble::checker
