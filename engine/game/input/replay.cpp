#include "engine/game/input/replay.hpp"

namespace bramble {

SessionSetup replay_setup(Rules rules, const Recording& recording, const Path& map) {
    return {.rules = std::move(rules),
            .opening = map.empty() ? Opening::Title : Opening::Play,
            .start = {.map = map, .seed = recording.seed},
            .options = {.text_speed = recording.text_speed},
            .saves = recording.saves,
            .continue_selected = recording.continue_selected};
}

Recording start_recording(const SessionSetup& setup) {
    return {.seed = setup.start.seed,
            .text_speed = setup.options.text_speed,
            .saves = setup.saves,
            .continue_selected = setup.continue_selected && latest_slot(setup.saves)};
}

void finish_recording(Recording& recording, const Session& session) {
    recording.expect = session.report();
}

void replay(Session& session, const Recording& recording) {
    for (Playback playback(recording); !playback.finished() && !session.wants_to_quit();)
        session.step(playback.next());
}

} // namespace bramble
