#include "engine/story/objects/hook_builder.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {

Steps HookBuilder::step(std::string_view kind, Node arguments, std::vector<Steps> branches) const {
    // The last is Bramble's own, which its types count on whatever a program has added under that name.
    const auto found = std::find_if(registry_->steps.rbegin(), registry_->steps.rend(),
                                    [&](const StepKind& one) { return one.name == kind; });
    if (found == registry_->steps.rend())
        throw Error(subject_.map, place_, fmt::format("its type uses the step \"{}\", which this program lacks", kind));
    Steps steps(1);
    steps[0] = {.kind = &*found, .arguments = std::move(arguments), .place = place_};
    for (const Field& field : found->fields)
        if (field.kind == FieldKind::Condition)
            steps[0].when = parse_condition(steps[0].text(field.key));
    for (Steps& branch : branches)
        steps[0].branches.push_back({.steps = std::move(branch)});
    return steps;
}

Steps HookBuilder::step_from(std::string_view kind, std::initializer_list<std::string_view> keys) const {
    Node arguments;
    for (const std::string_view key : keys)
        if (has(key))
            arguments.set(key, properties_[key]);
    return step(kind, std::move(arguments));
}

Steps HookBuilder::say(std::string_view key) const {
    return has(key) ? step("say", {{"text", properties_[key]}}) : Steps{};
}

Steps HookBuilder::call(std::string_view key) const {
    return has(key) ? step("call", {{"script", properties_[key]}}) : Steps{};
}

Steps HookBuilder::talk() const {
    return joined({say("dialogue"), call("script")});
}

void HookBuilder::on(Cause cause, Steps steps) {
    if (!steps.empty())
        hooks.at(static_cast<std::size_t>(cause)) =
            std::make_shared<const Script>(Script{subject_.map, std::move(steps), subject_, cause, {}, registry_});
}

Steps joined(std::initializer_list<Steps> parts) {
    Steps all;
    for (const Steps& part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

void talks(HookBuilder& build) {
    build.on(Cause::Confirm, build.talk());
}

} // namespace bramble
