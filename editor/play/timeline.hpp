#pragma once

#include "engine/core/ticks.hpp"
#include "engine/game/session.hpp"

#include <list>

namespace bramble::editor {

/// All that the author decides about one tick.
struct TickInput {
    Buttons held;
    bool through_walls = false;
};

/// Throws Error as `Session::step` does.
void make_move(Session& session, TickInput move);

/// The last five minutes of play: copies of the session, and the moves that lead from each to the next.
///
/// An *edition* is a number that changes whenever a file does. Moves are played again only in the edition that they
/// were made in, because in another the hero might meet a wall that was not there. So the past is always what happened.
class Timeline {
public:
    static constexpr std::int64_t longest_ticks = 5 * 60 * ticks_per_second;
    static constexpr std::int64_t ticks_between_copies = ticks_per_second / 2;
    static constexpr std::size_t usual_budget = std::size_t{128} << 20;

    /// Copies are thinned out to stay within `budget` bytes.
    Timeline(const Session& session, std::uint64_t edition, std::size_t budget = usual_budget);

    std::int64_t first() const { return copies_.front().session.tick(); }
    std::int64_t last() const { return copies_.back().end(); }

    /// Makes `session` the present, which the moves so far need not lead to. What came after its tick is dropped.
    void keep(const Session& session, std::uint64_t edition);
    /// Notes the move that has brought `session` on from the present.
    void add(TickInput move, const Session& session);

    /// The session as it was at `tick` or, if that cannot be worked out in `edition`, at the last copy before it.
    Session at(std::int64_t tick, std::uint64_t edition) const;

    /// An estimate.
    std::size_t bytes() const;

private:
    struct Copy {
        Session session;
        std::uint64_t edition = 0;
        /// The moves of the copy before lead to it.
        bool follows = false;
        std::vector<TickInput> moves;

        std::int64_t end() const { return session.tick() + std::ssize(moves); }
    };

    void push(Copy copy);
    void thin_out();

    std::size_t budget_;
    std::list<Copy> copies_;
};

} // namespace bramble::editor
