#include "engine/content/maps/map_parts.hpp"

#include <algorithm>

namespace bramble {
namespace {

constexpr std::size_t most_colors = 254;

/// For terrains of old tilesets, which had no colours.
constexpr std::array<Color, 6> stock_colors{
    {{226, 74, 74}, {84, 190, 96}, {72, 132, 230}, {238, 168, 52}, {170, 96, 220}, {60, 200, 204}}};

void add_colors(WangSet& set, const Value& colors) {
    for (const Value& color : colors.as_list()) {
        const Color stock = stock_colors[set.colors.size() % stock_colors.size()];
        if (set.colors.size() < most_colors)
            set.colors.push_back({color["name"].as_string(), parse_color(color["color"].as_string()).value_or(stock),
                                  color["tile"].as_int(-1), static_cast<float>(color["probability"].as_double(1))});
    }
}

/// Unset if the set has no such colour.
std::uint8_t color_in(const WangSet& set, std::int64_t number) {
    return number > 0 && number <= static_cast<std::int64_t>(set.colors.size()) ? number : 0;
}

/// Sets from before Tiled 1.5 do not say their kind, so it follows from what their tiles use.
WangKind kind_of(const std::string& stated, const std::vector<WangTile>& tiles) {
    std::array<bool, 2> used{stated == "edge" || stated == "mixed", stated == "corner" || stated == "mixed"};
    if (!used[0] && !used[1])
        for (const WangTile& tile : tiles)
            for (std::size_t place = 0; place < tile.colors.size(); ++place)
                used[place % 2] = used[place % 2] || tile.colors[place] != 0;
    if (used[0] == used[1])
        return WangKind::Mixed;
    return used[0] ? WangKind::Edge : WangKind::Corner;
}

WangSet wang_set_of(const Value& node) {
    WangSet set{.name = node["name"].as_string()};
    add_colors(set, node["colors"]);
    // Those older sets count the colours of edges and of corners apart.
    add_colors(set, node["edgecolors"]);
    const auto corners_after = static_cast<int>(node["edgecolors"].as_list().size());
    add_colors(set, node["cornercolors"]);
    for (const Value& listed : node["wangtiles"].as_list()) {
        if (listed["hflip"].as_bool() || listed["vflip"].as_bool() || listed["dflip"].as_bool())
            continue;
        WangTile tile{listed["tileid"].as_int(), {}};
        const List& numbers = listed["wangid"].as_list();
        for (std::size_t place = 0; place < std::min(numbers.size(), tile.colors.size()); ++place)
            if (const std::int64_t number = numbers[place].as_int(); number > 0)
                tile.colors[place] = color_in(set, number + (place % 2 == 1 ? corners_after : 0));
        set.tiles.push_back(tile);
    }
    set.kind = kind_of(node["type"].as_string(), set.tiles);
    return set;
}

WangSet terrains_of(const Node& tileset) {
    // Top left, top right, bottom left, bottom right.
    constexpr std::array<int, 4> places{7, 1, 5, 3};
    WangSet set{.name = "Terrains"};
    add_colors(set, tileset["terrains"]);
    for (const Value& node : tileset["tiles"].as_list()) {
        const List& corners = node["terrain"].as_list();
        WangTile tile{node["id"].as_int(), {}};
        for (std::size_t corner = 0; corner < std::min(corners.size(), places.size()); ++corner)
            tile.colors[places[corner]] = color_in(set, std::int64_t{corners[corner].as_int(-1)} + 1);
        if (tile.colors != WangId{})
            set.tiles.push_back(tile);
    }
    return set;
}

} // namespace

std::vector<WangSet> wang_sets_of(const Node& tileset) {
    std::vector<WangSet> sets;
    if (!tileset["terrains"].as_list().empty())
        sets.push_back(terrains_of(tileset));
    for (const Value& node : tileset["wangsets"].as_list())
        sets.push_back(wang_set_of(node));
    return sets;
}

} // namespace bramble
