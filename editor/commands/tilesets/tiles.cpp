// What a tileset says of its tiles.

#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/collision/conventions.hpp"
#include "engine/tiled/schema.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// An entry that says nothing but its id is left out, as Tiled does.
void drop_if_bare(Transaction& transaction, NodeRef tile) {
    if (transaction[tile].members.size() == 1)
        transaction.remove(tile);
}

void change_tiles(Editor& editor, std::string label, NodeRef tileset, std::span<const int> tiles, std::uint64_t merge,
                  FunctionRef<void(Transaction&, NodeRef)> change) {
    Transaction transaction(editor.workspace, std::move(label));
    bool any = false;
    for (const int id : tiles) {
        const NodeRef tile = tile_node(transaction, tileset, id);
        const Document& document = *editor.workspace.find(tileset.document);
        const std::uint64_t before = document.revision();
        change(transaction, tile);
        any = any || document.revision() != before;
        drop_if_bare(transaction, tile);
    }
    if (transaction[tileset]["tiles"].as_list().empty())
        transaction.erase(tileset, "tiles");
    if (any)
        transaction.commit(merge);
}

/// `old` with another shape, and with its id, name and properties.
Node reshaped(Node old, const Shape& shape) {
    for (const std::string_view key : {"point", "ellipse", "capsule", "polygon", "polyline"})
        old.erase(key);
    for (Member& member : shaped_object("", shape).members)
        if (member.key != "id" && member.key != "name" && member.key != "type" && member.key != "visible")
            old.set(member.key, std::move(member.value));
    return old;
}

} // namespace

NodeRef tile_node(Transaction& transaction, NodeRef tileset, int tile) {
    modernise(transaction, tileset);
    const List& tiles = transaction[tileset]["tiles"].as_list();
    const auto id_of = [](const Value& entry) { return entry["id"].as_int(); };
    if (const auto found = std::ranges::find(tiles, tile, id_of); found != tiles.end())
        return {tileset.document, found->as_node().id};
    const auto after = std::ranges::find_if(tiles, [&](const Value& entry) { return id_of(entry) > tile; });
    return transaction.insert(tileset, "tiles", after - tiles.begin(), Node{{"id", tile}});
}

void set_tiles_blocking(Editor& editor, NodeRef tileset, std::span<const int> tiles, bool blocking,
                        std::uint64_t merge) {
    change_tiles(editor, "Change blocking", tileset, tiles, merge, [&](Transaction& transaction, NodeRef tile) {
        // Taking the mark off gives a tile its shapes back. Only another game's word for blocking must be gainsaid.
        Properties others = properties_of(transaction[tile]);
        std::erase_if(others, [](const Property& held) { return held.name == "blocking"; });
        const bool blocks_anyway = says_blocking(others).value_or(false);
        if (blocking || blocks_anyway)
            put_property(transaction, tile, {"blocking", "bool", blocking});
        else
            erase_property(transaction, tile, "blocking");
    });
}

Node collision_group(std::span<const Shape> shapes, const Node& old) {
    Node group = old.members.empty() ? blank_layer(LayerType::Objects, "", {}) : Node(old);
    if (old.members.empty()) {
        group.erase("id");
        group.set("draworder", "index");
    }
    List rest = old["objects"].as_list();
    int next_id = 1;
    for (const Value& object : rest)
        next_id = std::max(next_id, object["id"].as_int() + 1);
    // Shapes that have not changed keep their nodes, and those that have take the nodes left over, in order.
    List objects(shapes.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const auto same =
            std::ranges::find(rest, shapes[index], [](const Value& held) { return shape_of(held.as_node()); });
        if (same != rest.end()) {
            objects[index] = std::move(*same);
            rest.erase(same);
        }
    }
    auto spare = rest.begin();
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        if (objects[index].is_null() && spare != rest.end()) {
            objects[index] = reshaped((spare++)->as_node(), shapes[index]);
        } else if (objects[index].is_null()) {
            objects[index] = shaped_object("", shapes[index]);
            objects[index].node()->set("id", next_id++);
        }
    }
    group.set("objects", std::move(objects));
    return group;
}

void set_tile_collision(Editor& editor, NodeRef tileset, int tile, std::span<const Shape> shapes, std::uint64_t merge) {
    change_tiles(editor, "Change collision", tileset, {&tile, 1}, merge, [&](Transaction& transaction, NodeRef node) {
        const Node& old = transaction[node]["objectgroup"].as_node();
        if (shapes.empty())
            transaction.erase(node, "objectgroup");
        else if (Node group = collision_group(shapes, old); group != old)
            transaction.set(node, "objectgroup", std::move(group));
    });
}

void set_tile_animation(Editor& editor, NodeRef tileset, int tile, std::span<const TileFrame> frames,
                        std::uint64_t merge) {
    List listed;
    for (const TileFrame& frame : frames)
        listed.emplace_back(Node{{"tileid", frame.tile}, {"duration", std::max(frame.milliseconds, 0)}});
    change_tiles(editor, "Change animation", tileset, {&tile, 1}, merge, [&](Transaction& transaction, NodeRef node) {
        if (listed.empty())
            transaction.erase(node, "animation");
        else if (listed != transaction[node]["animation"].as_list())
            transaction.set(node, "animation", listed);
    });
}

} // namespace bramble::editor
