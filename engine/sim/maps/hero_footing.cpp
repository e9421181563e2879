#include "engine/sim/maps/hero_footing.hpp"

#include "engine/sim/maps/footing.hpp"

namespace bramble {
namespace {

std::optional<IVec2> free_point_by(const LiveMaps& maps, const Entity& spawn) {
    // Other games' spawns are areas for monsters, and may lie in a wall where ours would only brush one.
    const GameMap& game_map = *maps.own().game_map;
    return free_point_near(maps.round_hero(Crowd::None), maps.hero().feet, spawn.look.position,
                           game_map.tile.x * (game_map.is_lone ? 2 : 8));
}

IVec2 nearest_spawn_footing(const LiveMaps& maps, const Story& story, IVec2 wanted) {
    // The far side of a new wall might be a place with no way out, but the author has vouched for every spawn.
    const auto rank = [&](const Entity& spawn) {
        return std::pair(!spawn.when.holds(story), distance_between(spawn.look.position, wanted));
    };
    const Entity* nearest = nullptr;
    for (const Entity& entity : maps.own().game_map->entities)
        if (entity.is_spawn() && (!nearest || rank(entity) < rank(*nearest)))
            nearest = &entity;
    return footing_at(maps, nearest);
}

bool is_cut_off_at(const LiveMaps& maps, const Game& game, IVec2 position, Walls walls) {
    const GameMap& game_map = *maps.own().game_map;
    std::vector<IVec2> entries;
    bool is_open_ground_an_entry = game_map.map->file == game.start_map && !game_map.spawn("", {});
    for (const Entity& entity : game_map.entities) {
        if (!entity.is_spawn())
            continue;
        const std::optional<IVec2> point = free_point_by(maps, entity);
        is_open_ground_an_entry = is_open_ground_an_entry || !point;
        // What blocks a spawn now may not have when the hero came.
        entries.insert(entries.end(), {entity.look.position, point.value_or(entity.look.position)});
    }
    if (!is_cut_off(maps.all(), position, entries, walls))
        return false;
    if (is_open_ground_an_entry || entries.empty())
        return is_cut_off(maps.all(), position, std::array{footing_at(maps, nullptr)}, walls);
    return true;
}

} // namespace

IVec2 footing_at(const LiveMaps& maps, const Entity* spawn) {
    if (const auto point = spawn ? free_point_by(maps, *spawn) : std::nullopt)
        return *point;
    if (const auto point = middle_of_open_ground(maps.round_hero(), maps.hero().feet))
        return *point;
    throw Error(maps.own().map->file, "", "there is nowhere for the hero to stand: every cell is blocked");
}

IVec2 safe_footing(const LiveMaps& maps, const Story& story, IVec2 wanted) {
    const int reach = maps.own().game_map->tile.y / 4;
    if (const auto point = free_point_near(maps.round_hero(Crowd::None), maps.hero().feet, wanted, reach))
        return *point;
    return nearest_spawn_footing(maps, story, wanted);
}

IVec2 footing_after_load(const LiveMaps& maps, const Story& story, const Game& game, Walls walls) {
    const IVec2 safe = safe_footing(maps, story, maps.hero().position);
    return is_cut_off_at(maps, game, safe, walls) ? nearest_spawn_footing(maps, story, safe) : safe;
}

} // namespace bramble
