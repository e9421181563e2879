#include "editor/commands/story/named_objects.hpp"
#include "editor/commands/story/scripts.hpp"
#include "editor/commands/story/warps.hpp"
#include "editor/tools/story_tools.hpp"
#include "engine/features/features.hpp"
#include "engine/story/game_content.hpp"
#include "tests/commands/workbench.hpp"

#include <algorithm>
#include <random>

namespace bramble::editor {
namespace {

class Scripts : public Workbench {
protected:
    const Document& open(std::string_view name, std::string_view steps) {
        const Path path = folder.write(name, R"({"format": 1, "steps": )" + std::string(steps) + "}");
        const Document& script = editor.workspace.open(path, FileKind::Data);
        activate(editor, script.id());
        return script;
    }
};

constexpr std::string_view nested = R"([{"do": "set", "flag": "a", "to": 3},
    {"do": "if", "when": "!met, item:coin>=2", "then": [{"do": "sound", "file": "../sounds/bell.ogg"}]},
    {"do": "choose", "text": "One\n\nTwo", "options": [{"text": "Yes", "steps": [{"do": "wait"}]}, {"text": "No"}]}])";

TEST_F(Scripts, LinesReadAsWords) {
    std::vector<std::string> shown;
    for (const ScriptLine& line : script_lines(open("a.json", nested).root()))
        shown.push_back(std::string(line.depth, '>') + line.word + " " + line.summary);
    EXPECT_EQ(shown, (Rows{"set a  ·  to 3", "if not met and has ≥ 2 coin", ">then ", ">>sound bell", ">else ",
                           "choose One / Two", ">option Yes", ">>wait 0.5", ">option No"}));
}

TEST_F(Scripts, EveryStepOfTheDemoIsFoundByThePlaceThatTheEngineGivesIt) {
    GameContent content(editor.workspace.library(), test::source_path("assets/demo/game.json"), standard_registry());
    int count = 0;
    for (const Path& path : files_in(test::source_path("assets/demo/scripts"))) {
        const std::vector<ScriptLine> lines = script_lines(editor.workspace.open(path, FileKind::Data).root());
        for_each_step(content.script(path)->steps, [&](const Step& step) {
            ASSERT_GE(line_of_node(lines, step.node), 0);
            EXPECT_EQ(line_at_place(lines, step.place), line_of_node(lines, step.node)) << path << ": " << step.place;
            ++count;
        });
    }
    EXPECT_GT(count, 100);
}

TEST_F(Scripts, PastedPathsLeadWhereTheyDid) {
    const Document& from = open("scripts/a.json", nested);
    const Document& to = open("b.json", "[]");
    paste_lines(editor, to.id(), nullptr, copy_lines(from, std::vector{script_lines(from.root())[1].node}));
    EXPECT_EQ(to.root()["steps"].as_list().at(0)["then"].as_list().at(0)["file"], "sounds/bell.ogg");
    const CopiedLines option = copy_lines(from, std::vector{script_lines(from.root())[6].node});
    EXPECT_TRUE(test::fails_with([&] { paste_lines(editor, to.id(), nullptr, option); }, {"go in a choice"}));
}

TEST_F(Scripts, RandomMovesLoseNoStepAndAllUndo) {
    const Document& script = open("a.json", nested);
    const std::string before = format_file(script.file());
    std::mt19937 random(6);
    for (int turn = 0; turn < 300; ++turn) {
        const std::vector<ScriptLine> lines = script_lines(script.root());
        ASSERT_EQ(lines.size(), 9U);
        std::vector<NodeId> nodes;
        for (const ScriptLine& line : lines)
            if (line.kind == LineKind::Step && random() % 3 == 0)
                nodes.push_back(line.node);
        const Slot slot = step_slot(script, &lines[random() % lines.size()]);
        if (lies_inside(script, slot, nodes)) {
            EXPECT_TRUE(test::fails_with([&] { move_lines(editor, script.id(), nodes, slot); }, {"inside itself"}));
            continue;
        }
        const std::vector<ScriptLine> moved = outermost_lines(script, nodes);
        move_lines(editor, script.id(), nodes, slot);
        for (int index = 0; index < std::ssize(moved); ++index)
            EXPECT_EQ(script.slot_of(moved[index].node),
                      (Slot{slot.parent, slot.key, script.slot_of(moved[0].node)->index + index}));
    }
    travel(editor, -300);
    EXPECT_EQ(format_file(script.file()), before);
}

TEST_F(Scripts, NestingStopsWhileTheFileCanStillBeRead) {
    const Document& script = open("a.json", "[]");
    const auto nest = [&] {
        for (Slot slot = step_slot(script, nullptr);; slot.key = "then")
            slot.parent =
                insert_lines(editor, script.id(), slot, {blank_step(*find_step_kind(standard_steps(), "if"))}).front();
    };
    EXPECT_TRUE(test::fails_with(nest, {"30 deep"}));
    EXPECT_EQ(parse_file(format_file(script.file()), script.path(), FileKind::Data).root, script.root());
}

using Warps = Workbench;

TEST_F(Warps, TheHeroArrivesBesideAnEdgeOrOnOpenGround) {
    start_warp_tool(toolbox);
    drag(at(0, 1), at(-3, 2));
    click(at(0, 2));
    click(at(9, 9));
    EXPECT_EQ(step_count(), 0);
    click(at(3, 2));
    EXPECT_EQ(step_count(), 1);
    const std::vector<MapObject> made = saved_objects();
    ASSERT_EQ(made.size(), 4U);
    EXPECT_EQ(made[0].shape.position, at(3, 2));
    EXPECT_EQ(made[1].bounds, (Rect{0, 16, 16, 32}));
    EXPECT_EQ(made[1].properties, (Properties{{"to", "string", "arrival"}}));
    EXPECT_EQ(made[2].shape.position, at(1, 2));
    EXPECT_EQ(property(made[2].properties, "facing"), "right");
    EXPECT_EQ(property(made[3].properties, "to"), "arrival_2");
}

TEST_F(Warps, ShiftMakesOneWayAndEscapeNone) {
    start_warp_tool(toolbox);
    click(at(1, 1));
    EXPECT_TRUE(toolbox.cancel());
    start_warp_tool(toolbox);
    click(at(2, 2));
    click(at(5, 0), shift);
    const std::vector<MapObject> made = saved_objects();
    ASSERT_EQ(made.size(), 2U);
    EXPECT_EQ(made[0].shape.position, at(5, 0));
    EXPECT_EQ(made[1].bounds, (Rect{32, 32, 16, 16}));
}

TEST_F(Warps, AMapWithoutANameIsRefused) {
    const WarpEnd from{editor.workspace.active, {1, 1, 1, 1}};
    new_map(editor, {{6, 4}});
    EXPECT_TRUE(test::fails_with([&] { make_warp(editor, from, {editor.workspace.active, {1, 1, 1, 1}}, true); },
                                 {"Save", "first"}));
}

using Routes = Workbench;

TEST_F(Routes, OneThatEndsAtItsStartIsALoopAndReplacesTheLast) {
    Transaction transaction(editor.workspace, "Place");
    const NodeId npc = add_object(editor, transaction, map().id(), "npc", {ShapeKind::Point, at(1, 1)}, "Guard").node;
    transaction.commit();
    start_route_tool(editor, toolbox, npc);
    click(at(4, 1));
    toolbox.finish();
    start_route_tool(editor, toolbox, npc);
    for (const Vec2 point : {at(3, 1), at(30, 1), at(3, 3), at(1, 1)})
        click(point);
    EXPECT_EQ(step_count(), 3);
    ASSERT_EQ(saved_objects().size(), 2U);
    const ActorPlan plan = GameContent(editor.workspace.library(), map().path(), standard_registry())
                               .game_map(map().path())
                               ->entities.at(0)
                               .actor;
    EXPECT_EQ(plan.motion, "patrol");
    EXPECT_EQ(plan.route.size(), 3U);
    EXPECT_TRUE(plan.route_loops);
}

} // namespace
} // namespace bramble::editor
