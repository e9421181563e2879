#include "editor/document/document.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/progress.hpp"
#include "engine/features/features.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

/// Visits the nodes in `value`, each before those that it holds, with the id of the node that holds it.
template <class Visit>
void for_each_node(Value& value, NodeId parent, const Visit& visit) {
    if (List* const list = value.list()) {
        for (Value& item : *list)
            for_each_node(item, parent, visit);
    } else if (Node* const node = value.node()) {
        visit(*node, parent);
        for (Member& member : node->members)
            for_each_node(member.value, node->id, visit);
    }
}

} // namespace

Path untitled_folder() {
    return join_path(state_folder(), "untitled");
}

Document::Document(DocumentId id, File file) : id_(id), file_(std::make_shared<File>(std::move(file))), entries_(1) {
    index(file_->root, 0);
}

bool Document::untitled() const {
    return folder_of(path()) == untitled_folder();
}

std::string Document::title() const {
    return untitled() ? stem_of(path()) : name_of(path());
}

const Node* Document::find(NodeId id) const {
    return id < entries_.size() ? entries_[id].node : nullptr;
}

NodeId Document::parent_of(NodeId id) const {
    return find(id) ? entries_[id].parent : 0;
}

std::optional<Slot> Document::slot_of(NodeId id) const {
    const Node* const parent = find(parent_of(id));
    if (!parent)
        return std::nullopt;
    for (const auto& [key, value] : parent->members) {
        const List& items = value.as_list();
        // From the end, because that is where the newest are, and where a removal of many starts.
        for (int index = static_cast<int>(items.size()) - 1; index >= 0; --index)
            if (items[index].as_node().id == id)
                return Slot{parent->id, key, index};
    }
    return std::nullopt;
}

void Document::number(Value& value) {
    for_each_node(value, 0, [this](Node& node, NodeId) {
        node.id = entries_.size();
        entries_.emplace_back();
    });
}

void Document::index(Node& node, NodeId parent) {
    if (node.id == 0)
        node.id = entries_.size();
    entries_.resize(std::max<std::size_t>(entries_.size(), node.id + std::size_t{1}));
    entries_[node.id] = {&node, parent};
    for (Member& member : node.members)
        index(member.value, node.id);
}

void Document::index(Value& value, NodeId parent) {
    if (Node* const node = value.node())
        index(*node, parent);
    else if (List* const list = value.list())
        for (Value& item : *list)
            index(item, parent);
}

void Document::unindex(Value& value) {
    for_each_node(value, 0, [this](const Node& node, NodeId) { entries_[node.id] = {}; });
}

void Document::require(bool fits) const {
    if (!fits)
        throw Error(path(), "", "what was to be changed is no longer there");
}

Node& Document::node_at(NodeId id) {
    require(find(id) != nullptr);
    return *entries_[id].node;
}

List& Document::list_at(const Slot& slot, int spare) {
    Value* const member = node_at(slot.parent).find(slot.key);
    List* const list = member ? member->list() : nullptr;
    require(list && slot.index >= 0 && slot.index < static_cast<int>(list->size()) + spare);
    return *list;
}

Edit Document::apply(Edit edit) {
    const Indivisible whole;
    Edit inverse = std::visit([this](auto& which) { return change(std::move(which)); }, edit);
    ++revision_;
    return inverse;
}

Edit Document::change(SetField edit) {
    std::vector<Member>& members = node_at(edit.node).members;
    auto found = std::ranges::find(members, edit.key, &Member::key);
    SetField inverse{edit.node, edit.key, std::nullopt, static_cast<int>(found - members.begin())};
    if (found != members.end()) {
        unindex(found->value);
        inverse.value = std::move(found->value);
        found = members.erase(found);
    } else if (edit.position >= 0 && edit.position < static_cast<int>(members.size())) {
        found = members.begin() + edit.position;
    }
    if (edit.value)
        index(members.insert(found, {std::move(edit.key), std::move(*edit.value)})->value, edit.node);
    return inverse;
}

Edit Document::change(InsertItem edit) {
    List& list = list_at(edit.slot, 1);
    index(*list.insert(list.begin() + edit.slot.index, std::move(edit.value)), edit.slot.parent);
    return RemoveItem{std::move(edit.slot)};
}

Edit Document::change(RemoveItem edit) {
    List& list = list_at(edit.slot, 0);
    Value item = std::move(list[edit.slot.index]);
    list.erase(list.begin() + edit.slot.index);
    unindex(item);
    return InsertItem{std::move(edit.slot), std::move(item)};
}

Edit Document::change(MoveItem edit) {
    List& from = list_at(edit.from, 0);
    const bool same_list = edit.from.parent == edit.to.parent && edit.from.key == edit.to.key;
    List& to = list_at(edit.to, same_list ? 0 : 1);
    const NodeId moved = from[edit.from.index].as_node().id;
    for (NodeId holder = edit.to.parent; holder != 0; holder = parent_of(holder))
        require(holder != moved);

    Value item = std::move(from[edit.from.index]);
    from.erase(from.begin() + edit.from.index);
    index(*to.insert(to.begin() + edit.to.index, std::move(item)), edit.to.parent);
    return MoveItem{std::move(edit.to), std::move(edit.from)};
}

Edit Document::change(SetCells edit) {
    Value* const data = node_at(edit.layer).find("data");
    TileGrid* const grid = data ? data->grid() : nullptr;
    require(grid && edit.patch.gids.size() == edit.patch.region.count());
    Progress progress("Changing the tiles", 2);
    Patch replaced = Patch::read(*grid, edit.patch.region);
    progress.advance();
    std::exchange(edit.patch, std::move(replaced)).write(*grid);
    grid->set_bounds(std::exchange(edit.bounds, grid->bounds()));
    return edit;
}

Edit Document::change(SetRoot edit) {
    std::ranges::fill(entries_, Entry{});
    std::swap(file_->root, edit.root);
    index(file_->root, 0);
    return edit;
}

Edit Document::change(SetPath edit) {
    SetPath inverse{path(), edit.rebase};
    if (edit.rebase)
        move_file(*file_, edit.path, path_properties());
    else
        file_->path = std::move(edit.path);
    return inverse;
}

Edit Document::change(SetPresent edit) {
    std::swap(present_, edit.present);
    return edit;
}

Edit Document::change(ReorderItems edit) {
    List& list = list_at({edit.parent, edit.key}, 0);
    constexpr int unfilled = -1;
    std::vector<int> sources(list.size(), unfilled);
    std::vector<bool> moved(list.size());
    const auto is_place = [&](int index) { return index >= 0 && index < std::ssize(list); };
    for (auto& [from, to] : edit.moves) {
        require(is_place(from) && is_place(to) && !moved[from] && sources[to] == unfilled);
        moved[from] = true;
        sources[to] = from;
        std::swap(from, to);
    }
    List ordered;
    ordered.reserve(list.size());
    for (int next = 0; const int source : sources) {
        while (source == unfilled && moved[next])
            ++next;
        ordered.push_back(std::move(list[source == unfilled ? next++ : source]));
    }
    list = std::move(ordered);
    return edit;
}

} // namespace bramble::editor
