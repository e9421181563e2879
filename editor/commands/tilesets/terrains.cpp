#include "editor/commands/tilesets/terrains.hpp"

#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "engine/content/maps/map_parts.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr int most_colors = 254;

Node color_node(const WangColor& color) {
    return {{"name", color.name},
            {"color", format_color(color.color)},
            {"tile", color.tile},
            {"probability", pixel_value(std::max(color.probability, 0.F))}};
}

List wang_id_list(const WangId& colors) {
    List listed(colors.begin(), colors.end());
    return listed;
}

Node wang_tile_node(const WangTile& tile) {
    return {{"tileid", tile.tile}, {"wangid", wang_id_list(tile.colors)}};
}

/// Turns the terrains, and the Wang sets, of Tiled before 1.5 into today's sets, which keep their places.
void modernise_terrains(Transaction& transaction, NodeRef tileset) {
    modernise(transaction, tileset);
    const Node& node = transaction[tileset];
    const std::vector<WangSet> sets = wang_sets_of(node);
    const bool had_terrains = !node["terrains"].as_list().empty();
    if (had_terrains) {
        Node set = wang_set_node(sets.front());
        for (std::size_t index = 0; index < sets.front().colors.size(); ++index)
            if (const Value& properties = node["terrains"].as_list()[index]["properties"]; !properties.is_null())
                (*set.find("colors")->list())[index].node()->set("properties", properties);
        transaction.insert(tileset, "wangsets", 0, std::move(set));
        transaction.erase(tileset, "terrains");
        for (const Value& tile : node["tiles"].as_list())
            transaction.erase({tileset.document, tile.as_node().id}, "terrain");
    }
    for (std::size_t index = 0; index < sets.size(); ++index) {
        const Node& set = node["wangsets"].as_list()[index].as_node();
        if (!set.has("edgecolors") && !set.has("cornercolors"))
            continue;
        for (const std::string_view key : {"edgecolors", "cornercolors"})
            transaction.erase({tileset.document, set.id}, key);
        for (Member& member : wang_set_node(sets[index]).members)
            if (member.key != "tile")
                transaction.set({tileset.document, set.id}, member.key, std::move(member.value));
    }
}

NodeRef item_of(Transaction& transaction, NodeRef holder, std::string_view key, int index) {
    const List& items = transaction[holder][key].as_list();
    if (index < 0 || index >= static_cast<int>(items.size()))
        throw Error("That terrain is no longer there");
    return {holder.document, items[index].as_node().id};
}

void change_set(Editor& editor, std::string label, NodeRef tileset, int set, std::uint64_t merge,
                FunctionRef<void(Transaction&, NodeRef)> change) {
    Transaction transaction(editor.workspace, std::move(label));
    modernise_terrains(transaction, tileset);
    change(transaction, item_of(transaction, tileset, "wangsets", set));
    transaction.commit(merge);
}

} // namespace

Node wang_set_node(const WangSet& set) {
    constexpr std::string_view kinds[] = {"corner", "edge", "mixed"};
    List colors;
    for (const WangColor& color : set.colors)
        colors.emplace_back(color_node(color));
    List tiles;
    for (const WangTile& tile : set.tiles)
        tiles.emplace_back(wang_tile_node(tile));
    return {{"name", set.name},
            {"type", kinds[static_cast<int>(set.kind)]},
            {"tile", -1},
            {"colors", std::move(colors)},
            {"wangtiles", std::move(tiles)}};
}

WangColor blank_wang_color(std::string_view name, int count) {
    constexpr Color colors[] = {{88, 196, 92},   {238, 170, 58}, {70, 140, 236},  {228, 78, 78},
                                {176, 102, 226}, {62, 204, 204}, {240, 128, 190}, {210, 214, 70}};
    return {name.empty() ? fmt::format("Terrain {}", count + 1) : std::string(name), colors[count % std::size(colors)]};
}

int insert_wang_set(Transaction& transaction, NodeRef tileset, const WangSet& set) {
    modernise_terrains(transaction, tileset);
    transaction.insert(tileset, "wangsets", -1, wang_set_node(set));
    return static_cast<int>(transaction[tileset]["wangsets"].as_list().size()) - 1;
}

int add_wang_set(Editor& editor, NodeRef tileset, std::string_view name, WangKind kind) {
    Transaction transaction(editor.workspace, "Add terrain set");
    const int place = insert_wang_set(transaction, tileset, {std::string(name), kind, {blank_wang_color("", 0)}});
    transaction.commit();
    return place;
}

void rename_wang_set(Editor& editor, NodeRef tileset, int set, std::string_view name, std::uint64_t merge) {
    change_set(editor, "Rename terrain set", tileset, set, merge,
               [&](Transaction& transaction, NodeRef node) { transaction.set(node, "name", name); });
}

void remove_wang_set(Editor& editor, NodeRef tileset, int set) {
    change_set(editor, "Remove terrain set", tileset, set, 0,
               [](Transaction& transaction, NodeRef node) { transaction.remove(node); });
}

int add_wang_color(Editor& editor, NodeRef tileset, int set, std::string_view name) {
    int count = 0;
    change_set(editor, "Add terrain", tileset, set, 0, [&](Transaction& transaction, NodeRef node) {
        count = static_cast<int>(transaction[node]["colors"].as_list().size());
        if (count >= most_colors)
            throw Error(fmt::format("A set holds at most {} terrains", most_colors));
        transaction.insert(node, "colors", -1, color_node(blank_wang_color(name, count)));
    });
    return count + 1;
}

void set_wang_color(Editor& editor, NodeRef tileset, int set, int color, const WangColor& values, std::uint64_t merge) {
    change_set(editor, "Change terrain", tileset, set, merge, [&](Transaction& transaction, NodeRef node) {
        const NodeRef changed = item_of(transaction, node, "colors", color - 1);
        for (Member& member : color_node(values).members)
            transaction.set(changed, member.key, std::move(member.value));
    });
}

void remove_wang_color(Editor& editor, NodeRef tileset, int set, int color) {
    change_set(editor, "Remove terrain", tileset, set, 0, [&](Transaction& transaction, NodeRef node) {
        transaction.remove(item_of(transaction, node, "colors", color - 1));
        List tiles;
        for (Value tile : transaction[node]["wangtiles"].as_list()) {
            List colors;
            for (const Value& old : tile["wangid"].as_list())
                colors.emplace_back(old.as_int() == color ? 0 : old.as_int() - (old.as_int() > color ? 1 : 0));
            if (std::ranges::all_of(colors, [](const Value& left) { return left.as_int() == 0; }))
                continue;
            tile.node()->set("wangid", std::move(colors));
            tiles.push_back(std::move(tile));
        }
        transaction.set(node, "wangtiles", std::move(tiles));
    });
}

void set_wang_tile(Editor& editor, NodeRef tileset, int set, int tile, const WangId& colors, std::uint64_t merge) {
    change_set(editor, "Mark terrain", tileset, set, merge, [&](Transaction& transaction, NodeRef node) {
        const List& tiles = transaction[node]["wangtiles"].as_list();
        const auto id_of = [](const Value& entry) { return entry["tileid"].as_int(); };
        const auto found = std::ranges::find(tiles, tile, id_of);
        if (found == tiles.end() && colors != WangId{}) {
            const auto after = std::ranges::find_if(tiles, [&](const Value& entry) { return id_of(entry) > tile; });
            transaction.insert(node, "wangtiles", after - tiles.begin(), wang_tile_node({tile, colors}));
        } else if (found != tiles.end() && colors == WangId{}) {
            transaction.remove(node, "wangtiles", found - tiles.begin());
        } else if (found != tiles.end() && (*found)["wangid"].as_list() != wang_id_list(colors)) {
            transaction.set({node.document, found->as_node().id}, "wangid", wang_id_list(colors));
        }
    });
}

} // namespace bramble::editor
