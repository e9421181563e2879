#include "engine/sim/world.hpp"

#include "engine/core/text.hpp"
#include "engine/sim/cut_off.hpp"
#include "engine/sim/footing.hpp"

#include <algorithm>

namespace bramble {
namespace {

constexpr int view_glide_ticks = 40;

} // namespace

Actor World::make_hero(const Stage& stage) {
    const GameRef game = rules_.content->game();
    hero_sprite_ = rules_.content->library().get<Sprite>(game->hero_sprite);
    Actor made = places_.empty() ? Actor{.motion = motion_index(*rules_.motions, "player")} : hero();
    made.feet = feet_size(hero_sprite_.get(), stage.level->tile_size);
    made.speed = speed_of(game->hero_speed, stage.level->tile_size);
    return made;
}

void World::lay_out(const Path& map, bool keep_places) {
    std::vector<Neighbour> maps = *rules_.content->neighbours(map);
    maps.insert(maps.begin(), {map});
    // Whatever can fail comes before anything changes.
    std::vector<StageRef> stages(maps.size());
    std::ranges::transform(maps, stages.begin(), [&](const Neighbour& one) { return rules_.content->stage(one.map); });
    const Actor traveller = make_hero(*stages.front());

    std::vector<Place> laid;
    std::vector<IRect> areas;
    for (std::size_t i = 0; i < maps.size(); ++i) {
        const auto kept = keep_places ? std::ranges::find(places_, stages[i], &Place::stage) : places_.end();
        Place& place = kept == places_.end() ? laid.emplace_back(stages[i], traveller, story_, *rules_.motions)
                                             : laid.emplace_back(std::move(*kept));
        place.offset = maps[i].offset * subpixels;
        place.actors[Place::hero] = traveller;
        areas.push_back(place.stage->bounds.moved(place.offset));
    }
    places_ = std::move(laid);
    edges_ = edges_around(areas);
    view_bounds_ = {};
    for (const IRect& area : areas)
        view_bounds_.to = view_bounds_.to.united(area);
    standing_in_.clear();
    entered_.clear();
    awaited_.reset();
}

void World::put_hero(IVec2 position) {
    for (Place& place : places_)
        place.move(Place::hero, position - place.offset);
    hero_actor().previous = position;
}

int World::spawn_reach() const {
    // Other games' spawns are areas for monsters, and may lie in a wall where ours would only brush one.
    return stage().tile.x * (rules_.content->game()->lone ? 2 : 8);
}

IVec2 World::footing_at(const Thing* spawn) const {
    Surroundings around = hero_surroundings();
    around.crowd = Crowd::None;
    if (spawn)
        if (const auto point = free_point_near(around, hero().feet, spawn->look.position, spawn_reach()))
            return *point;
    if (const auto point = middle_of_open_ground(hero_surroundings(), hero().feet))
        return *point;
    throw Error(stage().level->file, "", "there is nowhere for the hero to stand: every cell is blocked");
}

IVec2 World::safe_footing(IVec2 wanted) const {
    Surroundings around = hero_surroundings();
    around.crowd = Crowd::None;
    if (const auto point = free_point_near(around, hero().feet, wanted, stage().tile.y / 4))
        return *point;
    return nearest_spawn_footing(wanted);
}

IVec2 World::nearest_spawn_footing(IVec2 wanted) const {
    // The far side of a new wall might be a place with no way out, but the author has vouched for every spawn.
    const auto rank = [&](const Thing& spawn) {
        return std::pair(!spawn.when.holds(story_), distance_between(spawn.look.position, wanted));
    };
    const Thing* nearest = nullptr;
    for (const Thing& thing : stage().things)
        if (thing.is_spawn() && (!nearest || rank(thing) < rank(*nearest)))
            nearest = &thing;
    return footing_at(nearest);
}

bool World::is_cut_off_at(IVec2 position) const {
    std::vector<IVec2> entries;
    Surroundings around = hero_surroundings();
    around.crowd = Crowd::None;
    bool is_open_ground_an_entry = stage().level->file == rules_.content->game()->start_map && !stage().spawn("", {});
    for (const Thing& thing : stage().things) {
        if (!thing.is_spawn())
            continue;
        const auto point = free_point_near(around, hero().feet, thing.look.position, spawn_reach());
        is_open_ground_an_entry = is_open_ground_an_entry || !point;
        // What blocks a spawn now may not have when the hero came.
        entries.insert(entries.end(), {thing.look.position, point.value_or(thing.look.position)});
    }
    if (!is_cut_off(places_, position, entries))
        return false;
    if (is_open_ground_an_entry || entries.empty())
        return is_cut_off(places_, position, std::array{footing_at(nullptr)});
    return true;
}

void World::begin_at(const Start& start) {
    const GameRef game = rules_.content->game();
    const Path& map = start.map.empty() ? game->start_map : start.map;
    lay_out(map, false);
    const std::string& spawn_name = start.spawn.empty() && map == game->start_map ? game->start_spawn : start.spawn;
    const Thing* spawn = stage().spawn(spawn_name, story_);
    if (!spawn && !spawn_name.empty() && !start.position)
        throw Error(game->file, "start",
                    unknown_word("spawn", spawn_name, stage().spawn_names()) + " (in " + stage().name + ")");

    if (start.position) {
        const IVec2 wanted = to_subpixels(*start.position);
        const auto point = free_point_near(hero_surroundings(), hero().feet, wanted, 4 * stage().tile.x);
        put_hero(point ? *point : safe_footing(wanted));
    } else {
        put_hero(footing_at(spawn));
        hero_actor().facing = spawn ? spawn->look.facing : Facing::Down;
    }
    arrive();
    wants_autosave_ = false;
}

void World::arrive(bool at_another_map) {
    // A warp underfoot waits to be stepped off; anything else goes off.
    things_under(places_.front(), hero().box(), standing_in_);
    std::erase_if(standing_in_, [&](int thing) { return !stage().things[thing].waits_to_be_left(); });
    if (!at_another_map)
        return;
    if (!stage().music.empty())
        music_ = stage().music;
    signals_.arrival = stage().title;
    wants_autosave_ = true;
    if (stage().on_arrival)
        script_.call(stage().on_arrival, story_);
}

void World::cross_seam() {
    // A script's names are those of the map it began in, so the hero belongs to that until it is over.
    if (!is_free() || stage().bounds.contains(hero().position))
        return;
    const auto next = std::ranges::find_if(
        places_, [&](const Place& place) { return place.stage->bounds.contains(hero().position - place.offset); });
    if (next == places_.end())
        return;
    const IVec2 offset = next->offset;
    const Actor before = hero();
    const IRect view_before = to_subpixels(view_bounds(static_cast<double>(tick()))).moved(-offset);
    lay_out(Path(next->stage->level->file), true);
    put_hero(before.position - offset);
    hero_actor().previous = before.previous - offset;
    view_bounds_.from = view_before;
    view_bounds_.ramp = {tick(), view_glide_ticks};
    pan_ = {};
    arrive();
}

void World::restart_map() {
    lay_out(Path(stage().level->file), false);
    put_hero(safe_footing(hero().position));
    arrive(false);
}

void World::follow_story() {
    for (Place& place : places_)
        place.follow(story_, [&](const Thing& thing) {
            if (thing.look.sprite && thing.type->when_done != WhenDone::Vanishes && thing.type->body == Body::Standing)
                poses_[thing.key] = {"open", tick()};
        });
}

Vec2 World::position_at(const Actor& actor, double time) const {
    const double behind = std::clamp(static_cast<double>(tick()) - time, 0.0, 1.0);
    return to_pixels(actor.position + IVec2(glm::dvec2(actor.previous - actor.position) * behind));
}

Vec2 World::camera_focus(double time) const {
    const Vec2 at_hero = position_at(hero(), time);
    const Vec2 from = pan_.from ? to_pixels(*pan_.from) : at_hero;
    const Vec2 to = pan_.to ? to_pixels(*pan_.to) : at_hero;
    return to + (from - to) * (1 - pan_.ramp.eased(time));
}

Rect World::view_bounds(double time) const {
    const Rect from = to_pixels(view_bounds_.from);
    const Rect to = to_pixels(view_bounds_.to);
    const float left = 1 - view_bounds_.ramp.eased(time);
    return Rect::at(to.position() + (from.position() - to.position()) * left,
                    to.size() + (from.size() - to.size()) * left);
}

const HeldPose* World::pose_of(std::string_view key) const {
    const auto found = poses_.find(key);
    return found == poses_.end() ? nullptr : &found->second;
}

} // namespace bramble
