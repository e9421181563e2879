#include "editor/document/transaction.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace bramble::editor {
namespace {

/// Stricter than `==`, to which the order of members means nothing.
bool is_same_plain_value(const Value& a, const Value& b) {
    const bool plain = !a.is(Value::Kind::Node) && !a.is(Value::Kind::List) && !a.is(Value::Kind::Grid);
    return plain && a == b;
}

bool changes_nothing(const TileGrid& grid, const Patch& patch) {
    std::vector<Gid> row;
    auto next = patch.gids.begin();
    for (const Run& run : reported("Comparing the tiles", patch.region.runs())) {
        row.resize(run.length());
        grid.read_row({run.left, run.y}, row);
        if (!std::equal(row.begin(), row.end(), next))
            return false;
        next += run.length();
    }
    return true;
}

} // namespace

Transaction::Transaction(Workspace& workspace, std::string label)
    : workspace_(workspace), label_(std::move(label)), start_(workspace.open_edits_.size()) {
    ++workspace_.depth_;
}

Transaction::~Transaction() {
    if (!open_)
        return;
    rewind();
    if (--workspace_.depth_ == 0)
        workspace_.flush();
}

void Transaction::rewind() {
    workspace_.roll_back(start_);
}

void Transaction::commit(std::uint64_t merge) {
    report_progress();
    if (std::exchange(open_, false) && --workspace_.depth_ == 0)
        workspace_.finish_step(std::move(label_), merge);
}

const Node& Transaction::operator[](NodeRef node) const {
    const Node* const found = workspace_.find(node);
    if (!found)
        throw Error("What was to be changed is no longer there");
    return *found;
}

void Transaction::apply(DocumentId document, Edit edit) {
    report_progress();
    Document& changed = workspace_.document(document);
    workspace_.open_edits_.push_back({document, workspace_.apply(document, std::move(edit)), changed.state});
    changed.state = ++workspace_.last_state_;
}

void Transaction::set(NodeRef node, std::string_view key, Value value) {
    if (const Value* const old = (*this)[node].find(key); old && is_same_plain_value(*old, value))
        return;
    workspace_.document(node.document).number(value);
    apply(node.document, SetField{node.node, std::string(key), std::move(value)});
}

void Transaction::erase(NodeRef node, std::string_view key) {
    if ((*this)[node].has(key))
        apply(node.document, SetField{node.node, std::string(key)});
}

NodeRef Transaction::child(NodeRef node, std::string_view key) {
    if (!(*this)[node][key].is(Value::Kind::Node))
        set(node, key, Node{});
    return {node.document, (*this)[node][key].as_node().id};
}

NodeRef Transaction::insert(NodeRef parent, std::string_view key, int index, Value value) {
    if (!(*this)[parent][key].is(Value::Kind::List))
        set(parent, key, List{});
    if (index < 0)
        index = static_cast<int>((*this)[parent][key].as_list().size());
    workspace_.document(parent.document).number(value);
    const NodeRef inserted{parent.document, value.as_node().id};
    apply(parent.document, InsertItem{{parent.node, std::string(key), index}, std::move(value)});
    return inserted;
}

void Transaction::remove(NodeRef parent, std::string_view key, int index) {
    apply(parent.document, RemoveItem{{parent.node, std::string(key), index}});
}

void Transaction::remove(NodeRef item) {
    apply(item.document, RemoveItem{workspace_.document(item.document).slot_of(item.node).value_or(Slot{})});
}

void Transaction::move(NodeRef item, NodeId parent, std::string_view key, int index) {
    const Slot from = workspace_.document(item.document).slot_of(item.node).value_or(Slot{});
    const NodeRef holder{item.document, parent};
    if (!(*this)[holder][key].is(Value::Kind::List))
        set(holder, key, List{});
    const int others =
        static_cast<int>((*this)[holder][key].as_list().size()) - (from.parent == parent && from.key == key ? 1 : 0);
    const Slot to{parent, std::string(key), index < 0 ? others : std::min(index, others)};
    if (to != from)
        apply(item.document, MoveItem{from, to});
}

void Transaction::gather(NodeRef parent, std::string_view key, std::span<const NodeId> items, End end) {
    const List& list = (*this)[parent][key].as_list();
    std::unordered_map<NodeId, int> places;
    for (int to = end == End::Front ? 0 : static_cast<int>(list.size() - items.size()); const NodeId item : items)
        places.emplace(item, to++);
    ReorderItems edit{parent.node, std::string(key)};
    for (int from = 0; from < std::ssize(list); ++from)
        if (const auto place = places.find(list[from].as_node().id); place != places.end())
            edit.moves.push_back({from, place->second});
    if (std::ranges::any_of(edit.moves, [](const ReorderItems::Move& move) { return move.from != move.to; }))
        apply(parent.document, std::move(edit));
}

void Transaction::set_cells(NodeRef layer, Patch patch) {
    const TileGrid& grid = (*this)[layer]["data"].as_grid();
    if (changes_nothing(grid, patch))
        return;
    IRect bounds = grid.bounds();
    if (std::ranges::any_of(patch.gids, [](Gid gid) { return gid != 0; }))
        bounds = bounds.united(patch.region.bounds());
    apply(layer.document, SetCells{layer.node, std::move(patch), bounds});
}

void Transaction::set_root(DocumentId document, Node root) {
    Value numbered = std::move(root);
    workspace_.document(document).number(numbered);
    apply(document, SetRoot{std::move(*numbered.node())});
}

const Document& Transaction::create(File file) {
    if (workspace_.find(file.path) || stamp_of(file.path))
        throw Error(file.path, "", "there is already a file of that name");
    const Indivisible whole;
    Document& made = workspace_.add(std::move(file));
    made.apply(SetPresent{false});
    apply(made.id(), SetPresent{true});
    return made;
}

void Transaction::move_on_disk(const Path& from, const Path& to) {
    if (workspace_.find(to) || stamp_of(to))
        throw Error(to, "", "there is already a file of that name");
    const Document* const open = workspace_.find(from);
    if (!open || is_file(from))
        workspace_.open_edits_.push_back({0, FileMove{from, to}.make()});
    if (open)
        apply(open->id(), SetPath{to, false});
}

void Transaction::move_at_commit(const Path& from, const Path& to, FollowMove follow) {
    if (workspace_.find(to) || stamp_of(to))
        throw Error(to, "", "there is already a file of that name");
    workspace_.open_edits_.push_back({0, Workspace::PlannedMove{{from, to}, std::move(follow)}});
    if (const Document* const open = workspace_.find(from))
        apply(open->id(), SetPath{to, false});
}

void Transaction::check_with(StepCheck check) {
    workspace_.open_edits_.push_back({0, std::move(check)});
}

} // namespace bramble::editor
