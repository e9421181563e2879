#include "editor/commands/map/layers.hpp"

#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/story/copies.hpp"
#include "engine/tiled/limits.hpp"
#include "engine/tiled/schema.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

namespace bramble::editor {
namespace {

void add_layers(const Node& holder, std::vector<const Node*>& layers) {
    for (const Value& layer : holder["layers"].as_list()) {
        layers.push_back(&layer.as_node());
        add_layers(layer.as_node(), layers);
    }
}

/// The stated counter cannot be trusted alone: files written by scripts often lack it, or leave it behind.
int take_ids(Transaction& transaction, NodeRef map, std::string_view counter, int highest, int count) {
    const std::int64_t first = std::max<std::int64_t>(transaction[map][counter].as_int(1), highest + std::int64_t{1});
    if (first + count > INT_MAX)
        throw Error("The map has run out of ids");
    transaction.set(map, counter, first + count);
    return static_cast<int>(first);
}

/// Visits the objects in `holder`, a map or a layer, and in all the layers inside it.
void for_each_object(const Node& holder, FunctionRef<void(const Node&)> visit) {
    for (const Value& object : holder["objects"].as_list())
        visit(object.as_node());
    for (const Value& layer : holder["layers"].as_list())
        for_each_object(layer.as_node(), visit);
}

int highest_object_id(const Node& holder) {
    int highest = 0;
    for_each_object(holder, [&](const Node& object) { highest = std::max(highest, object["id"].as_int()); });
    return highest;
}

int depth_of_groups(const Node& layer) {
    int deepest = 0;
    for (const Value& inner : layer["layers"].as_list())
        deepest = std::max(deepest, depth_of_groups(inner.as_node()));
    return deepest + (layer.has("layers") ? 1 : 0);
}

void check_limits(const Node& map) {
    if (depth_of_groups(map) > max_group_depth)
        throw Error(fmt::format("Groups can lie at most {} deep", max_group_depth - 1));
    const auto is_tiles = [](const Node* layer) { return type_of_layer(*layer) == LayerType::Tiles; };
    if (!map["infinite"].as_bool())
        check_map_size({map["width"].as_int(), map["height"].as_int()},
                       std::ranges::count_if(all_layers(map), is_tiles));
}

std::string unused_name(const Node& map, LayerType type) {
    constexpr std::string_view stems[] = {"Tiles", "Objects", "Image", "Group"};
    const std::vector<const Node*> layers = all_layers(map);
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{} {}", stems[static_cast<int>(type)], number);
        if (std::ranges::none_of(layers, [&](const Node* layer) { return (*layer)["name"].as_string() == name; }))
            return name;
    }
}

void gather(Node& layer, std::vector<Node*>& layers, std::vector<Node*>& objects) {
    layers.push_back(&layer);
    for (auto& [key, value] : layer.members) {
        for (std::size_t index = 0; index < value.as_list().size(); ++index) {
            Node* const item = (*value.list())[index].node();
            if (item && key == "layers")
                gather(*item, layers, objects);
            else if (item && key == "objects")
                objects.push_back(item);
        }
    }
}

Slot slot_of_layer(Editor& editor, NodeId layer) {
    const std::optional<Slot> slot = editor.map()->slot_of(layer);
    if (!slot)
        throw Error("Choose a layer");
    return *slot;
}

} // namespace

LayerType type_of_layer(const Node& layer) {
    switch (layer_kind(layer)) {
    case NodeKind::TileLayer:
        return LayerType::Tiles;
    case NodeKind::ObjectLayer:
        return LayerType::Objects;
    case NodeKind::ImageLayer:
        return LayerType::Image;
    default:
        return LayerType::Group;
    }
}

std::vector<const Node*> all_layers(const Node& map) {
    std::vector<const Node*> layers;
    add_layers(map, layers);
    return layers;
}

bool is_locked(const Document& map, NodeId layer) {
    const Node* const node = map.find(layer);
    return node && ((*node)["locked"].as_bool() || is_locked(map, map.parent_of(layer)));
}

int take_layer_ids(Transaction& transaction, DocumentId map, int count) {
    const Document& document = *transaction.workspace().find(map);
    int highest = 0;
    for (const Node* const layer : all_layers(document.root()))
        highest = std::max(highest, (*layer)["id"].as_int());
    return take_ids(transaction, document.root_ref(), "nextlayerid", highest, count);
}

int take_object_ids(Transaction& transaction, DocumentId map, int count) {
    const Document& document = *transaction.workspace().find(map);
    return take_ids(transaction, document.root_ref(), "nextobjectid",
                    std::max(highest_object_id(document.root()), document.saved_next_object_id - 1), count);
}

void retire_object_ids(Transaction& transaction, DocumentId map) {
    const Document& document = *transaction.workspace().find(map);
    const int highest = std::min(highest_object_id(document.root()), INT_MAX - 1);
    if (highest >= document.root()["nextobjectid"].as_int(1))
        transaction.set(document.root_ref(), "nextobjectid", highest + 1);
}

Node blank_layer(LayerType type, std::string_view name, const IRect& cells) {
    constexpr std::string_view words[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    Node layer{{"id", 0},      {"name", name},   {"type", words[static_cast<int>(type)]}, {"x", 0}, {"y", 0},
               {"opacity", 1}, {"visible", true}};
    if (type == LayerType::Tiles) {
        TileGrid grid;
        grid.set_bounds(cells);
        layer.set("width", cells.width);
        layer.set("height", cells.height);
        layer.set("data", std::move(grid));
    } else if (type == LayerType::Objects) {
        layer.set("draworder", "topdown");
        layer.set("objects", List{});
    } else if (type == LayerType::Image) {
        layer.set("image", "");
    } else {
        layer.set("layers", List{});
    }
    return layer;
}

NodeRef insert_layer(Transaction& transaction, NodeRef parent, int index, LayerType type, std::string_view name) {
    const Node& map = transaction.workspace().find(parent.document)->root();
    const IRect cells =
        map["infinite"].as_bool() ? IRect{} : IRect{0, 0, map["width"].as_int(), map["height"].as_int()};
    Node layer = blank_layer(type, name, cells);
    // A map whose layers are packed would otherwise grow many times over, and Tiled keeps one encoding a map.
    const std::vector<const Node*> others = all_layers(map);
    const auto model = std::ranges::find_if(others, [](const Node* other) { return other->has("data"); });
    for (const std::string_view key : {"encoding", "compression"})
        if (type == LayerType::Tiles && model != others.end() && (*model)->has(key))
            layer.set(key, (**model)[key]);
    layer.set("id", take_layer_ids(transaction, parent.document, 1));
    const NodeRef inserted = transaction.insert(parent, "layers", index, std::move(layer));
    check_limits(map);
    return inserted;
}

NodeId add_layer(Editor& editor, LayerType type) {
    const Document& map = *editor.map();
    const Slot above = map.slot_of(editor.view().layer).value_or(Slot{map.root().id, "layers", -2});
    Transaction transaction(editor.workspace, "Add layer");
    const NodeRef layer =
        insert_layer(transaction, map.ref(above.parent), above.index + 1, type, unused_name(map.root(), type));
    transaction.commit();
    choose_layer(editor, layer.node);
    return layer.node;
}

void duplicate_layer(Editor& editor, NodeId layer) {
    const Document& map = *editor.map();
    const Slot slot = slot_of_layer(editor, layer);
    Node copy = *map.find(layer);
    copy.set("name", copy["name"].as_string() + " copy");
    std::vector<Node*> layers;
    std::vector<Node*> objects;
    gather(copy, layers, objects);

    Transaction transaction(editor.workspace, "Duplicate layer");
    int id = take_layer_ids(transaction, map.id(), layers.size());
    for (Node* const inner : layers)
        inner->set("id", id++);
    renumber_objects(transaction, map.id(), objects, false);
    const NodeRef made = transaction.insert(map.ref(slot.parent), "layers", slot.index + 1, std::move(copy));
    check_limits(map.root());
    std::vector<NodeId> copies;
    for_each_object(transaction[made], [&](const Node& object) { copies.push_back(object.id); });
    std::string report = settle_copies(transaction, copies, map.path());
    transaction.commit();
    editor.status = std::move(report);
    choose_layer(editor, made.node);
}

void remove_layer(Editor& editor, NodeId layer) {
    const Document& map = *editor.map();
    const Slot slot = slot_of_layer(editor, layer);
    Transaction transaction(editor.workspace, "Remove layer");
    if (highest_object_id(*map.find(layer)) > 0)
        retire_object_ids(transaction, map.id());
    transaction.remove(map.ref(layer));
    transaction.commit();
    const List& rest = (*map.find(slot.parent))["layers"].as_list();
    if (!map.find(editor.view().layer) && !rest.empty())
        choose_layer(editor, rest[std::max(slot.index - 1, 0)].as_node().id);
    tidy_view(editor);
}

void move_layer(Editor& editor, NodeId layer, NodeId parent, int index) {
    const Document& map = *editor.map();
    for (NodeId holder = parent; holder != 0; holder = map.parent_of(holder))
        if (holder == layer)
            throw Error("A group cannot go inside itself");
    Transaction transaction(editor.workspace, "Move layer");
    if (parent != map.root().id && type_of_layer(transaction[map.ref(parent)]) != LayerType::Group)
        throw Error("Only a group can hold layers");
    transaction.move(map.ref(layer), parent, "layers", index);
    check_limits(map.root());
    transaction.commit();
}

void raise_layer(Editor& editor, NodeId layer, int direction) {
    const Document& map = *editor.map();
    const Slot slot = slot_of_layer(editor, layer);
    const List& siblings = (*map.find(slot.parent))["layers"].as_list();
    const int next = slot.index + direction;
    if (next < 0 || next >= static_cast<int>(siblings.size())) {
        if (const std::optional<Slot> outer = map.slot_of(slot.parent))
            move_layer(editor, layer, outer->parent, outer->index + (direction > 0 ? 1 : 0));
    } else if (const Node& neighbour = siblings[next].as_node(); type_of_layer(neighbour) == LayerType::Group) {
        move_layer(editor, layer, neighbour.id, direction > 0 ? 0 : -1);
    } else {
        move_layer(editor, layer, slot.parent, next);
    }
}

Depth depth_of(const Node& layer) {
    const Properties properties = properties_of(layer);
    const Value& above = property(properties, "above");
    if (says_yes(property(properties, "ysort")) && !says_yes(above))
        return Depth::Sorted;
    if (above.is_null())
        return Depth::Automatic;
    return says_yes(above) ? Depth::Above : Depth::Below;
}

void set_depth(Editor& editor, NodeId layer, Depth depth) {
    const NodeRef owner = editor.in_map(layer);
    Transaction transaction(editor.workspace, "Change depth");
    if (depth == Depth::Sorted)
        put_property(transaction, owner, {"ysort", "bool", true});
    else
        erase_property(transaction, owner, "ysort");
    if (depth == Depth::Below || depth == Depth::Above)
        put_property(transaction, owner, {"above", "bool", depth == Depth::Above});
    else
        erase_property(transaction, owner, "above");
    transaction.commit();
}

} // namespace bramble::editor
