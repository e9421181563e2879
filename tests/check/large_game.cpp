#include "tests/check/large_game.hpp"

#include "engine/core/random.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

constexpr int map_count = 50;
constexpr int flags_per_map = 4;

std::string map_name(int index) {
    return index == 0 ? "main.tmj" : fmt::format("map{}.tmj", index);
}

/// Boulders never touch, so they shut nothing off. Objects stand on odd columns or rows.
std::vector<std::string> rough_ground(Random& random) {
    std::vector<std::string> rows = field(48, 32);
    for (int i = 0; i < 80; ++i)
        rows[2 * random.below(16)][2 * random.below(19)] = '#';
    for (int y = 0; y < 32; ++y)
        rows[y][40] = y == 15 ? '.' : '#';
    return rows;
}

void add_flag_setters(const SampleGame& game, int map, std::vector<Node>& objects) {
    for (int i = 0; i < flags_per_map; ++i) {
        const int flag = map * flags_per_map + i;
        const std::string script = fmt::format("flag{}.json", flag);
        // Every other one wants to have heard of the one before, and the last leaves once it has spoken.
        game.script(script, fmt::format(R"({{"do": "if", "when": "!f{0}{1}", "then": [{{"do": "set", "flag": "f{0}"}}],
                                            "else": [{{"do": "say", "text": "Good day."}}, {{"do": "add", "flag": "chats"}}]}})",
                                        flag, i % 2 == 1 ? fmt::format(", f{}", flag - 1) : ""));
        const std::string when = i == flags_per_map - 1 ? fmt::format(R"(, "when": "!f{}")", flag) : "";
        objects.push_back(
            point("npc", "", cell(7 + 8 * i, 5 + 6 * i), fmt::format(R"("script": "{}"{})", script, when)));
    }
}

} // namespace

void write_large_game(const SampleGame& game, Flaw flaw) {
    Random random;
    std::string items = R"("coin": {})";
    std::string everything = fmt::format("item:coin>={}", map_count * 3);
    for (int flag = 0; flag < map_count * flags_per_map; ++flag)
        everything += fmt::format(", f{}", flag);
    game.script("king.json", fmt::format(R"({{"do": "if", "when": "{}", "then": [{{"do": "end"}}]}})", everything));

    for (int map = 0; map < map_count; ++map) {
        items += fmt::format(R"(, "key{}": {{}})", map);
        const std::string key = flaw == Flaw::MissingKey && map == 30 ? "coin" : fmt::format("key{}", map);
        std::vector<Node> objects{point("spawn", "start", cell(3, 15)),
                                  point("spawn", "back", cell(43, 15)),
                                  point("door", "", cell(40, 15), fmt::format(R"("key": "key{}")", map)),
                                  point("chest", "", cell(13, 27), fmt::format(R"("item": "{}")", key)),
                                  point("chest", "", cell(33, 3), R"("item": "coin", "count": 3)"),
                                  point("npc", "", cell(21, 11), R"("motion": "wander", "dialogue": "Fine weather.")"),
                                  point("npc", "", cell(29, 27), R"("motion": "wander")")};
        add_flag_setters(game, map, objects);
        if (map > 0 && !(flaw == Flaw::EarlyDrop && map == 40))
            objects.push_back(
                point("warp", "", cell(0, 15), fmt::format(R"("map": "{}", "to": "back")", map_name(map - 1))));
        objects.push_back(map + 1 < map_count ? point("warp", "", cell(47, 15),
                                                      fmt::format(R"("map": "{}", "to": "start")", map_name(map + 1)))
                                              : point("npc", "King", cell(45, 5), R"("script": "king.json")"));
        game.map(map_name(map), rough_ground(random), objects);
    }
    game.settings(fmt::format(R"("items": {{{}}})", items));
}

} // namespace bramble::test
