#pragma once

#include "engine/story/registry.hpp"
#include "engine/story/scripts/script.hpp"

namespace bramble {

using Steps = std::vector<Step>;

/// An object's scripts, by Cause. Each is null where nothing happens.
using Hooks = std::array<ScriptRef, causes.size()>;

/// Writes what an object does as scripts, its hooks, so that objects need no rules of their own beside the steps'.
/// Each maker of steps gives none where the object lacks the property that it needs.
class HookBuilder {
public:
    /// `properties` are checked, and their paths whole. `place` names the object in messages.
    HookBuilder(const std::shared_ptr<const Registry>& registry, const Node& properties, Subject subject,
                std::string place)
        : registry_(registry), properties_(properties), subject_(std::move(subject)), place_(std::move(place)) {}

    const Value& operator[](std::string_view key) const { return properties_[key]; }
    bool has(std::string_view key) const { return properties_.has(key); }

    /// Any step, internal ones too. Throws Error if there is no such kind.
    Steps step(std::string_view kind, Node arguments = {}, std::vector<Steps> branches = {}) const;
    /// The same, with those of the object's properties as its keys.
    Steps step_from(std::string_view kind, std::initializer_list<std::string_view> keys) const;
    Steps say(std::string_view key) const;
    Steps call(std::string_view key) const;
    /// The dialogue, then the script.
    Steps talk() const;

    void on(Cause cause, Steps steps);

    Hooks hooks;

private:
    const std::shared_ptr<const Registry>& registry_;
    const Node& properties_;
    Subject subject_;
    std::string place_;
};

Steps joined(std::initializer_list<Steps> parts);

/// The `build_hooks` of a type that only talks, on confirm.
void talks(HookBuilder& build);

} // namespace bramble
