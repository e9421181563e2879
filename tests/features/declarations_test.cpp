// The checker believes what a step declares, so each declaration is held against what running the step does.

#include "engine/features/features.hpp"
#include "tests/features/added.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

using Faults = std::set<std::string>;

/// What one run of one step has done to a world.
struct Trial {
    Story before;
    World after;
    Declaration declared;
    std::optional<int> branch;
    /// The option that was picked, counted among all of the step's.
    std::optional<int> answer;
    bool showed_screen = false;
};

class Declarations : public WithAdditions {
protected:
    Declarations() {
        game.script("called.json", R"({"do": "set", "flag": "#called"})");
        game.folder.write("beep.ogg", "");
        game.map("other.tmj", field(4, 4), {point("spawn", "start", cell(3, 3)), point("spawn", "far", cell(2, 2))});
    }

    /// Runs the kind with many arguments and in many stories.
    Faults faults_of(const StepKind& kind) {
        Faults faults;
        added.steps = {kind};
        added.steps.front().name = "tried";
        for (int round = 0; round < 24; ++round) {
            const Node arguments = any_record(kind.fields);
            // Only objects can be done, so the step is an object's own.
            added.object_types = {
                {.name = "tester",
                 .body = Body::Actor,
                 .fields = with_common_fields(true),
                 .build_hooks = [&](HookBuilder& build) {
                     Steps steps = build.step("tried", arguments);
                     for (int branch = 0; branch < branches_of(kind); ++branch)
                         steps.front().branches.push_back(
                             {.when = parse_condition(any_value({.kind = FieldKind::Condition}).as_string()),
                              .steps = build.step("set", {{"flag", "#branch"}, {"to", branch + 1}})});
                     build.on(Cause::Confirm, std::move(steps));
                 }}};
            game.map("main.tmj", field(8, 5),
                     {point("spawn", "start", cell(1, 1), R"("facing": "right")"), point("tester", "Ann", cell(2, 1)),
                      point("npc", "Bob", cell(1, 3)), point("spawn", "far", cell(5, 3))});
            library = {};
            const Story story = any_story();
            const Trial trial = run_in(story);
            judge_story(trial, faults);
            judge_rule(trial, faults);
            judge_fork(trial, faults);
            judge_world(trial, faults);
            judge_reads(trial, faults);
        }
        return faults;
    }

private:
    static int branches_of(const StepKind& kind) {
        const bool has_options = std::ranges::count(kind.fields, FieldKind::Records, &Field::kind) > 0;
        // An internal step is given its branches by the hook that uses it.
        const bool forks = kind.is_internal && kind.declare(Step{&kind}).chooser != Chooser::Nothing;
        return has_options || forks ? 2
                                    : static_cast<int>(std::ranges::count(kind.fields, FieldKind::Steps, &Field::kind));
    }

    std::string any_of(std::initializer_list<std::string_view> words) {
        return std::string(words.begin()[random_.below(static_cast<int>(words.size()))]);
    }

    Value any_value(const Field& field) {
        using enum FieldKind;
        switch (field.kind) {
        case Bool:
            return random_.below(2) == 0;
        case Int:
            return std::max(random_.between(-3, 3), static_cast<int>(field.least));
        case Float:
            return std::min(field.most, 2.0 * random_.below(3));
        case Choice:
            return field.choices[random_.below(static_cast<int>(field.choices.size()))];
        case Flag:
            return any_of({"a", "b"});
        case Row:
            return any_of({"key", "coin"});
        case Condition:
            return any_of({"a", "!b", "item:key", "a>1, item:coin<2"});
        case Spawn:
            return any_of({"start", "far"});
        case Object:
            return field.key == "actor" ? any_of({"", "hero", "Bob"}) : "far";
        case MapFile:
            return random_.below(2) == 0 ? "" : game.folder / "other.tmj";
        case ScriptFile:
            return game.folder / "called.json";
        case SoundFile:
            return game.folder / "beep.ogg";
        case String:
        case Text:
            return "word";
        default:
            return {};
        }
    }

    Node any_record(Fields fields) {
        Node node;
        for (const Field& field : fields)
            if (field.required || field.fallback.is_null() || random_.below(3) > 0)
                node.set(field.key, any_value(field));
        return node;
    }

    Story any_story() {
        Story story;
        for (const char* const name : {"a", "b"})
            story.flags.set(name, random_.between(-1, 3));
        for (const char* const name : {"key", "coin"})
            story.items.set(name, random_.below(3));
        return story;
    }

    static const Step& step_in(const World& world) {
        return world.game_map().entities[1].on(Cause::Confirm)->steps.front();
    }

    Trial run_in(const Story& story) {
        Trial trial{story, World(rules(), Start{.story = story})};
        World& world = trial.after;
        const Step& step = step_in(world);
        trial.declared = declaration_of(step);
        press_confirm(world);
        for (int tick = 0; tick < 900 && !world.is_free() && !world.story().ended; ++tick) {
            if (const PromptCue* const prompt = world.prompt(); prompt && !prompt->options.empty())
                trial.answer =
                    std::ranges::find_if(step.branches, [&](const Branch& one) { return one.when.holds(story); }) -
                    step.branches.begin();
            world.answer();
            run(world, 1);
        }
        // A walk that nobody waits for.
        run(world, 200);
        trial.showed_screen = world.signals.screen.has_value();
        if (const int taken = flag(world, "#branch"); taken > 0)
            trial.branch = taken - 1;
        world.state.story.flags.set("#branch", 0);
        return trial;
    }

    static Counters& counters_in(Story& story, const Counter& counter) {
        return counter.kind == Counter::Item ? story.items : story.flags;
    }

    static void judge_story(const Trial& trial, Faults& faults) {
        Story foreseen = trial.before;
        Story after = trial.after.story();
        for (const CounterWrite& write : trial.declared.writes) {
            const Counter& counter = write.counter;
            if (write.branch && write.branch != trial.branch)
                continue;
            if (counter.kind == Counter::Done)
                foreseen.done.insert("main.tmj#2");
            else if (write.how == CounterWrite::Add)
                counters_in(foreseen, counter).add(counter.name, write.amount, counter.kind == Counter::Item ? 0 : -99);
            else
                counters_in(foreseen, counter)
                    .set(counter.name,
                         write.how == CounterWrite::Set ? write.amount : counters_in(after, counter).get(counter.name));
        }
        foreseen.flags.set("#called", trial.declared.calls.empty() ? 0 : 1);
        foreseen.ended = trial.declared.ends;
        if (foreseen != after)
            faults.insert("story");
    }

    /// The checker runs the rule alone, so that must do all that is done to the story.
    void judge_rule(const Trial& trial, Faults& faults) {
        const World before(rules(), Start{.story = trial.before});
        Story story = trial.before;
        ScriptRun script;
        script.call(before.game_map().entities[1].on(Cause::Confirm), story);
        while (const std::optional<Cue> cue = script.advance(story, *before.rules.content))
            if (const auto* const prompt = std::get_if<PromptCue>(&*cue); prompt && !prompt->options.empty())
                script.choose(0, story);
        story.flags.set("#branch", 0);
        if (story != trial.after.story())
            faults.insert("rule");
    }

    static void judge_fork(const Trial& trial, Faults& faults) {
        const Chooser chooser = trial.declared.chooser;
        std::optional<int> foreseen = chooser == Chooser::Player ? trial.answer : std::nullopt;
        if (chooser == Chooser::Condition)
            foreseen = trial.declared.condition.holds(trial.before) ? 0 : 1;
        if ((chooser != Chooser::Chance && trial.branch != foreseen) || (trial.answer && chooser != Chooser::Player))
            faults.insert("branch");
    }

    void judge_world(const Trial& trial, Faults& faults) {
        const Declaration& declared = trial.declared;
        const bool leaves = declared.warp && !declared.warp->map.empty();
        const World foreseen(rules(), Start{.map = leaves ? declared.warp->map : "",
                                            .spawn = declared.warp ? declared.warp->spawn : ""});
        const World& world = trial.after;
        if (world.game_map().name != foreseen.game_map().name ||
            world.maps.own().actors.size() != foreseen.maps.own().actors.size() || !world.state.tiles.empty() ||
            world.scripts.all.size() > 1 || trial.showed_screen != declared.shows_screen) {
            faults.insert("world");
            return;
        }
        const LiveMap& live_map = foreseen.maps.own();
        for (std::size_t index = 0; index < live_map.actors.size(); ++index) {
            const std::string name = index == LiveMap::hero ? "hero" : live_map.entity_of(live_map.actors[index]).name;
            const bool walks = declared.actor && declared.actor->kind == ActorUse::Walk &&
                               (declared.actor->actor.empty() ? "Ann" : declared.actor->actor) == name;
            const IVec2 goal = walks ? live_map.game_map->landmarks.find(declared.actor->to)->second.position
                                     : live_map.actors[index].position;
            if (world.maps.own().actors[index].position != goal)
                faults.insert("position");
        }
    }

    /// What is computed comes out the same in a story that agrees only in what is read.
    void judge_reads(const Trial& trial, Faults& faults) {
        if (std::ranges::count(trial.declared.writes, CounterWrite::Computed, &CounterWrite::how) == 0)
            return;
        Story before = trial.before;
        Story other = any_story();
        for (const Counter& read : trial.declared.reads)
            counters_in(other, read).set(read.name, counters_in(before, read).get(read.name));
        Story one = trial.after.story();
        Story two = run_in(other).after.story();
        for (const CounterWrite& write : trial.declared.writes)
            if (write.how == CounterWrite::Computed && counters_in(one, write.counter).get(write.counter.name) !=
                                                           counters_in(two, write.counter).get(write.counter.name))
                faults.insert("reads");
    }

    Random random_{1};
};

TEST_F(Declarations, EveryStepDoesWhatItDeclaresAndNoMore) {
    StepKinds kinds = standard_registry()->steps;
    ASSERT_GE(kinds.size(), 23);
    std::ranges::copy(contributed_features().steps, std::back_inserter(kinds));
    for (const StepKind& kind : kinds) {
        ASSERT_TRUE(kind.declare) << kind.name << " must declare something, if only that it is opaque";
        if (!kind.declare(Step{&kind}).opaque) {
            EXPECT_THAT(faults_of(kind), IsEmpty()) << kind.name;
        }
    }
}

TEST_F(Declarations, EachKindOfFalseOneIsCaught) {
    const auto keeping_quiet = [&](std::string_view name) {
        StepKind kind = *find_step_kind(standard_steps(), name);
        kind.declare = changes_nothing;
        return faults_of(kind);
    };
    for (const char* const name : {"set", "take", "end", "call"})
        EXPECT_THAT(keeping_quiet(name), ElementsAre("story")) << name;
    for (const char* const name : {"if", "choose"})
        EXPECT_THAT(keeping_quiet(name), ElementsAre("branch")) << name;
    EXPECT_THAT(keeping_quiet("move"), ElementsAre("position"));
    EXPECT_THAT(keeping_quiet("warp"), ElementsAre("position", "world"));

    StepKind late = *find_step_kind(standard_steps(), "end");
    late.run = nullptr;
    late.act = [](Acting& acting) { acting.world.state.story.ended = true; };
    EXPECT_THAT(faults_of(late), ElementsAre("rule"));

    StepKind doubling = contributed_features().steps.front();
    doubling.declare = [](const Step& step) {
        return Declaration{.writes = {{{Counter::Flag, step.text("flag")}, CounterWrite::Computed}}};
    };
    EXPECT_THAT(faults_of(doubling), ElementsAre("reads"));
    EXPECT_THAT(
        faults_of({.declare = changes_nothing, .act = [](Acting& acting) { acting.set_tile("Ground", {}, 0); }}),
        ElementsAre("world"));
}

TEST(Manual, HasARowForEveryStepAndType) {
    const std::string scripts = read_file(source_path("docs/scripts.md"));
    const std::string objects = read_file(source_path("docs/objects.md"));
    for (const StepKind& kind : standard_steps())
        EXPECT_THAT(scripts, testing::ContainsRegex(fmt::format("\n\\| (`[a-z]+`, )?`{}`", kind.name)));
    for (const ObjectType& type : object_types())
        EXPECT_THAT(objects, HasSubstr(fmt::format("\n| `{}` |", type.name)));
}

} // namespace
} // namespace bramble::test
