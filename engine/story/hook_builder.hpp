#pragma once

#include "engine/story/object_type.hpp"
#include "engine/story/script.hpp"

namespace bramble {

/// Writes what an object does as scripts, its hooks, so that objects need no rules of their own beside the steps'.
/// Each maker of steps gives none where the object lacks the property that it needs.
class HookBuilder {
public:
    using Steps = std::vector<Step>;

    /// `properties` are checked, and their paths whole. `place` names the object in messages.
    HookBuilder(const ObjectType* type, const Node& properties, Subject subject, std::string place)
        : type_(type), properties_(properties), subject_(std::move(subject)), place_(std::move(place)) {}

    const ObjectType& type() const { return *type_; }
    const Value& operator[](std::string_view key) const { return properties_[key]; }
    bool has(std::string_view key) const { return properties_.has(key); }

    /// One of the standard steps, with those of the object's properties as its keys.
    Steps step(std::string_view kind, std::initializer_list<std::string_view> keys) const;
    Steps say(std::string_view key) const;
    Steps call(std::string_view key) const;
    /// The dialogue, then the script.
    Steps talk() const;
    Steps give() const;

    // These use `object_steps`.
    Steps finish() const;
    Steps jingle(std::string_view occasion) const;
    Steps notice(std::string_view text) const;
    Steps unlock(Steps opening, Steps refusal) const;

    void on_confirm(Steps steps) { confirm = script_of(std::move(steps), false); }
    void on_enter(Steps steps) { enter = script_of(std::move(steps), true); }

    /// Null where nothing happens.
    ScriptRef confirm;
    ScriptRef enter;

private:
    Steps one(const StepKinds& kinds, std::string_view kind, Node arguments) const;
    ScriptRef script_of(Steps steps, bool on_entering) const;

    const ObjectType* type_;
    const Node& properties_;
    Subject subject_;
    std::string place_;
};

std::vector<Step> joined(std::initializer_list<std::vector<Step>> parts);

/// The steps that only hooks use: `finish` marks the object done, `unlock` spends its `item` and takes the first
/// branch or else takes the second, and `jingle` and `notice` are heard and seen.
const StepKinds& object_steps();

} // namespace bramble
