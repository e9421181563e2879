#include "editor/play/timeline.hpp"

#include <algorithm>
#include <unordered_set>

namespace bramble::editor {
namespace {

constexpr std::size_t most_copies = 1000;

std::size_t own_bytes(const World& world) {
    constexpr std::size_t screens = 8192;
    constexpr std::size_t entry = 128;
    const Story& story = world.story();
    std::size_t bytes =
        screens + entry * (story.flags.entries().size() + story.items.entries().size() + story.done.size());
    for (const LiveMap& live_map : world.live_maps())
        bytes += live_map.actors.size() * (sizeof(Actor) + 32) + live_map.states.size() * 8 +
                 live_map.journeys.size() * entry;
    return bytes;
}

/// Each edit makes a new game map, which the copies of that time keep alive. Its cells are mostly shared with the next.
std::size_t own_bytes(const GameMap& game_map) {
    constexpr std::size_t hooks = 1024;
    const IVec2 cells = game_map.map->cells.size();
    return game_map.entities.size() * (sizeof(Entity) + hooks) + static_cast<std::size_t>(cells.x) * cells.y / 16;
}

} // namespace

void make_move(Session& session, TickInput move) {
    session.world().mover.hero_walks_through_walls = move.through_walls;
    session.step(move.held);
}

Timeline::Timeline(const Session& session, std::uint64_t edition, std::size_t budget) : budget_(budget) {
    push({session, edition});
}

void Timeline::keep(const Session& session, std::uint64_t edition) {
    while (!copies_.empty() && copies_.back().session.tick() >= session.tick())
        copies_.pop_back();
    if (!copies_.empty() && last() > session.tick())
        copies_.back().moves.resize(session.tick() - copies_.back().session.tick());
    push({session, edition});
}

void Timeline::add(TickInput move, const Session& session) {
    Copy& latest = copies_.back();
    latest.moves.push_back(move);
    if (std::ssize(latest.moves) >= ticks_between_copies)
        push({session, latest.edition, true});
}

void Timeline::push(Copy copy) {
    copies_.push_back(std::move(copy));
    while (copies_.size() > 1 && std::next(copies_.begin())->session.tick() <= last() - longest_ticks)
        copies_.pop_front();
    while (copies_.size() > 2 && (copies_.size() > most_copies || bytes() > budget_))
        thin_out();
}

void Timeline::thin_out() {
    const auto gap_without = [](auto copy) {
        return std::next(copy)->session.tick() - std::prev(copy)->session.tick();
    };
    auto least_missed = std::next(copies_.begin());
    for (auto copy = least_missed; std::next(copy) != copies_.end(); ++copy)
        if (gap_without(copy) < gap_without(least_missed))
            least_missed = copy;
    Copy& before = *std::prev(least_missed);
    if (least_missed->follows)
        before.moves.insert(before.moves.end(), least_missed->moves.begin(), least_missed->moves.end());
    else
        std::next(least_missed)->follows = false;
    copies_.erase(least_missed);
}

Session Timeline::at(std::int64_t tick, std::uint64_t edition) const {
    const auto found =
        std::find_if(copies_.rbegin(), copies_.rend(), [&](const Copy& copy) { return copy.session.tick() <= tick; });
    const Copy& copy = found == copies_.rend() ? copies_.front() : *found;
    Session session = copy.session;
    try {
        while (copy.edition == edition && session.tick() < std::min(tick, copy.end()))
            make_move(session, copy.moves[session.tick() - copy.session.tick()]);
    } catch (const Error&) {
        // A file has gone from the disk, and the editor has yet to notice.
        return copy.session;
    }
    return session;
}

std::size_t Timeline::bytes() const {
    std::size_t total = 0;
    std::unordered_set<const GameMap*> game_maps;
    for (const Copy& copy : copies_) {
        total += own_bytes(copy.session.world()) + copy.moves.size() * sizeof(TickInput);
        for (const LiveMap& live_map : copy.session.world().live_maps())
            if (game_maps.insert(live_map.game_map.get()).second)
                total += own_bytes(*live_map.game_map);
    }
    return total;
}

} // namespace bramble::editor
