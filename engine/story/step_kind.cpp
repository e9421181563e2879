#include "engine/story/step_kind.hpp"

#include "engine/core/ticks.hpp"
#include "engine/story/script_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble {
namespace {

constexpr double longest_wait_seconds = 600;

int ticks_of(const StepCall& call) {
    return static_cast<int>(std::lround(call["seconds"].as_double() * ticks_per_second));
}

PromptCue prompt_of(const StepCall& call) {
    PromptCue prompt{fill_in(call.text("text"), call.story()), call.text("speaker"), call.text("portrait")};
    if (const Subject* const subject = call.subject(); subject && call["speaker"].is_null()) {
        prompt.speaker = subject->speaker;
        if (call["portrait"].is_null())
            prompt.portrait = subject->portrait;
    }
    return prompt;
}

void choose(StepCall& call) {
    PromptCue prompt = prompt_of(call);
    for (const Branch& option : call.step().branches)
        if (option.when.holds(call.story()))
            prompt.options.push_back(fill_in(option.text, call.story()));
    if (!prompt.options.empty())
        call.cue(std::move(prompt));
}

void give(StepCall& call) {
    const int count = call["count"].as_int();
    if (count == 0)
        return;
    call.story().items.add(call.text("item"), count);
    const GameRef game = call.game();
    const Item* const item = game->item(call.text("item"));
    const std::string& name = item ? item->name : call.text("item");
    call.cue(
        NoticeCue{count == 1 ? name : fmt::format("{} ×{}", name, count), item ? item->icon : "", game->sound("item")});
}

Field needed(Field field) {
    field.required = true;
    return field;
}

Field one_of(std::string_view key, std::string_view help, Value fallback, std::vector<std::string_view> choices) {
    return {.key = key,
            .kind = FieldKind::Choice,
            .help = help,
            .fallback = std::move(fallback),
            .choices = std::move(choices)};
}

void add_talk_steps(StepKinds& kinds) {
    using enum FieldKind;
    const Field speaker{"speaker", String, "The name over the text, if it is not the script's own object that speaks."};
    const Field portrait{"portrait", ImageFile, "A picture beside the text."};
    const Field options{.key = "options",
                        .kind = Records,
                        .help = "What the player may answer.",
                        .required = true,
                        .members = {needed({"text", Text, "The answer."}),
                                    {"when", Condition, "It is offered only while this holds."},
                                    {"steps", Steps, "Run if it is chosen."}}};
    kinds.push_back({"say",
                     "Shows text.",
                     {needed({"text", Text, "A blank line starts a new page."}), speaker, portrait},
                     [](StepCall& call) { call.cue(prompt_of(call)); }});
    kinds.push_back({"choose",
                     "Lets the player pick an answer.",
                     {{"text", Text, "The question."}, speaker, portrait, options},
                     choose});
}

void add_story_steps(StepKinds& kinds) {
    using enum FieldKind;
    const Field flag = needed({"flag", Flag, "A whole number that the game remembers; 0 until set."});
    const std::vector<Field> items{needed({"item", Item, "One of the game's items."}),
                                   {"count", Int, "How many.", 1, 0}};
    kinds.push_back({"if",
                     "Runs one list of steps or another.",
                     {needed({"when", Condition, "What must hold."}),
                      {"then", Steps, "Run if it holds."},
                      {"else", Steps, "Run if it does not."}},
                     [](StepCall& call) { call.enter(call.step().when.holds(call.story()) ? 0 : 1); }});
    kinds.push_back({"set", "Sets a flag.", {flag, {"to", Int, "Its new value.", 1}}, [](StepCall& call) {
                         call.story().flags.set(call.text("flag"), call["to"].as_int());
                     }});
    kinds.push_back(
        {"add", "Adds to a flag.", {flag, {"by", Int, "How much; below 0 to take away.", 1}}, [](StepCall& call) {
             call.story().flags.add(call.text("flag"), call["by"].as_int());
         }});
    kinds.push_back({"give", "Gives the hero an item.", items, give});
    kinds.push_back({"take", "Takes an item from the hero.", items,
                     [](StepCall& call) { call.story().items.add(call.text("item"), -call["count"].as_int(), 0); }});
    kinds.push_back(
        {"warp",
         "Takes the hero to a spawn.",
         {{"map", MapFile, "The hero's own map if none is given."},
          needed({"to", Spawn, "The spawn's name."}),
          transition_field()},
         [](StepCall& call) { call.cue(WarpCue{call.text("map"), call.text("to"), call["transition"] == "wipe"}); }});
}

void add_acting_steps(StepKinds& kinds) {
    using enum FieldKind;
    const Field actor{
        "actor", Object,
        "An object's name, or hero. By default, the NPC or scenery whose script this is, or else the hero."};
    kinds.push_back(
        {"move",
         "Walks an actor to a named object.",
         {actor,
          needed({"to", Object, "A point or any other named object."}),
          {"speed", Float, "In tiles a second; 0 is the actor's own.", 0, 0, 10000},
          {"wait", Bool, "Holds the script until the actor is there.", true}},
         [](StepCall& call) {
             call.cue(MoveCue{call.text("actor"), call.text("to"), call["speed"].as_double(), call["wait"].as_bool()});
         }});
    kinds.push_back({"face",
                     "Turns an actor.",
                     {actor,
                      one_of("direction", "Which way.", {}, {facing_names.begin(), facing_names.end()}),
                      {"toward", Object, "Or towards whom."}},
                     [](StepCall& call) {
                         call.cue(
                             FaceCue{call.text("actor"), parse_facing(call.text("direction")), call.text("toward")});
                     }});
    kinds.push_back({"animate",
                     "Puts an actor or scenery in a state of its sprite.",
                     {actor, {"state", String, "An animation's name without its facing. Leave it empty to end one."}},
                     [](StepCall& call) { call.cue(AnimateCue{call.text("actor"), call.text("state")}); }});
    kinds.push_back({"wait",
                     "Pauses the script.",
                     {{"seconds", Float, "How long.", 0.5, 0, longest_wait_seconds}},
                     [](StepCall& call) { call.cue(WaitCue{ticks_of(call)}); }});
}

void add_effect_steps(StepKinds& kinds) {
    using enum FieldKind;
    kinds.push_back({"camera",
                     "Pans the view.",
                     {{"to", Object, "A named object; back to the hero if none is given."},
                      {"seconds", Float, "How long it takes.", 1, 0, longest_wait_seconds}},
                     [](StepCall& call) { call.cue(CameraCue{call.text("to"), ticks_of(call)}); }});
    kinds.push_back(
        {"fade",
         "Fades the map out or in.",
         {one_of("to", "Out hides the map; in shows it again.", "out", {"out", "in"}),
          {"seconds", Float, "How long it takes.", 0.5, 0, 1},
          {"color", Color, "What it fades to.", "#000000"}},
         [](StepCall& call) {
             call.cue(FadeCue{call["to"] == "out", ticks_of(call), parse_color(call.text("color")).value_or(black)});
         }});
    kinds.push_back({"sound", "Plays a sound once.", {needed({"file", SoundFile, "The sound."})}, [](StepCall& call) {
                         call.cue(SoundCue{call.text("file")});
                     }});
    kinds.push_back(
        {"music", "Changes the music.", {{"file", SoundFile, "Silence if none is given."}}, [](StepCall& call) {
             call.cue(MusicCue{call.text("file")});
         }});
}

void add_flow_steps(StepKinds& kinds) {
    using enum FieldKind;
    kinds.push_back({"save",
                     "Saves the game once the script is over.",
                     {{"ask", Bool, "Shows the save screen, in place of writing the autosave.", false}},
                     [](StepCall& call) { call.cue(SaveCue{call["ask"].as_bool()}); }});
    kinds.push_back({"call",
                     "Runs another script, then carries on.",
                     {needed({"script", ScriptFile, "The script."})},
                     [](StepCall& call) { call.call(call.text("script")); }});
    kinds.push_back({"end", "Finishes the game.", {}, [](StepCall& call) { call.story().ended = true; }});
}

} // namespace

Field transition_field() {
    return one_of("transition", "How the screen changes.", "fade", {"fade", "wipe"});
}

const StepKinds& standard_steps() {
    static const StepKinds kinds = [] {
        StepKinds all;
        for (const auto add : {add_talk_steps, add_story_steps, add_acting_steps, add_effect_steps, add_flow_steps})
            add(all);
        return all;
    }();
    return kinds;
}

const StepKind* find_step_kind(const StepKinds& kinds, std::string_view name) {
    const auto found = std::ranges::find(kinds, name, &StepKind::name);
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace bramble
