#include "engine/sim/world.hpp"

#include "engine/sim/maps/travel.hpp"
#include "engine/sim/saving/capture.hpp"
#include "engine/sim/scripts/scheduler.hpp"

namespace bramble {

World::World(Rules game_rules, const Start& start)
    : rules(std::move(game_rules)), state{.random = {start.seed}, .story = start.story} {
    begin_at(*this, start);
}

World::World(Rules game_rules, const Node& saved, const GameChanges& since) : rules(std::move(game_rules)) {
    load_world(*this, saved, since);
}

void World::step(const Input& input) {
    ++state.tick;
    state.screen.end_shows(state.tick);
    finish_due_warp(*this);
    const bool steers = is_free();
    const IRect feet_before = hero().box();
    mover.move_actors(maps, state, steers ? input.held : Buttons{});
    // The whole of the step counts, so that no speed carries the hero over a trigger.
    contacts.update(maps.own(), steers ? feet_before.united(hero().box()) : IRect{});
    cross_seam(*this);
    if (input.pressed[Button::Confirm] && is_free())
        confirm(*this);
    run_scripts(*this);
    if (steers && is_free())
        scripts.warps_without_a_turn = 0;
}

const PromptCue* World::prompt() const {
    const Thread* const thread = scripts.with_hero();
    return thread && thread->wait.has_turn ? std::get_if<PromptCue>(&*thread->wait.cue) : nullptr;
}

void World::answer(int option) {
    answer_prompt(*this, option);
}

bool World::is_free() const {
    return !scripts.with_hero() && contacts.queue.empty() && !hero().on_errand && !state.story.ended;
}

} // namespace bramble
