#pragma once

#include "engine/sim/motion.hpp"
#include "engine/story/game_content.hpp"

namespace bramble {

/// What every copy of a world shares: the game's files, and the motions that its NPCs may have. See `make_rules`.
struct Rules {
    std::shared_ptr<GameContent> content;
    std::shared_ptr<const Motions> motions;
};

} // namespace bramble
