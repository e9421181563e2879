#include "engine/features/dialogue/prompts.hpp"

namespace bramble {
namespace {

void ask(StepCall& call) {
    PromptCue prompt = prompt_of(call);
    for (const Branch& option : call.step().branches)
        if (option.when.holds(call.story()))
            prompt.options.push_back(fill_in(option.text, call.story()));
    if (!prompt.options.empty())
        call.cue(std::move(prompt));
}

} // namespace

StepKind choose_step() {
    const Field options{.key = "options",
                        .kind = FieldKind::Records,
                        .help = "What the player may answer.",
                        .required = true,
                        .members = {needed({"text", FieldKind::Text, "The answer."}),
                                    {"when", FieldKind::Condition, "It is offered only while this holds."},
                                    {"steps", FieldKind::Steps, "Run if it is chosen."}}};
    return {.name = "choose",
            .help = "Lets the player pick an answer.",
            .fields = {{"text", FieldKind::Text, "The question."}, speaker_field(), portrait_field(), options},
            .run = ask,
            .declare = [](const Step&) { return Declaration{.chooser = Chooser::Player}; },
            .listing = {"\uf0ca", Listing::Flow, 20}};
}

} // namespace bramble
