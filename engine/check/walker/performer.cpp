#include "engine/check/walker/performer.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

constexpr int most_unplanned_choices = 1000;
constexpr int tries_to_leave_a_menu = 100;

} // namespace

Performer::Performer(const Rules& rules, const Path& map, std::uint64_t seed, Effort& effort)
    : recording_{.seed = seed, .text_speed = 0}, session_(replay_setup(rules, recording_, map)), effort_(effort) {}

bool Performer::is_steering() const {
    return session_.state_role() == StateRole::Play && !session_.is_changing_screen() && world().is_free();
}

void Performer::hold(Buttons buttons, int ticks) {
    for (int i = 0; i < ticks; ++i) {
        if (session_.tick() >= Recording::most_ticks)
            throw PlayFailed("the play grew longer than a recording can be");
        if (effort_.exhausted())
            throw PlayFailed("the budget ran out (--budget raises it)");
        effort_.spend(20 + world().live_maps().front().actors.size());
        recording_.add(buttons);
        session_.step(held_ = buttons);
    }
}

void Performer::press(Button button) {
    if (held_[button])
        hold({});
    hold({button});
    hold({});
}

void Performer::choose(int option) {
    for (int i = 0; i < option; ++i)
        press(Button::Down);
    press(Button::Confirm);
}

void Performer::see_through(const std::vector<ChosenOption>& answers, const Step* last) {
    if (!get_through(answers, last, most_unplanned_choices))
        throw PlayFailed(fmt::format("no answer led out of the choice at {} of {}",
                                     world().scripts.with_hero()->run.step().place,
                                     name_of(world().scripts.with_hero()->run.script().file)));
}

bool Performer::stays_in_a_menu() {
    return !get_through({}, nullptr, tries_to_leave_a_menu);
}

bool Performer::get_through(const std::vector<ChosenOption>& answers, const Step* last, int most_unplanned) {
    auto next = answers.begin();
    std::map<const Step*, int> visits;
    // A trigger that the hero has been put down on goes off only in the first tick of steering.
    for (int calm = 0, unplanned = 0; calm < 2 && !world().story().ended;) {
        const StateRole role = session_.state_role();
        calm = is_steering() ? calm + 1 : 0;
        if (role == StateRole::Play || session_.is_changing_screen()) {
            hold({}, calm < 2 ? 1 : 0);
        } else if (role != StateRole::Choice) {
            press(role == StateRole::Title || role == StateRole::Message ? Button::Confirm : Button::Cancel);
        } else if (const Step& step = world().scripts.with_hero()->run.step();
                   next != answers.end() && next->step == &step) {
            const auto is_offered = [&](const Branch& option) { return option.when.holds(world().story()); };
            choose(std::ranges::count_if(std::span(step.branches).first(next++->option), is_offered));
        } else if (next == answers.end() && &step == last) {
            break;
        } else if (++unplanned <= most_unplanned) {
            // Taking each option in turn finds the way out of a menu.
            choose(visits[&step]++ % count_of(world().prompt()->options));
        } else {
            return false;
        }
    }
    return true;
}

Recording Performer::finish() {
    // Up to the ending's first screen.
    while (session_.is_changing_screen())
        hold({});
    Recording finished = recording_;
    finish_recording(finished, session_);
    return finished;
}

} // namespace bramble::checker
