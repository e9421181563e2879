#include "engine/sim/maps/live_maps.hpp"

#include <algorithm>

namespace bramble {

void LiveMaps::lay_out(const Rules& rules, const WorldState& state, const Path& map, bool keep) {
    GameContent& content = *rules.content;
    std::vector<Neighbour> maps = *content.neighbours(map);
    maps.insert(maps.begin(), {map});
    // Whatever can fail comes before anything changes.
    std::vector<StageRef> stages(maps.size());
    std::ranges::transform(maps, stages.begin(), [&](const Neighbour& one) { return content.stage(one.map); });
    const GameRef game = content.game();
    hero_sprite_ = content.library().get<Sprite>(game->hero_sprite);
    motions_ = rules.motions.get();
    Actor traveller = places_.empty() ? Actor{.motion = motion_index(*motions_, "player")} : hero();
    traveller.feet = feet_size(hero_sprite_.get(), stages.front()->level->tile_size);
    traveller.speed = speed_of(game->hero_speed, stages.front()->level->tile_size);

    std::vector<Place> laid;
    std::vector<IRect> areas;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const auto kept = keep ? std::ranges::find(places_, stages[i], &Place::stage) : places_.end();
        Place& place = kept == places_.end() ? laid.emplace_back(stages[i], traveller, state.story, *motions_)
                                             : laid.emplace_back(std::move(*kept));
        if (const auto changes = state.tiles.find(stages[i]->name);
            kept == places_.end() && changes != state.tiles.end())
            place.change_tiles(changes->second);
        place.offset = maps[i].offset * subpixels;
        place.actors[Place::hero] = traveller;
        areas.push_back(place.stage->bounds.moved(place.offset));
    }
    places_ = std::move(laid);
    edges_ = edges_around(areas);
}

void LiveMaps::put_hero(IVec2 position) {
    for (Place& place : places_)
        place.move(Place::hero, position - place.offset);
    hero().previous = position;
}

IRect LiveMaps::bounds() const {
    IRect all;
    for (const Place& place : places_)
        all = all.united(place.stage->bounds.moved(place.offset));
    return all;
}

std::optional<ThingId> LiveMaps::find(std::string_view key) const {
    if (key == hero_name)
        return ThingId{};
    for (int place = 0; place < static_cast<int>(places_.size()); ++place)
        if (const std::optional<int> thing = places_[place].find(key))
            return ThingId{place, *thing};
    return std::nullopt;
}

std::optional<ThingId> LiveMaps::find(const ThingRef& ref) const {
    if (!ref.stage)
        return ThingId{};
    const auto place = std::ranges::find(places_, ref.stage, &Place::stage);
    if (place == places_.end() || !place->has(ref.thing))
        return std::nullopt;
    return ThingId{static_cast<int>(place - places_.begin()), ref.thing};
}

void LiveMaps::follow_story(WorldState& state) {
    for (Place& place : places_)
        place.follow(state.story, [&](int id) {
            const Thing& thing = place.thing(id);
            if (thing.look.sprite && thing.type->when_done != WhenDone::Vanishes && thing.type->body == Body::Standing)
                state.poses[thing.key] = {"open", state.tick};
        });
}

void LiveMaps::sweep(WorldState& state) {
    for (Place& place : places_)
        place.sweep([&](const std::string& key) {
            state.poses.erase(key);
            state.story.done.erase(key);
        });
}

} // namespace bramble
