#include "engine/story/hook_builder.hpp"

#include "engine/story/script_run.hpp"

namespace bramble {
namespace {

using Steps = std::vector<Step>;

void spend_key(StepCall& call) {
    const bool has_key = call.story().items.get(call.text("item")) > 0;
    call.story().items.add(call.text("item"), -1, 0);
    call.enter(has_key ? 0 : 1);
}

} // namespace

const StepKinds& object_steps() {
    static const StepKinds kinds{
        {"finish", "", {}, [](StepCall& call) { call.story().done.insert(call.subject()->key); }},
        {"unlock", "", {{"item", FieldKind::Item}}, spend_key},
        {"jingle",
         "",
         {{"occasion"}},
         [](StepCall& call) { call.cue(SoundCue{call.game()->sound(call.text("occasion"))}); }},
        {"notice", "", {{"text", FieldKind::Text}}, [](StepCall& call) { call.cue(NoticeCue{call.text("text")}); }},
    };
    return kinds;
}

Steps joined(std::initializer_list<Steps> parts) {
    Steps all;
    for (const Steps& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

Steps HookBuilder::one(const StepKinds& kinds, std::string_view kind, Node arguments) const {
    return {{.kind = find_step_kind(kinds, kind), .arguments = std::move(arguments), .place = place_}};
}

Steps HookBuilder::step(std::string_view kind, std::initializer_list<std::string_view> keys) const {
    Node arguments;
    for (const std::string_view key : keys)
        if (has(key))
            arguments.set(key, properties_[key]);
    return one(standard_steps(), kind, std::move(arguments));
}

Steps HookBuilder::say(std::string_view key) const {
    return has(key) ? one(standard_steps(), "say", {{"text", properties_[key]}}) : Steps{};
}

Steps HookBuilder::call(std::string_view key) const {
    return has(key) ? one(standard_steps(), "call", {{"script", properties_[key]}}) : Steps{};
}

Steps HookBuilder::talk() const {
    return joined({say("dialogue"), call("script")});
}

Steps HookBuilder::give() const {
    return has("item") ? step("give", {"item", "count"}) : Steps{};
}

Steps HookBuilder::finish() const {
    return one(object_steps(), "finish", {});
}

Steps HookBuilder::jingle(std::string_view occasion) const {
    return one(object_steps(), "jingle", {{"occasion", occasion}});
}

Steps HookBuilder::notice(std::string_view text) const {
    return one(object_steps(), "notice", {{"text", text}});
}

Steps HookBuilder::unlock(Steps opening, Steps refusal) const {
    if (!has("key"))
        return opening;
    Steps steps = one(object_steps(), "unlock", {{"item", properties_["key"]}});
    steps.front().branches = {{.steps = std::move(opening)}, {.steps = std::move(refusal)}};
    return steps;
}

ScriptRef HookBuilder::script_of(Steps steps, bool on_entering) const {
    return steps.empty()
               ? nullptr
               : std::make_shared<const Script>(Script{subject_.map, std::move(steps), subject_, on_entering});
}

} // namespace bramble
