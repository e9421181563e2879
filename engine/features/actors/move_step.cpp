#include "engine/features/actors/actors.hpp"

namespace bramble {

StepKind move_step() {
    return {.name = "move",
            .help = "Walks an actor to a named object.",
            .fields = {actor_field(),
                       needed({"to", FieldKind::Object, "A point or any other named object."}),
                       {"speed", FieldKind::Float, "In tiles a second; 0 is the actor's own.", 0, 0, 10000},
                       {"wait", FieldKind::Bool, "Holds the script until the actor is there.", true}},
            .run =
                [](StepCall& call) {
                    call.cue(MoveCue{call.text("actor"), call.text("to"), call["speed"].as_double(),
                                     call["wait"].as_bool()});
                },
            .declare =
                [](const Step& step) {
                    return Declaration{.actor = {{ActorUse::Walk, step.text("actor"), step.text("to")}}};
                },
            .listing = {"\uf007", Listing::Scene, 90}};
}

} // namespace bramble
