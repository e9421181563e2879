#pragma once

#include "engine/game/input/recording.hpp"
#include "engine/game/session.hpp"

namespace bramble {

/// How a session starts that is to replay `recording`: on the title screen or, if `map` is given, walking there.
SessionSetup replay_setup(Rules rules, const Recording& recording, const Path& map = {});

/// An empty recording of a session that starts from `setup`, which must not open with the intro.
Recording start_recording(const SessionSetup& setup);

/// Fills in `expect` from where the session stands.
void finish_recording(Recording& recording, const Session& session);

/// Runs all of the recording's ticks, or stops early if it quits the game. Throws Error as `Session::step` does.
void replay(Session& session, const Recording& recording);

} // namespace bramble
