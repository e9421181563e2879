#pragma once

// All that a program needs to `play` a game with motions, script steps, object types and states of its own.

#include "engine/core/error.hpp"
#include "engine/core/version.hpp"
#include "engine/features/kit.hpp"
#include "engine/features/make_rules.hpp"
#include "engine/game/session.hpp"
#include "engine/game/state.hpp"
#include "engine/game/ui/painter.hpp"
#include "engine/host/play.hpp"
#include "engine/sim/motion.hpp"
#include "engine/sim/motion_call.hpp"
#include "engine/story/script_run.hpp"
#include "engine/story/scripts/step_kind.hpp"
