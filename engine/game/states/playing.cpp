#include "engine/game/session.hpp"
#include "engine/game/states/states.hpp"
#include "engine/game/view/showing.hpp"

#include <algorithm>

namespace bramble {
namespace {

void draw_curtain(const Painter& painter, const Curtain& curtain, double time) {
    const float cover = curtain.cover(time);
    if (!curtain.wipe) {
        painter.cover(curtain.color.faded(cover));
        return;
    }
    // It closes from the left and opens on to the right.
    const Vec2 size(painter.list().size());
    const float width = std::round(size.x * cover);
    painter.list().fill({curtain.closed ? 0 : size.x - width, 0, width, size.y}, curtain.color);
}

/// Null if a save names one that this program lacks.
const StepKind* kind_that_draws(const World& world, const Show& show) {
    const StepKinds& kinds = world.rules.content->registry()->steps;
    const auto found =
        std::ranges::find_if(kinds, [&](const StepKind& kind) { return kind.draw && kind.name == show.step; });
    return found == kinds.end() ? nullptr : &*found;
}

class PlayScreen : public BasicState<PlayScreen> {
public:
    std::string_view name() const override { return "playing"; }
    StateRole role() const override { return StateRole::Play; }
    bool is_overlay() const override { return false; }

    void enter(Session& session) override { session.set_music(session.world().state.music); }

    void step(Session& session, const Input& input) override {
        if (input.pressed[Button::Menu])
            session.push(pause_state());
        else
            session.run_world(input);
    }

    void draw(const Session& session, Painter& painter, const View& view) const override {
        session.draw_world(painter.list(), view);
        const World& world = session.world();
        const double time = session.world_time(view);
        draw_curtain(painter, world.state.screen.curtain, time);
        for (const Show& show : world.state.screen.shows)
            if (const StepKind* const kind = kind_that_draws(world, show))
                kind->draw({session, painter, *kind, show, time});
    }

    /// The hero walks towards a held pointer, and a click on the hero or on what the hero faces confirms.
    Buttons point(const Session& session, const Pointer& pointer) const override {
        const World& world = session.world();
        const Actor& hero = world.hero();
        const IVec2 tile = world.game_map().tile;
        const IVec2 at = to_subpixels(session.camera(pointer.screen, pointer.view).to_map(pointer.position));
        if (const auto id =
                pointer.clicked ? entity_in_reach(world.live_maps(), hero.box(), hero.facing) : std::nullopt) {
            const LiveMap& live_map = world.live_maps()[id->live_map];
            const IRect entity = live_map.bounds_of(id->entity).moved(live_map.offset).grown(tile.x / 4);
            // A picture stands up from its feet.
            if (entity.united(entity.moved({0, -tile.y})).contains(at))
                return {Button::Confirm};
        }
        const IVec2 offset = at - hero.position;
        const int distance = distance_between(at, hero.position);
        if (!pointer.held || distance < tile.x / 4)
            return {};
        const auto along = [&](int part) { return std::abs(part) < distance / 2 ? 0 : part; };
        return Buttons::towards({along(offset.x), along(offset.y)});
    }
};

} // namespace

std::unique_ptr<State> playing_state() {
    return std::make_unique<PlayScreen>();
}

} // namespace bramble
