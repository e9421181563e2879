#include "engine/sim/maps/travel.hpp"

#include "engine/core/text.hpp"
#include "engine/sim/maps/footing.hpp"
#include "engine/sim/maps/hero_footing.hpp"

#include <algorithm>

namespace bramble {
namespace {

constexpr int view_glide_ticks = 40;

void greet_on_arrival(World& world) {
    const GameMap& game_map = world.game_map();
    if (!game_map.music.empty())
        world.state.music = game_map.music;
    world.signals.arrival = game_map.title;
    world.state.wants_autosave = true;
    world.maps.forget_lost_actors(world.state);
    if (game_map.on_arrival)
        world.scripts.main().run.call(game_map.on_arrival, world.story());
}

} // namespace

void enter_map(World& world, const Path& map, bool keep) {
    world.maps.lay_out(world.rules, world.state, map, keep);
    world.state.screen.view_bounds = {.to = world.maps.bounds()};
    world.contacts = {};
}

void begin_at(World& world, const Start& start) {
    const GameRef game = world.rules.content->game();
    const Path& map = start.map.empty() ? game->start_map : start.map;
    enter_map(world, map, false);
    LiveMaps& maps = world.maps;
    const GameMap& game_map = world.game_map();
    const std::string& spawn_name = start.spawn.empty() && map == game->start_map ? game->start_spawn : start.spawn;
    const Entity* spawn = game_map.spawn(spawn_name, world.story());
    if (!spawn && !spawn_name.empty() && !start.position)
        throw Error(game->file, "start",
                    unknown_word("spawn", spawn_name, game_map.spawn_names()) + " (in " + game_map.name + ")");

    if (start.position) {
        const IVec2 wanted = to_subpixels(*start.position);
        const auto point = free_point_near(maps.round_hero(), maps.hero().feet, wanted, 4 * game_map.tile.x);
        maps.put_hero(point ? *point : safe_footing(maps, world.story(), wanted));
    } else {
        // Other games' spawns are areas for monsters, which may reach under a roof or into the dark.
        if (spawn && game_map.is_lone && spawn->name != "start" && start.spawn.empty() &&
            !game_map.object_of(*spawn).bounds.empty() &&
            !looks_like_land(game_map, floor_div(footing_at(maps, spawn) - 1, game_map.tile)))
            spawn = nullptr;
        maps.put_hero(footing_at(maps, spawn));
        maps.hero().facing = spawn ? spawn->look.facing : Facing::Down;
    }
    world.contacts.arrive(maps.own());
    greet_on_arrival(world);
    world.state.wants_autosave = false;
}

void finish_warp(World& world, const WarpCue& warp) {
    LiveMaps& maps = world.maps;
    const bool same_map = warp.map == world.game_map().map->file;
    maps.own().drop_journey(LiveMap::hero);
    enter_map(world, warp.map, true);
    const Entity* const spawn = world.game_map().spawn(warp.spawn, world.story());
    maps.put_hero(footing_at(maps, spawn));
    if (spawn && !property(world.game_map().object_of(*spawn).properties, "facing").is_null())
        maps.hero().facing = spawn->look.facing;
    ScreenEffects& screen = world.state.screen;
    screen.pan = {};
    if (!screen.faded_out)
        screen.curtain = {black, screen.curtain.wipe, false, {world.tick(), Curtain::usual_ticks}};
    world.contacts.arrive(maps.own());
    if (!same_map)
        greet_on_arrival(world);
}

void cross_seam(World& world) {
    const Actor before = world.hero();
    // A script's names are those of the map it began in, so the hero belongs to that until it is over.
    if (world.game_map().bounds.contains(before.position) || !world.is_free())
        return;
    const auto next = std::ranges::find_if(world.live_maps(), [&](const LiveMap& live_map) {
        return live_map.game_map->bounds.contains(before.position - live_map.offset);
    });
    if (next == world.live_maps().end())
        return;
    const IVec2 offset = next->offset;
    ScreenEffects& screen = world.state.screen;
    const IRect view_before = to_subpixels(screen.view_bounds.at(static_cast<double>(world.tick()))).moved(-offset);
    enter_map(world, Path(next->game_map->map->file), true);
    world.maps.put_hero(before.position - offset);
    world.maps.hero().previous = before.previous - offset;
    screen.view_bounds = {view_before, screen.view_bounds.to, {world.tick(), view_glide_ticks}};
    screen.pan = {};
    world.contacts.arrive(world.maps.own());
    greet_on_arrival(world);
}

void restart_map(World& world) {
    enter_map(world, Path(world.game_map().map->file), false);
    world.maps.put_hero(safe_footing(world.maps, world.story(), world.hero().position));
    world.contacts.arrive(world.maps.own());
}

} // namespace bramble
