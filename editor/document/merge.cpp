#include "editor/document/merge.hpp"

#include <algorithm>
#include <span>

namespace bramble::editor {
namespace {

void merge_value(const Value& before, const Value& after, Value& other);

void merge_list(const List& before, const List& after, List& other) {
    const auto [removed, added] = std::ranges::mismatch(before, after);
    if (removed == before.end()) {
        other.insert(other.end(), added, after.end());
    } else if (added == after.end()) {
        for (const Value& item : std::span(removed, before.end()))
            if (const auto found = std::find(other.rbegin(), other.rend(), item); found != other.rend())
                other.erase(std::prev(found.base()));
    } else if (before.size() == after.size() && before.size() == other.size()) {
        for (std::size_t index = 0; index < other.size(); ++index)
            merge_value(before[index], after[index], other[index]);
    }
}

/// Null stands for a member that is not there, which is as good as an empty list or node.
void merge_value(const Value& before, const Value& after, Value& other) {
    if (before == after || other == after)
        return;
    if (other == before) {
        other = after;
        return;
    }
    const auto all_are = [&](Value::Kind kind) {
        return std::ranges::all_of(std::initializer_list<const Value*>{&before, &after, &other},
                                   [&](const Value* value) { return value->is(kind) || value->is_null(); });
    };
    if (all_are(Value::Kind::Node)) {
        Node merged = other.node() ? std::move(*other.node()) : Node();
        merge_change(before.as_node(), after.as_node(), merged);
        other = merged.members.empty() && after.is_null() ? Value() : Value(std::move(merged));
    } else if (all_are(Value::Kind::List)) {
        List merged = other.list() ? std::move(*other.list()) : List();
        merge_list(before.as_list(), after.as_list(), merged);
        other = merged.empty() && after.is_null() ? Value() : Value(std::move(merged));
    }
}

} // namespace

void merge_change(const Node& before, const Node& after, Node& other) {
    const auto merge_member = [&](const std::string& key) {
        if (before[key] == after[key])
            return;
        Value merged = other[key];
        merge_value(before[key], after[key], merged);
        if (merged.is_null())
            other.erase(key);
        else
            other.set(key, std::move(merged));
    };
    for (const Member& member : before.members)
        merge_member(member.key);
    for (const Member& member : after.members)
        if (!before.has(member.key))
            merge_member(member.key);
}

} // namespace bramble::editor
