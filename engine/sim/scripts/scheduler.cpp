#include "engine/sim/scripts/scheduler.hpp"

#include "engine/core/text.hpp"
#include "engine/sim/actors/errand.hpp"
#include "engine/sim/maps/travel.hpp"
#include "engine/sim/scripts/acting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble {
namespace {

constexpr int most_warps_without_a_turn = 32;

void begin_warp(const Acting& acting, WarpCue& cue) {
    World& world = acting.world;
    const GameMapRef there = world.rules.content->game_map(cue.map.empty() ? world.game_map().map->file : cue.map);
    if (!there->spawn(cue.spawn, world.story())) {
        if (there->is_lone)
            return;
        throw acting.script().error(fmt::format("it leads to {}, which has an {}", there->name,
                                                unknown_word("spawn", cue.spawn, there->spawn_names())));
    }
    if (++world.scripts.warps_without_a_turn > most_warps_without_a_turn)
        throw acting.script().error("one warp leads to the next without end, and the player never gets a turn");
    cue.map = there->map->file;
    ScreenEffects& screen = world.state.screen;
    if (!screen.faded_out)
        screen.curtain = {black, cue.wipe, true, {world.tick(), Curtain::usual_ticks}};
    acting.wait(screen.faded_out ? 1 : Curtain::usual_ticks);
}

/// Gives the actor if the script is to wait for it.
std::optional<EntityRef> begin_walk(const Acting& acting, const MoveCue& cue) {
    LiveMaps& maps = acting.world.maps;
    const std::optional<EntityId> taken = acting.take_actor(cue.actor);
    if (!taken)
        return std::nullopt;
    const EntityId id = *taken;
    LiveMap& live_map = maps.all()[id.live_map];
    const int speed = cue.speed > 0 ? speed_of(cue.speed, live_map.map->tile_size) : maps.actor(id).speed;
    begin_errand(live_map, {{&live_map, 1}, {}, acting.world.rules.motions.get(), maps.actor_index(id)},
                 acting.position_of(cue.target) - live_map.offset, acting.kind_of_goal(cue.target), speed);
    return cue.wait ? std::optional(maps.ref_to(id)) : std::nullopt;
}

/// Runs one thread.
class Runner {
public:
    Runner(World& world, std::size_t index) : world_(world), index_(index), acting_(world, index) {}

    /// Until it must wait, or is over.
    void run() {
        while (!world_.story().ended && !is_waiting() && thread().run.running()) {
            std::optional<Cue> cue = thread().run.advance(world_.state.story, *world_.rules.content);
            world_.maps.follow_story(world_.state);
            if (cue && needs_turn(*cue))
                thread().wait.cue = std::move(cue);
            else if (cue)
                act_out(*cue);
        }
    }

private:
    /// A step may start another thread, which moves them all.
    Thread& thread() const { return world_.scripts.all[index_]; }

    bool needs_turn(const Cue& cue) const {
        if (const auto* const move = std::get_if<MoveCue>(&cue)) {
            const std::optional<EntityId> id = acting_.find_entity(move->actor);
            return !id || !world_.live_maps()[id->live_map].entity(id->entity).is_actor();
        }
        return std::holds_alternative<PromptCue>(cue) || std::holds_alternative<WarpCue>(cue) ||
               std::holds_alternative<ScreenCue>(cue);
    }

    bool may_take_turn() const { return index_ == 0 ? world_.scripts.with_hero() == &thread() : world_.is_free(); }

    bool is_waiting() const {
        Wait& wait = thread().wait;
        if (wait.cue && !wait.has_turn) {
            if (!may_take_turn())
                return true;
            wait.has_turn = true;
            act_out(*wait.cue);
        }
        const std::optional<EntityId> walker = wait.actor ? world_.maps.find(*wait.actor) : std::nullopt;
        if (world_.tick() < wait.until || (walker && world_.maps.actor(*walker).on_errand) ||
            (wait.cue && std::holds_alternative<PromptCue>(*wait.cue))) {
            // The player steers meanwhile, so a script that goes round and round this way hangs nothing.
            if (index_ != 0 && !wait.has_turn) {
                thread().run.drop_finished_callers();
                thread().run.note_turn();
            }
            return true;
        }
        wait = {};
        return false;
    }

    void act_out(Cue& cue) const {
        Signals& signals = world_.signals;
        std::visit(Overloaded{
                       [](const PromptCue&) {},
                       [&](WarpCue& warp) { begin_warp(acting_, warp); },
                       [&](const MoveCue& move) { thread().wait.actor = begin_walk(acting_, move); },
                       [&](const ScreenCue& screen) {
                           signals.screen = screen;
                           // The world has no ticks while another state is on top.
                           acting_.wait(1);
                       },
                       [&](const WaitCue& pause) { acting_.wait(pause.ticks); },
                       [&](SoundCue& sound) { signals.sounds.push_back(std::move(sound.file)); },
                       [&](NoticeCue& notice) { signals.notices.push_back(std::move(notice)); },
                       [&](ActCue) {
                           Acting acting = acting_;
                           acting.step().kind->act(acting);
                       },
                   },
                   cue);
    }

    World& world_;
    std::size_t index_;
    Acting acting_;
};

void run_main_thread(World& world) {
    for (Runner(world, 0).run(); !world.scripts.with_hero() && !world.story().ended; Runner(world, 0).run()) {
        const LiveMap& live_map = world.maps.own();
        const std::optional<Contacts::Event> event = world.contacts.take_event(live_map);
        if (!event)
            break;
        world.scripts.main().run.call(live_map.entity(event->entity).on(event->cause), world.story(),
                                      live_map.key_of(event->entity));
    }
}

/// For a thread that is over.
void let_go(World& world, Thread& thread) {
    for (const EntityRef& ref : std::exchange(thread.held, {})) {
        const auto holds_it = [&](const Thread& other) { return std::ranges::count(other.held, ref) > 0; };
        if (const std::optional<EntityId> id = world.maps.find(ref);
            id && std::ranges::none_of(world.scripts.all, holds_it))
            world.maps.actor(*id).held = false;
    }
    if (std::exchange(thread.uses_screen, false) && std::ranges::none_of(world.scripts.all, &Thread::uses_screen))
        world.state.screen.go_back_to_normal(world.tick());
}

} // namespace

void finish_due_warp(World& world) {
    for (Thread& thread : world.scripts.all) {
        if (!thread.wait.has_turn || world.tick() < thread.wait.until ||
            !std::holds_alternative<WarpCue>(*thread.wait.cue))
            continue;
        finish_warp(world, std::get<WarpCue>(*std::exchange(thread.wait, {}).cue));
        if (!thread.map.empty())
            thread.map = world.game_map().name;
    }
}

void run_scripts(World& world) {
    std::vector<Thread>& threads = world.scripts.all;
    run_main_thread(world);
    if (world.is_free())
        let_go(world, threads.front());
    for (std::size_t index = 1; index < threads.size(); ++index) {
        if (Thread& thread = threads[index]; !thread.map.empty() && thread.map != world.game_map().name)
            thread = {.held = std::move(thread.held), .uses_screen = thread.uses_screen};
        Runner(world, index).run();
        if (!threads[index].run.running())
            let_go(world, threads[index]);
    }
    threads.erase(
        std::remove_if(threads.begin() + 1, threads.end(), [](const Thread& thread) { return !thread.run.running(); }),
        threads.end());
    world.maps.sweep(world.state);
    if (world.is_free()) {
        world.signals.autosave |= std::exchange(world.state.wants_autosave, false);
        world.signals.ask_to_save |= std::exchange(world.state.wants_save_screen, false);
    }
}

void confirm(World& world) {
    const Facing facing = world.hero().facing;
    const std::optional<EntityId> found = entity_in_reach(world.live_maps(), world.hero().box(), facing);
    if (!found)
        return;
    const LiveMap& live_map = world.live_maps()[found->live_map];
    const Entity& entity = live_map.entity(found->entity);
    if (entity.is_actor()) {
        hold_actor(world, world.scripts.main(), *found);
        Actor& actor = world.maps.actor(*found);
        actor.facing = facing_towards(-direction_of(facing), actor.facing);
    }
    world.scripts.main().run.call(entity.on(Cause::Confirm), world.story(), live_map.key_of(found->entity));
}

void answer_prompt(World& world, int option) {
    if (const PromptCue* const prompt = world.prompt()) {
        Thread& thread = world.scripts.all[world.scripts.with_hero() - world.scripts.all.data()];
        if (!prompt->options.empty()) {
            thread.run.choose(option, world.story());
            world.scripts.warps_without_a_turn = 0;
        }
        thread.wait = {};
    }
    run_scripts(world);
}

void hold_actor(World& world, Thread& thread, EntityId actor) {
    world.maps.actor(actor).held = true;
    if (const EntityRef ref = world.maps.ref_to(actor); std::ranges::count(thread.held, ref) == 0)
        thread.held.push_back(ref);
}

} // namespace bramble
