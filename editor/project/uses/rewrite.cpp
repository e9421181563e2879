#include "editor/project/uses/rewrite.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/project/uses/spelling.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

void rewrite_key(Transaction& transaction, const OpenUse& open, const std::string& name) {
    if (name.empty())
        return transaction.erase(open.holder, open.key);
    // Only a whole node can be given its keys in order.
    Node renamed = transaction[open.holder];
    rename_key(renamed, open.key, name);
    const Document& document = *transaction.workspace().find(open.holder.document);
    const NodeRef parent = document.ref(document.parent_of(open.holder.node));
    const auto member = std::ranges::find(transaction[parent].members, open.holder.node,
                                          [](const Member& one) { return one.value.as_node().id; });
    transaction.set(parent, std::string(member->key), std::move(renamed));
}

} // namespace

void rename_key(Node& node, std::string_view from, const std::string& to) {
    if (const auto found = std::ranges::find(node.members, from, &Member::key); found != node.members.end())
        found->key = to;
}

const Document& open_by_role(Workspace& workspace, const Path& file) {
    if (const Document* const open = workspace.find(file))
        return *open;
    return workspace.open(file, file_kind_for(role_of(workspace.library(), file)).value_or(FileKind::Data));
}

std::vector<OpenUse> uses_in(Workspace& workspace, const Path& game_file, const Document& document,
                             FunctionRef<bool(const Use&)> wanted) {
    std::vector<OpenUse> found;
    for_each_use(workspace.library(), game_file, document.file(),
                 [&](const Use& use, const Node& holder, std::string_view key) {
                     if (wanted(use))
                         found.push_back({use, document.ref(holder.id), std::string(key)});
                 });
    return found;
}

std::vector<OpenUse> open_uses(Workspace& workspace, const Project& project, FunctionRef<bool(const Use&)> wanted) {
    std::set<Path> files;
    for (const Use& use : project.uses(wanted))
        files.insert(use.file);
    std::vector<OpenUse> found;
    for (const Path& file : files)
        if (!is_borrowed(file))
            std::ranges::move(uses_in(workspace, project.game_file(), open_by_role(workspace, file), wanted),
                              std::back_inserter(found));
    return found;
}

void rewrite(Transaction& transaction, const OpenUse& open, const std::string& name, const Path& from) {
    const Use& use = open.use;
    const std::string written = use.names_file() ? make_reference(from, name) : name;
    const auto respell = [&](FieldKind kind, std::string_view old) {
        const bool is_it = kind == use.kind && (use.names_file() ? resolve_reference(from, old) : old) == use.name;
        return is_it ? std::optional(written) : std::nullopt;
    };
    const Value& held = transaction[open.holder][open.key];
    switch (use.spelling) {
    case Spelling::Value:
        return transaction.set(open.holder, open.key, written);
    case Spelling::Key:
        return rewrite_key(transaction, open, written);
    case Spelling::InCondition:
        return transaction.set(open.holder, open.key, respell_condition(held.as_string(), respell));
    case Spelling::InText:
        return transaction.set(open.holder, open.key, respell_text(held.as_string(), respell));
    case Spelling::Inherited:
        return put_property(transaction, open.holder, {open.key, use.names_file() ? "file" : "string", written});
    }
}

void note_renaming(Transaction& transaction, const Path& game_file, const Renaming& renaming) {
    if (name_of(game_file) != game_file_name)
        return;
    const Document& game = transaction.workspace().open(game_file, FileKind::Data);
    transaction.insert(game.root_ref(), "renamed", -1, renaming_to_node(renaming));
}

} // namespace bramble::editor
