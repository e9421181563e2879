#include "engine/core/files/files.hpp"
#include "engine/tiled/file.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

namespace bramble::test {
namespace {

using ::testing::HasSubstr;

Node printed(const Outcome& outcome) {
    return parse_file(outcome.out, "/out.json", FileKind::Data).root;
}

TEST(CheckCommand, SolvesTheDemo) {
    const ScratchFolder folder;
    const Outcome outcome =
        run({program("bramble-editor"), "check", source_path("assets/demo"), "--json", "--solve", folder / "win.json"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(printed(outcome)["finishable"], "yes");
    EXPECT_EQ(printed(outcome)["findings"], Value(List{}));
    EXPECT_TRUE(load_file(folder / "win.json", FileKind::Data).root["expect"]["ended"].as_bool());
}

TEST(CheckCommand, ABrokenGameGetsFindingsAndNoRecording) {
    const ScratchFolder folder;
    folder.write("game.json", R"({"format": 1, "start": {"map": "gone.tmj"}})");
    const Outcome outcome =
        run({program("bramble-editor"), "check", folder.path(), "--json", "--solve", folder / "win.json"});
    EXPECT_EQ(outcome.status, 1);
    const Node report = printed(outcome);
    EXPECT_EQ(report["finishable"], "unknown");
    ASSERT_EQ(report["findings"].as_list().size(), 1U);
    const Value& finding = report["findings"].as_list().front();
    EXPECT_EQ(finding["severity"], "error");
    EXPECT_EQ(finding["kind"], "missing-file");
    EXPECT_EQ(finding["file"], "game.json");
    EXPECT_THAT(finding["message"].as_string(), HasSubstr("gone.tmj"));
    EXPECT_FALSE(is_file(folder / "win.json"));
    EXPECT_THAT(run({program("bramble-editor"), "check", folder.path()}).out, HasSubstr("1 error, 0 warnings"));
}

TEST(CheckCommand, RefusesABudgetThatIsNoNumber) {
    EXPECT_EQ(run({program("bramble-editor"), "check", source_path("assets/demo"), "--budget", "lots"}).status, 2);
}

} // namespace
} // namespace bramble::test
