#include "editor/commands/objects/objects.hpp"

#include "editor/commands/map/layers.hpp"
#include "editor/commands/story/copies.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/core/random.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace bramble::editor {
namespace {

void repoint(Value& properties, const std::unordered_map<int, int>& new_ids, bool foreign) {
    for (std::size_t index = 0; index < properties.as_list().size(); ++index) {
        Node* const entry = (*properties.list())[index].node();
        Value* const value = entry ? entry->find("value") : nullptr;
        if (!value)
            continue;
        repoint(*value, new_ids, foreign);
        const auto copy = new_ids.find(value->as_int());
        // Play takes any number in a route for an id.
        const bool is_link = (*entry)["type"] == "object" || ((*entry)["name"] == "route" && (*entry)["type"] == "int");
        if (is_link && (foreign || copy != new_ids.end()))
            *value = copy == new_ids.end() ? 0 : copy->second;
    }
}

/// Visits each layer that holds any of `objects`, from the bottom, with those that it holds in their order.
void for_each_holder(const Document& map, std::span<const NodeId> objects,
                     FunctionRef<void(NodeRef layer, std::span<const NodeId> held)> visit) {
    const std::unordered_set<NodeId> wanted(objects.begin(), objects.end());
    std::vector<std::pair<NodeId, std::vector<NodeId>>> holders;
    for (const Node* const layer : all_layers(map.root())) {
        std::vector<NodeId> held;
        for (const Value& object : (*layer)["objects"].as_list())
            if (wanted.contains(object.as_node().id))
                held.push_back(object.as_node().id);
        if (!held.empty())
            holders.emplace_back(layer->id, std::move(held));
    }
    for (const auto& [layer, held] : holders)
        visit(map.ref(layer), held);
}

/// Has `take` take each of `held` out of `layer`, in their order, when it is the last there and so costs nothing to.
void take_out(Transaction& transaction, NodeRef layer, std::span<const NodeId> held, FunctionRef<void(NodeRef)> take) {
    transaction.gather(layer, "objects", std::vector(held.rbegin(), held.rend()), Transaction::End::Back);
    for (const NodeId object : reported("Taking out the objects", held))
        take({layer.document, object});
}

/// The gid that shows an object's tile in its map, which an instance of a template does not store.
Gid own_gid(Transaction& transaction, NodeRef object, const PlacedTile& tile) {
    if (const auto stored = static_cast<Gid>(transaction[object]["gid"].as_int64()); stored != 0 || !tile.tile)
        return stored;
    const MapRef map = transaction.workspace().compiled_map(object.document);
    for (const MapTileset& listed : map->tilesets)
        if (listed.tileset.get() == tile.tileset)
            return (listed.first_gid + tile.tile->id) | tile.flips;
    const Node link{{"source", make_reference(map->file, tile.tileset->file)}};
    return (append_tileset(transaction, object.document, link) + tile.tile->id) | tile.flips;
}

} // namespace

std::vector<FoundObject> find_objects(const Map& map, std::span<const NodeId> nodes) {
    const std::unordered_set<NodeId> wanted(nodes.begin(), nodes.end());
    std::vector<FoundObject> found;
    for (const Layer& layer : map.layers)
        for (auto object = layer.objects.begin(); object != layer.objects.end() && found.size() < wanted.size();
             ++object)
            if (wanted.contains(object->node))
                found.push_back({&layer, &*object});
    return found;
}

NodeRef object_layer(Transaction& transaction, DocumentId map, NodeId active_layer) {
    const Document& document = *transaction.workspace().find(map);
    const Node* const active = document.find(active_layer);
    if (active && type_of_layer(*active) == LayerType::Objects) {
        if (is_locked(document, active_layer))
            throw Error("The layer \"" + (*active)["name"].as_string() + "\" is locked");
        return document.ref(active_layer);
    }
    const MapRef compiled = transaction.workspace().compiled_map(map);
    const auto topmost = std::find_if(compiled->layers.rbegin(), compiled->layers.rend(), [&](const Layer& layer) {
        return layer.kind == LayerKind::Objects && layer.visible && !is_locked(document, layer.node);
    });
    if (topmost != compiled->layers.rend())
        return document.ref(topmost->node);
    return insert_layer(transaction, document.root_ref(), -1, LayerType::Objects, "Objects");
}

Value pixel_value(double pixels) {
    constexpr double farthest = 1e9;
    const double rounded = std::round(std::clamp(pixels, -farthest, farthest) * 1e4) / 1e4;
    return rounded == std::floor(rounded) ? Value(static_cast<std::int64_t>(rounded)) : Value(rounded);
}

List point_list(std::span<const Vec2> points) {
    List listed;
    for (const Vec2 point : points)
        listed.emplace_back(Node{{"x", pixel_value(point.x)}, {"y", pixel_value(point.y)}});
    return listed;
}

Node blank_object(std::string_view type, Vec2 position) {
    return {{"id", 0},
            {"name", ""},
            {"type", type},
            {"x", pixel_value(position.x)},
            {"y", pixel_value(position.y)},
            {"width", 0},
            {"height", 0},
            {"rotation", 0},
            {"visible", true}};
}

Node shaped_object(std::string_view type, const Shape& shape) {
    Node object = blank_object(type, shape.position);
    object.set("width", pixel_value(shape.size.x));
    object.set("height", pixel_value(shape.size.y));
    object.set("rotation", pixel_value(shape.rotation));
    if (shape.kind == ShapeKind::Point)
        object.set("point", true);
    else if (shape.kind == ShapeKind::Ellipse || shape.kind == ShapeKind::Capsule)
        object.set(shape.kind == ShapeKind::Ellipse ? "ellipse" : "capsule", true);
    else if (shape.kind == ShapeKind::Polygon || shape.kind == ShapeKind::Polyline)
        object.set(shape.kind == ShapeKind::Polygon ? "polygon" : "polyline", point_list(shape.points));
    return object;
}

NodeRef insert_object(Transaction& transaction, NodeRef layer, Node object) {
    object.set("id", take_object_ids(transaction, layer.document, 1));
    return transaction.insert(layer, "objects", -1, std::move(object));
}

void renumber_objects(Transaction& transaction, DocumentId map, std::span<Node* const> objects, bool foreign) {
    if (objects.empty())
        return;
    int id = take_object_ids(transaction, map, objects.size());
    std::unordered_map<int, int> new_ids;
    for (Node* const object : objects) {
        if ((*object)["id"].as_int() != 0)
            new_ids[(*object)["id"].as_int()] = id;
        object->set("id", id++);
    }
    for (Node* const object : objects)
        if (Value* const properties = object->find("properties"))
            repoint(*properties, new_ids, foreign);
}

std::vector<NodeId> insert_copies(Transaction& transaction, NodeRef layer, List objects, bool foreign) {
    std::vector<Node*> nodes;
    for (Value& object : objects)
        nodes.push_back(object.node());
    renumber_objects(transaction, layer.document, nodes, foreign);
    std::vector<NodeId> copies;
    for (Value& object : reported("Adding the objects", objects))
        copies.push_back(transaction.insert(layer, "objects", -1, std::move(object)).node);
    return copies;
}

void erase_objects(Transaction& transaction, DocumentId map, std::span<const NodeId> objects) {
    if (!objects.empty())
        retire_object_ids(transaction, map);
    for_each_holder(*transaction.workspace().find(map), objects, [&](NodeRef layer, std::span<const NodeId> held) {
        take_out(transaction, layer, held, [&](NodeRef object) { transaction.remove(object); });
    });
}

void put_pixels(Transaction& transaction, NodeRef node, std::string_view key, double pixels) {
    transaction.set(node, key, pixel_value(pixels));
}

void shift_objects(Transaction& transaction, DocumentId map, std::span<const NodeId> objects, Vec2 by) {
    for (const NodeId id : reported("Moving the objects", objects)) {
        const NodeRef object{map, id};
        if (by.x != 0)
            put_pixels(transaction, object, "x", transaction[object]["x"].as_double() + by.x);
        if (by.y != 0)
            put_pixels(transaction, object, "y", transaction[object]["y"].as_double() + by.y);
    }
}

Vec2 stored_cell_size(const Map& map) {
    return map.orientation == Orientation::Isometric ? IVec2(map.tile_size.y) : map.tile_size;
}

Vec2 snapped(const Map& map, ShapeKind shape, Vec2 stored) {
    const Vec2 cell = stored_cell_size(map);
    const Vec2 cells = stored / cell;
    if (shape == ShapeKind::Point && map.orientation != Orientation::Orthogonal) {
        const IVec2 under = cell_at(map, stored_to_map(map, stored));
        return map_to_stored(map, bounds_of(cell_outline(map, under)).centre());
    }
    if (shape == ShapeKind::Point)
        return (Vec2(std::floor(cells.x), std::floor(cells.y)) + 0.5F) * cell;
    return Vec2(std::round(cells.x), std::round(cells.y)) * cell;
}

void select_objects(Editor& editor, std::vector<NodeId> objects) {
    MapView& view = editor.view();
    view.objects = std::move(objects);
    if (!view.objects.empty())
        choose_layer(editor, editor.map()->parent_of(view.objects.back()));
}

void nudge_objects(Editor& editor, Vec2 by) {
    // Nudges of the same objects, one after another, are one step.
    std::uint64_t merge = 0x6e75646765;
    for (const NodeId object : editor.view().objects)
        merge = scramble(merge + object);
    Transaction transaction(editor.workspace, "Nudge");
    shift_objects(transaction, editor.workspace.active, editor.view().objects, by);
    transaction.commit(merge);
}

void duplicate_objects(Editor& editor) {
    const MapRef compiled = editor.compiled_map();
    const Document& map = *editor.map();
    const std::vector<FoundObject> originals = find_objects(*compiled, editor.view().objects);
    std::vector<Node> copies;
    std::vector<Node*> nodes;
    copies.reserve(originals.size());
    nodes.reserve(originals.size());
    for (const FoundObject& found : reported("Copying the objects", originals))
        nodes.push_back(&copies.emplace_back(*map.find(found.object->node)));

    Transaction transaction(editor.workspace, "Duplicate");
    renumber_objects(transaction, map.id(), nodes, false);
    std::vector<NodeId> made;
    for (Node& copy : reported("Adding the objects", copies)) {
        const NodeRef layer = map.ref(originals[made.size()].layer->node);
        made.push_back(transaction.insert(layer, "objects", -1, std::move(copy)).node);
    }
    // Exactly on top of the originals, they could not be seen.
    shift_objects(transaction, map.id(), made, stored_cell_size(*compiled));
    std::string report = settle_copies(transaction, made, map.path());
    transaction.commit();
    editor.status = std::move(report);
    select_objects(editor, std::move(made));
}

void remove_objects(Editor& editor) {
    Transaction transaction(editor.workspace, "Delete objects");
    erase_objects(transaction, editor.workspace.active, editor.view().objects);
    transaction.commit();
    editor.view().objects.clear();
}

void turn_objects(Editor& editor, Turn turn) {
    const MapRef map = editor.compiled_map();
    const bool flips = turn == Turn::FlipAcross || turn == Turn::FlipDown;
    const std::vector<FoundObject> selected = find_objects(*map, editor.view().objects);
    Transaction transaction(editor.workspace, flips ? "Flip" : "Rotate");
    for (const FoundObject& found : reported("Turning the objects", selected)) {
        const NodeRef node = editor.in_map(found.object->node);
        const Shape& shape = found.object->shape;
        if (flips) {
            if (const Gid gid = own_gid(transaction, node, found.object->tile); gid != 0)
                transaction.set(node, "gid", gid ^ (turn == Turn::FlipAcross ? flip_horizontal : flip_vertical));
        } else if (shape.kind != ShapeKind::Point) {
            // About its middle, though Tiled stores a turn about its x,y.
            const float degrees = turn == Turn::Clockwise ? 90 : -90;
            const Vec2 middle = found.object->bounds.centre() - found.layer->offset;
            const Vec2 pivot = middle + bramble::turned(stored_to_map(*map, shape.position) - middle, degrees);
            shift_objects(transaction, node.document, {&node.node, 1}, map_to_stored(*map, pivot) - shape.position);
            put_pixels(transaction, node, "rotation", std::fmod(shape.rotation + degrees + 360, 360));
        }
    }
    transaction.commit();
}

void raise_objects(Editor& editor, int direction) {
    Transaction transaction(editor.workspace, direction > 0 ? "Raise" : "Lower");
    for_each_holder(*editor.map(), editor.view().objects, [&](NodeRef layer, std::span<const NodeId> held) {
        transaction.gather(layer, "objects", held, direction > 0 ? Transaction::End::Back : Transaction::End::Front);
    });
    transaction.commit();
}

void move_objects_to_layer(Editor& editor, NodeId layer) {
    Transaction transaction(editor.workspace, "Move to layer");
    for_each_holder(*editor.map(), editor.view().objects, [&](NodeRef holder, std::span<const NodeId> held) {
        if (type_of_layer(transaction[editor.in_map(layer)]) != LayerType::Objects)
            throw Error("Only an object layer can hold objects");
        if (holder.node == layer)
            transaction.gather(holder, "objects", held, Transaction::End::Back);
        else
            take_out(transaction, holder, held,
                     [&](NodeRef object) { transaction.move(object, layer, "objects", -1); });
    });
    transaction.commit();
    choose_layer(editor, layer);
}

} // namespace bramble::editor
