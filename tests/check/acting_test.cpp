// The checker knows the rules of play for who acts, who gives way and what confirm reaches.

#include "tests/check/checking.hpp"

namespace bramble::test {
namespace {

class Acting : public ::testing::Test {
protected:
    CheckReport with(std::vector<Node> objects, const std::vector<std::string>& rows = field(9, 3)) const {
        objects.push_back(start());
        game.map("main.tmj", rows, objects);
        return check(game);
    }

    std::string_view ending() const {
        game.script("end.json", R"({"do": "end"})");
        return R"("script": "end.json")";
    }

    static constexpr std::string_view runs = R"("script": "own.json")";
    SampleGame game;
};

TEST_F(Acting, SceneryThatIsToldToWalkOrTurnIsAnError) {
    for (const char* const steps : {R"({"do": "move", "to": "start"})", R"({"do": "face", "direction": "up"})"}) {
        game.script("inner.json", steps);
        game.script("own.json", R"({"do": "call", "script": "inner.json"})");
        const CheckReport report = with({rock({4, 1}, runs)});
        EXPECT_THAT(found(report), ElementsAre("unknown-object inner.json"));
        EXPECT_TRUE(report.has_errors());
        for (const char* const type : {"npc", "chest", "trigger"})
            EXPECT_THAT(found(with({point(type, "", cell(4, 1), runs)})), IsEmpty());
    }
}

TEST_F(Acting, AStateThatTheSpriteLacksIsAWarning) {
    game.folder.write("cat.json",
                      R"({"format": 1, "image": "tiles.png", "animations": {"sleep_left": {"frames": [0]}}})");
    const auto with_step = [&](std::string_view step) {
        game.script("own.json", step);
        return with({point("npc", "Cat", cell(4, 1), R"("sprite": "cat.json", "script": "own.json")")});
    };
    const CheckReport report = with_step(R"({"do": "animate", "state": "slep"})");
    ASSERT_THAT(found(report), ElementsAre("bad-value own.json"));
    EXPECT_THAT(report.findings.front().message, HasSubstr("did you mean \"sleep\""));
    EXPECT_FALSE(report.has_errors());
    EXPECT_EQ(with_step(R"({"do": "animate", "actor": "Cat", "state": "slep"})").findings.size(), 1);
    EXPECT_EQ(with_step(R"({"do": "animate", "actor": "hero", "state": "sleep"})").findings.size(), 1);
    EXPECT_THAT(found(with_step(R"({"do": "animate", "state": "sleep"}, {"do": "animate", "state": ""})")), IsEmpty());
    EXPECT_THAT(found(with({point("npc", "Cat", cell(4, 1), R"("sprite": "cat.json", "state": "sit")")})),
                ElementsAre("bad-value main.tmj Cat"));
}

TEST_F(Acting, AThinWallKeepsAChestShutUntilItGoes) {
    const Node chest = point("chest", "", cell(5, 1), ending());
    const auto fence = [](std::string_view properties) { return rectangle("wall", "", {72, 0, 8, 48}, properties); };
    EXPECT_EQ(with({chest, fence("")}).finishable, Finishable::No);
    EXPECT_EQ(with({chest, fence(R"("counter": true)")}).finishable, Finishable::Yes);
    game.script("own.json", R"({"do": "set", "flag": "down"})");
    EXPECT_EQ(with({chest, fence(R"("when": "!down")")}).finishable, Finishable::No);
    EXPECT_EQ(with({chest, fence(R"("when": "!down")"), rock({2, 2}, runs)}).finishable, Finishable::Yes);
}

TEST_F(Acting, AKeeperIsTalkedToAcrossACounter) {
    const std::vector<std::string> rows(3, "....#....");
    for (const std::string_view keeper :
         {ending(), std::string_view(R"("script": "end.json", "motion": "wander", "range": 0.2)")}) {
        EXPECT_EQ(with({point("npc", "", cell(5, 1), keeper)}, rows).finishable, Finishable::No);
        game.edit_map("main.tmj", [](Node& root) {
            root.find("tilesets")
                ->list()
                ->front()
                .node()
                ->set("tiles", List{Node{{"id", 1}, {"properties", properties_from(R"("counter": true)")}}});
        });
        EXPECT_EQ(check(game).finishable, Finishable::Yes);
    }
}

TEST_F(Acting, NeitherTheHeroNorAWandererStopsTheStory) {
    const std::vector<std::string> shaft(14, "#.#");
    const Node goal = point("trigger", "", cell(1, 13), ending());
    EXPECT_EQ(with({point("npc", "", cell(1, 6), R"("motion": "wander")"), goal}, shaft).finishable, Finishable::Yes);
    game.script("own.json", R"({"do": "move", "to": "start"})");
    EXPECT_EQ(with({point("npc", "", cell(1, 6), runs), goal}, shaft).finishable, Finishable::Yes);
}

TEST_F(Acting, ATriggerOnAWarpRuns) {
    game.map("b.tmj", field(3, 3), {start()});
    EXPECT_EQ(with({point("warp", "", cell(4, 1), R"("map": "b.tmj", "to": "start")"),
                    point("trigger", "", cell(4, 1), ending())})
                  .finishable,
              Finishable::Yes);
}

} // namespace
} // namespace bramble::test
