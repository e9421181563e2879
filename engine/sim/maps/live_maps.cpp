#include "engine/sim/maps/live_maps.hpp"

#include <algorithm>

namespace bramble {

void LiveMaps::lay_out(const Rules& rules, const WorldState& state, const Path& map, bool keep) {
    GameContent& content = *rules.content;
    std::vector<Neighbour> maps = *content.neighbours(map);
    maps.insert(maps.begin(), {map});
    // Whatever can fail comes before anything changes.
    std::vector<GameMapRef> game_maps(maps.size());
    std::ranges::transform(maps, game_maps.begin(), [&](const Neighbour& one) { return content.game_map(one.map); });
    const GameRef game = content.game();
    hero_sprite_ = content.library().get<Sprite>(game->hero_sprite);
    motions_ = rules.motions.get();
    Actor traveller = live_maps_.empty() ? Actor{.motion = motion_index(*motions_, "player")} : hero();
    traveller.feet = feet_size(hero_sprite_.get(), game_maps.front()->map->tile_size);
    traveller.speed = speed_of(game->hero_speed, game_maps.front()->map->tile_size);

    std::vector<LiveMap> laid;
    std::vector<IRect> areas;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const auto kept = keep ? std::ranges::find(live_maps_, game_maps[i], &LiveMap::game_map) : live_maps_.end();
        LiveMap& live_map = kept == live_maps_.end()
                                ? laid.emplace_back(game_maps[i], traveller, state.story, *motions_)
                                : laid.emplace_back(std::move(*kept));
        if (const auto changes = state.tiles.find(game_maps[i]->name);
            kept == live_maps_.end() && changes != state.tiles.end())
            live_map.change_tiles(changes->second);
        live_map.offset = maps[i].offset * subpixels;
        live_map.actors[LiveMap::hero] = traveller;
        areas.push_back(live_map.game_map->bounds.moved(live_map.offset));
    }
    live_maps_ = std::move(laid);
    edges_ = edges_around(areas);
}

void LiveMaps::put_hero(IVec2 position) {
    for (LiveMap& live_map : live_maps_)
        live_map.move(LiveMap::hero, position - live_map.offset);
    hero().previous = position;
}

IRect LiveMaps::bounds() const {
    IRect all;
    for (const LiveMap& live_map : live_maps_)
        all = all.united(live_map.game_map->bounds.moved(live_map.offset));
    return all;
}

std::optional<EntityId> LiveMaps::find(std::string_view key) const {
    if (key == hero_name)
        return EntityId{};
    for (int live_map = 0; live_map < static_cast<int>(live_maps_.size()); ++live_map)
        if (const std::optional<int> entity = live_maps_[live_map].find(key))
            return EntityId{live_map, *entity};
    return std::nullopt;
}

std::optional<EntityId> LiveMaps::find(const EntityRef& ref) const {
    if (!ref.game_map)
        return EntityId{};
    const auto live_map = std::ranges::find(live_maps_, ref.game_map, &LiveMap::game_map);
    if (live_map == live_maps_.end() || !live_map->has(ref.entity))
        return std::nullopt;
    return EntityId{static_cast<int>(live_map - live_maps_.begin()), ref.entity};
}

void LiveMaps::follow_story(WorldState& state) {
    for (LiveMap& live_map : live_maps_)
        live_map.follow(state.story, [&](int id) {
            const Entity& entity = live_map.entity(id);
            if (entity.look.sprite && entity.type->when_done != WhenDone::Vanishes &&
                entity.type->body == Body::Standing)
                state.poses[entity.key] = {"open", state.tick};
        });
}

void LiveMaps::forget_lost_actors(WorldState& state) const {
    if (state.spawned == 0)
        return;
    const auto is_lost = [&](const std::string& key) { return serial_in(key) && !find(key); };
    std::erase_if(state.story.done, is_lost);
    std::erase_if(state.poses, [&](const auto& pose) { return is_lost(pose.first); });
}

void LiveMaps::sweep(WorldState& state) {
    for (LiveMap& live_map : live_maps_)
        live_map.sweep([&](const std::string& key) {
            state.poses.erase(key);
            state.story.done.erase(key);
        });
}

} // namespace bramble
