#include "editor/commands/story/scripts.hpp"

#include "engine/features/features.hpp"
#include "engine/story/scripts/step_kind.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// Well within what a file may nest and still be read.
constexpr int deepest_line = 60;

using PathChange = FunctionRef<std::string(const std::string&)>;

void change_paths(List& nodes, Fields members, PathChange change) {
    for (Value& item : nodes) {
        const StepKind* const kind = find_step_kind(standard_steps(), item["do"].as_string());
        for (const Field& field : kind ? Fields(kind->fields) : members) {
            Value* const value = item.node() ? item.node()->find(field.key) : nullptr;
            if (value && value->list())
                change_paths(*value->list(), field.members, change);
            else if (value && is_file_kind(field.kind) && !value->as_string().empty())
                *value = change(value->as_string());
        }
    }
}

Fields option_fields() {
    return find_field(find_step_kind(standard_steps(), "choose")->fields, "options")->members;
}

void commit_unless_too_deep(Transaction& transaction, DocumentId script) {
    for (const ScriptLine& line : script_lines(transaction.workspace().find(script)->root()))
        if (line.depth > deepest_line)
            throw Error(fmt::format("Steps cannot lie more than {} deep in one another. Move some to a script of their "
                                    "own, and call that",
                                    deepest_line / 2));
    transaction.commit();
}

} // namespace

Node blank_step(const StepKind& kind) {
    Node step{{"do", kind.name}};
    for (const Field& field : kind.fields)
        if (field.required)
            step.set(field.key, holds_lines(field) ? Value(List{blank_option("Yes"), blank_option("No")}) : Value(""));
    return step;
}

Node blank_option(std::string_view text) {
    return {{"text", text}, {"steps", List()}};
}

std::vector<ScriptLine> outermost_lines(const Document& script, std::span<const NodeId> nodes) {
    const std::unordered_set<NodeId> wanted(nodes.begin(), nodes.end());
    const std::vector<ScriptLine> lines = script_lines(script.root());
    std::vector<ScriptLine> found;
    for (int index = 0; index < std::ssize(lines);) {
        const bool taken = wanted.contains(lines[index].node);
        if (taken)
            found.push_back(lines[index]);
        index = taken ? lines[index].end : index + 1;
    }
    if (std::ranges::count(found, LineKind::Step, &ScriptLine::kind) > 0)
        std::erase_if(found, [](const ScriptLine& line) { return line.kind != LineKind::Step; });
    return found;
}

bool lies_inside(const Document& script, const Slot& slot, std::span<const NodeId> nodes) {
    for (NodeId holder = slot.parent; holder != 0; holder = script.parent_of(holder))
        if (std::ranges::count(nodes, holder) > 0)
            return true;
    return false;
}

std::vector<NodeId> insert_lines(Editor& editor, DocumentId script, Slot slot, List nodes) {
    Transaction transaction(editor.workspace, slot.key == "options" ? "Add option" : "Add step");
    std::vector<NodeId> made;
    for (Value& node : nodes) {
        made.push_back(transaction.insert({script, slot.parent}, slot.key, slot.index, std::move(node)).node);
        slot.index += slot.index < 0 ? 0 : 1;
    }
    commit_unless_too_deep(transaction, script);
    return made;
}

void move_lines(Editor& editor, DocumentId script, std::span<const NodeId> nodes, const Slot& slot) {
    const Document& document = *editor.workspace.find(script);
    if (lies_inside(document, slot, nodes))
        throw Error("A step cannot go inside itself");
    Transaction transaction(editor.workspace, "Move steps");
    int index = slot.index < 0 ? static_cast<int>(transaction[document.ref(slot.parent)][slot.key].as_list().size())
                               : slot.index;
    for (const ScriptLine& line : outermost_lines(document, nodes)) {
        const Slot from = *document.slot_of(line.node);
        if (from.parent == slot.parent && from.key == slot.key && from.index < index)
            --index;
        transaction.move(document.ref(line.node), slot.parent, slot.key, index++);
    }
    commit_unless_too_deep(transaction, script);
}

void shift_lines(Editor& editor, DocumentId script, std::span<const NodeId> nodes, int direction) {
    const Document& document = *editor.workspace.find(script);
    const std::vector<ScriptLine> lines = outermost_lines(document, nodes);
    if (lines.empty())
        return;
    Slot slot = direction < 0 ? lines.front().slot : lines.back().slot;
    slot.index += direction < 0 ? -1 : 2;
    if (slot.index >= 0 && slot.index <= std::ssize((*document.find(slot.parent))[slot.key].as_list()))
        move_lines(editor, script, nodes, slot);
}

void remove_lines(Editor& editor, DocumentId script, std::span<const ScriptLine> lines) {
    Transaction transaction(editor.workspace, "Delete steps");
    // The last goes first, so that the others keep their indices.
    for (std::size_t left = lines.size(); left > 0; --left) {
        const Slot& slot = lines[left - 1].slot;
        transaction.remove({script, slot.parent}, slot.key, slot.index);
    }
    transaction.commit();
}

CopiedLines copy_lines(const Document& script, std::span<const NodeId> nodes) {
    CopiedLines copied;
    for (const ScriptLine& line : outermost_lines(script, nodes)) {
        copied.nodes.emplace_back(*script.find(line.node));
        copied.options = line.kind == LineKind::Option;
    }
    change_paths(copied.nodes, option_fields(),
                 [&](const std::string& path) { return resolve_reference(script.path(), path); });
    return copied;
}

std::vector<NodeId> paste_lines(Editor& editor, DocumentId script, const ScriptLine* at, CopiedLines copied) {
    const Document& document = *editor.workspace.find(script);
    const std::optional<Slot> slot = copied.options ? option_slot(at) : step_slot(document, at);
    if (!slot)
        throw Error("Options go in a choice: select one first");
    change_paths(copied.nodes, option_fields(),
                 [&](const std::string& path) { return make_reference(document.path(), path); });
    Transaction transaction(editor.workspace, "Paste steps");
    std::vector<NodeId> made = insert_lines(editor, script, *slot, std::move(copied.nodes));
    transaction.commit();
    return made;
}

Slot step_slot(const Document& script, const ScriptLine* line) {
    if (!line)
        return {script.root().id, "steps", -1};
    if (line->kind == LineKind::Step || line->node == 0)
        return {line->slot.parent, line->slot.key, line->slot.index + 1};
    return {line->node, std::string(line->list), -1};
}

std::optional<Slot> option_slot(const ScriptLine* line) {
    if (line && line->kind == LineKind::Option)
        return Slot{line->slot.parent, line->slot.key, line->slot.index + 1};
    if (line && line->kind == LineKind::Step && !line->list.empty())
        return Slot{line->node, std::string(line->list), -1};
    return std::nullopt;
}

} // namespace bramble::editor
