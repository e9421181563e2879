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

void check_spelling(const ObjectTypes& types, const Map& map, const MapObject& object, Findings& findings) {
    if (const ObjectType* const type = find_object_type(types, object.type)) {
        for (const Property& given : object.properties) {
            if (find_field(type->fields, given.name))
                continue;
            const std::string_view meant = slip_for(given.name, keys_of(type->fields));
            if (!meant.empty() && property(object.properties, meant).is_null())
                findings.add(finding_at(
                    FindingKind::Misspelt, map, object,
                    fmt::format("the game ignores the property \"{}\"; did you mean \"{}\"?", given.name, meant)));
        }
    } else if (!object.type.empty()) {
        std::vector<std::string_view> names;
        for (const ObjectType& known : types)
            names.push_back(known.name);
        if (const std::string_view meant = slip_for(trimmed(object.type), names); !meant.empty())
            findings.add(
                finding_at(FindingKind::Misspelt, map, object,
                           fmt::format("the game ignores the type \"{}\"; did you mean \"{}\"?", object.type, meant)));
    }
}

/// Feet that only brush a wall are put down beside it, so what counts is their centre.
void check_spawns(const GameMap& game_map, bool lone, Findings& findings) {
    // What the story takes away, such as a door, is no wall.
    std::vector<EntityState> states(game_map.entities.size());
    std::ranges::transform(game_map.entities, states.begin(),
                           [](const Entity& entity) { return EntityState{.blocks = entity.always_blocks()}; });
    for (const Entity& entity : game_map.entities) {
        if (!entity.is_spawn())
            continue;
        // A point on a wall's very edge is outside it. Any other shape stands on its lower edge, so only above counts.
        const bool is_point = game_map.object_of(entity).bounds.empty();
        bool is_buried = true;
        for_each_cell(IRect::at(entity.look.position - 1, {2, is_point ? 2 : 1}), [&](IVec2 point) {
            bool is_blocked = false;
            game_map.for_each_obstacle(IRect::at(point, {1, 1}), states, [&](const FixedBox&) { is_blocked = true; });
            is_buried = is_buried && is_blocked;
        });
        // Other games' spawns are areas for monsters.
        if (is_buried && (is_point || !lone))
            findings.add(finding_at(FindingKind::SpawnInWall, *game_map.map, game_map.object_of(entity),
                                    "it is inside something that blocks, so the hero would be put down elsewhere"));
    }
}

} // namespace

void check_objects(const Inventory& inventory, Findings& findings, Effort& effort) {
    for (const GameMapRef& game_map : inventory.all_game_maps()) {
        effort.report();
        const ObjectTypes& types = game_map->registry->object_types;
        check_spawns(*game_map, inventory.game->lone, findings);
        for (const Layer& layer : game_map->map->layers)
            for (const MapObject& object : layer.objects)
                // In a lone map, `WARP` is another game's word and no slip.
                if (!inventory.game->lone || find_object_type(types, object.type) ||
                    !find_object_type(types, lower_case(object.type)))
                    check_spelling(types, *game_map->map, object, findings);
    }
}

} // namespace bramble::checker
