#include "engine/host/bench.hpp"

#include "engine/host/game_window.hpp"

#include <algorithm>

namespace bramble {
namespace {

double milliseconds(double seconds) {
    return std::round(seconds * 1e9) / 1e6;
}

/// The least of `times` that this share of them does not exceed.
double percentile(std::vector<double>& times, double share) {
    std::ranges::sort(times);
    return milliseconds(times[static_cast<std::size_t>(std::ceil(share * static_cast<double>(times.size()))) - 1]);
}

int count_moved(const World& world, IVec2 hero_start) {
    int moved = world.hero().position == hero_start ? 0 : 1;
    for (const LiveMap& live_map : world.live_maps())
        for (const Actor& actor : std::span(live_map.actors).subspan(LiveMap::hero + 1))
            moved += actor.position == live_map.home_of(actor.entity) ? 0 : 1;
    return moved;
}

} // namespace

Node run_bench(Playthrough& playthrough, GameWindow* window, int frames, double load_seconds) {
    const IVec2 hero_start = playthrough.session().world().hero().position;
    std::vector<double> tick_times(frames);
    std::vector<double> frame_times(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const double start = seconds_now();
        if (window)
            window->tick();
        else
            playthrough.tick({});
        tick_times[frame] = seconds_now() - start;
        if (window) {
            window->view().pan = frame;
            window->draw();
            window->take_events(0);
        }
        frame_times[frame] = seconds_now() - start;
    }
    Node result{{"load_ms", milliseconds(load_seconds)},
                {"tick_ms", percentile(tick_times, 0.5)},
                {"moved", count_moved(playthrough.session().world(), hero_start)}};
    if (window) {
        result.set("frame_ms", percentile(frame_times, 0.5));
        result.set("frame_p99_ms", percentile(frame_times, 0.99));
    }
    return result;
}

} // namespace bramble
