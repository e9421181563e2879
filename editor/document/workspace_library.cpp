// How the library follows the documents and the disk.

#include "editor/document/workspace.hpp"
#include "engine/content/maps/map_edit.hpp"
#include "engine/tiled/schema.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace bramble::editor {
namespace {

/// Without a look through the objects, of which there may be very many.
bool is_one_of_objects(const Node& holder, NodeId child) {
    const auto is_child = [&](const Value& value) { return value.as_node().id == child; };
    return holder["objects"].is(Value::Kind::List) && std::ranges::none_of(holder.members, [&](const Member& member) {
               return member.key != "objects" &&
                      (is_child(member.value) || std::ranges::any_of(member.value.as_list(), is_child));
           });
}

/// Whether the member `key` of `node` is the map's list of tilesets, or lies inside it.
bool is_of_tilesets(const Document& map, NodeId node, std::string_view key) {
    if (node == map.root().id)
        return key == "tilesets";
    while (map.parent_of(node) != 0 && map.parent_of(node) != map.root().id)
        node = map.parent_of(node);
    const std::optional<Slot> slot = map.slot_of(node);
    return slot && slot->key == "tilesets";
}

/// What turns `old` into the objects of `layer`, when the two differ only in `changed`.
std::vector<ObjectEdit> edits_between(const ObjectList& old, const Node& layer,
                                      const std::unordered_set<NodeId>& changed) {
    std::vector<ObjectEdit> edits;
    std::size_t index = 0;
    const auto edit_here = [&]() -> ObjectEdit& {
        if (edits.empty() || edits.back().index + edits.back().removed != index)
            edits.push_back({index});
        return edits.back();
    };
    const auto remove_until = [&](NodeId kept) {
        for (; index < old.size() && old[index].node != kept; ++index)
            ++edit_here().removed;
    };
    for (const Value& object : layer["objects"].as_list()) {
        if (changed.contains(object.as_node().id)) {
            edit_here().added.push_back(&object.as_node());
        } else {
            remove_until(object.as_node().id);
            ++index;
        }
    }
    remove_until(0);
    return edits;
}

} // namespace

void Workspace::note_stale(const Document& document, const Edit& edit) {
    Stale& stale = stale_.try_emplace(document.id(), Stale{document.path()}).first->second;
    stale.whole = stale.whole || document.file().kind != FileKind::Map;
    if (stale.whole)
        return;
    // Each of these marks what is stale, and gives whether that is all that is.
    const auto inside_object = [&](NodeId node) {
        for (; document.parent_of(node) != 0; node = document.parent_of(node)) {
            if (is_one_of_objects(*document.find(document.parent_of(node)), node)) {
                stale.layers.insert(document.parent_of(node));
                stale.objects.insert(node);
                return true;
            }
        }
        return false;
    };
    const auto in_outline = [&](NodeId node, std::string_view key) {
        const bool fits = !is_of_tilesets(document, node, key) && key != "objects";
        stale.outline = stale.outline || fits;
        return fits;
    };
    const auto in_list = [&](const Slot& slot, NodeId item) {
        if (inside_object(slot.parent) || in_outline(slot.parent, slot.key))
            return true;
        stale.layers.insert(slot.parent);
        stale.objects.insert(item);
        return !is_of_tilesets(document, slot.parent, slot.key);
    };
    const auto item_at = [&](const Slot& slot) -> NodeId {
        const Node* const parent = document.find(slot.parent);
        const List* const items = parent ? &(*parent)[slot.key].as_list() : nullptr;
        return items && static_cast<std::size_t>(slot.index) < items->size() ? (*items)[slot.index].as_node().id : 0;
    };
    const bool is_small = std::visit(
        Overloaded{[&](const SetField& set) {
                       return set.key == "nextobjectid" || inside_object(set.node) || in_outline(set.node, set.key);
                   },
                   [&](const ReorderItems& reorder) {
                       return std::ranges::all_of(reorder.moves, [&](const ReorderItems::Move& move) {
                           const Slot from{reorder.parent, reorder.key, move.from};
                           return in_list(from, item_at(from));
                       });
                   },
                   [&](const InsertItem& insert) { return in_list(insert.slot, insert.value.as_node().id); },
                   [&](const RemoveItem& remove) { return in_list(remove.slot, item_at(remove.slot)); },
                   [&](const MoveItem& move) {
                       return in_list(move.from, item_at(move.from)) && in_list(move.to, item_at(move.from));
                   },
                   [&](const SetCells& set) {
                       stale.layers.insert(set.layer);
                       return true;
                   },
                   [](const auto&) { return false; }},
        edit);
    stale.whole = !is_small;
}

bool Workspace::patch_map(const Document& map, const Stale& stale) {
    if (library_.sources_of(map.path()).empty())
        return false;
    Map compiled;
    try {
        compiled = *library_.get<Map>(map.path());
        if (stale.outline && !compiled.gaps.empty())
            return false;
        if (stale.outline)
            compiled = compile_layers(library_, map.file(), compiled);
    } catch (const Error&) {
        return false;
    }
    for (const NodeId id : stale.layers) {
        const auto layer = std::ranges::find(compiled.layers, id, &Layer::node);
        const Node* const node = map.find(id);
        if (!node && stale.outline)
            continue;
        if (layer == compiled.layers.end() || !node)
            return false;
        const auto index = static_cast<int>(layer - compiled.layers.begin());
        if (layer->kind == LayerKind::Tiles)
            set_cells(compiled, index, (*node)["data"].as_grid());
        else if (layer->kind == LayerKind::Objects)
            edit_objects(library_, compiled, index, edits_between(layer->objects, *node, stale.objects));
    }
    publish_map(library_, std::move(compiled));
    return true;
}

void Workspace::update_library() {
    const Indivisible whole;
    const std::map<DocumentId, Stale> stale = std::exchange(stale_, {});
    for (const auto& [id, changes] : stale) {
        if (!changes.whole)
            continue;
        library_.forget(changes.path);
        library_.forget(document(id).path());
    }
    for (const auto& [id, changes] : stale)
        if (!changes.whole && !patch_map(document(id), changes))
            library_.forget(changes.path);
}

Library& Workspace::library() {
    update_library();
    return library_;
}

MapRef Workspace::compiled_map(DocumentId map) {
    return library().get<Map>(document(map).path());
}

bool Workspace::refresh_library() {
    using namespace std::chrono;
    // A file's time can lag the clock, or be kept in whole seconds.
    constexpr auto slack = seconds(2);
    const std::int64_t since =
        std::exchange(last_refresh_ns_, (system_clock::now() - slack).time_since_epoch() / nanoseconds(1));
    bool any = false;
    for (const Path& path : library().sources()) {
        if (is_builtin(path) || find(path))
            continue;
        const std::optional<FileStamp> stamp = stamp_of(path);
        const auto [known, is_new] = source_stamps_.try_emplace(path, stamp);
        // One that is new here was read since the last look, and may have been written or removed after that.
        if (is_new ? !stamp || stamp->modified_ns >= since : std::exchange(known->second, stamp) != stamp) {
            library_.forget(path);
            any = true;
        }
    }
    return any;
}

} // namespace bramble::editor
