#include "engine/story/scripts/declaration.hpp"

#include "engine/core/function_ref.hpp"
#include "engine/story/scripts/script.hpp"

namespace bramble {

Declaration declaration_of(const Step& step) {
    return step.kind->declare ? step.kind->declare(step) : Declaration{.opaque = true};
}

bool is_declared(const Cue& cue, const Declaration& declared) {
    // Each kind is spelt out, so that a new one cannot be taken to be harmless.
    const Overloaded is_covered{
        [&](const PromptCue& prompt) { return prompt.options.empty() || declared.chooser == Chooser::Player; },
        [&](const WarpCue& warp) {
            return declared.warp && declared.warp->map == warp.map && declared.warp->spawn == warp.spawn;
        },
        [&](const MoveCue& move) {
            return declared.actor && declared.actor->kind == ActorUse::Walk && declared.actor->actor == move.actor &&
                   declared.actor->to == move.target;
        },
        [&](const ScreenCue&) { return declared.shows_screen; },
        [](const WaitCue&) { return true; },
        [](const SoundCue&) { return true; },
        [](const NoticeCue&) { return true; },
        [](const ActCue&) { return true; },
    };
    return declared.opaque || std::visit(is_covered, cue);
}

} // namespace bramble
