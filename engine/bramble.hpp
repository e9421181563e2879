#pragma once

// All that a program needs to `play` a game with motions, script steps and states of its own.

#include "engine/core/error.hpp"
#include "engine/core/version.hpp"
#include "engine/game/painter.hpp"
#include "engine/game/session.hpp"
#include "engine/game/state.hpp"
#include "engine/host/play.hpp"
#include "engine/sim/motion.hpp"
#include "engine/sim/motion_call.hpp"
#include "engine/story/script_run.hpp"
#include "engine/story/step_kind.hpp"
