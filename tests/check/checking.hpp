#pragma once

#include "engine/check/check.hpp"
#include "engine/features/make_rules.hpp"
#include "tests/sample_game/sample_game.hpp"

#include <gmock/gmock.h>

namespace bramble::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

inline CheckReport check(const Path& argument, const CheckOptions& options = {}) {
    Library library;
    return check_game(library, choose_game(library, argument), options);
}

inline CheckReport check(const SampleGame& game, const CheckOptions& options = {}) {
    return check(game.folder.path(), options);
}

/// Each finding as `kind file` or `kind file object`.
inline std::vector<std::string> found(const CheckReport& report) {
    std::vector<std::string> lines;
    lines.reserve(report.findings.size());
    for (const Finding& finding : report.findings)
        lines.push_back(std::string(name_of(finding.kind)) + " " + name_of(finding.file) +
                        (finding.object_name.empty() ? "" : " " + finding.object_name));
    return lines;
}

inline std::vector<std::string> found(const SampleGame& game) {
    return found(check(game));
}

/// The story after a recording, played from the title screen.
inline Story story_after(const Path& game_folder, const Recording& recording) {
    Library library;
    Session session(replay_setup(make_rules(library, choose_game(library, game_folder).game), recording));
    replay(session, recording);
    return session.world().story();
}

inline Node start(int x = 1, int y = 1) {
    return point("spawn", "start", cell(x, y));
}

} // namespace bramble::test
