#include "tests/support/errors.hpp"
#include "tests/support/screen.hpp"

namespace bramble::test {
namespace {

TEST(Demo, IsPlayedFromTheTitleToTheCreditsAlikeHeadlessAndInAWindow) {
    Command command{program("bramble-player"), "--replay", source_path("assets/demo/recordings/playthrough.json"),
                    "--speed", "50"};
    const Outcome windowed = run(command, Screen().environment());
    command.emplace_back("--headless");
    const Outcome headless = run(command);
    EXPECT_EQ(headless.status, 0);
    EXPECT_EQ(headless.err + windowed.err, "");
    EXPECT_TRUE(mentions(headless.out, {R"("state": "credits")", R"("ended": true)"}));
    EXPECT_EQ(windowed.out, headless.out);
}

} // namespace
} // namespace bramble::test
