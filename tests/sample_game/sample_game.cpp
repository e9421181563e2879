#include "tests/sample_game/sample_game.hpp"

#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"
#include "engine/data/tile_grid.hpp"
#include "engine/features/make_rules.hpp"

#include <fmt/core.h>

#include <cstdio>

namespace bramble::test {
namespace {

constexpr int tile = 16;
enum : Gid { Grass = 1, Wall, Rock };

Node tile_layer(std::string_view name, const std::vector<std::string>& rows, Gid (*gid_for)(char)) {
    const IRect bounds{0, 0, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    TileGrid cells;
    cells.set_bounds(bounds);
    for_each_cell(bounds, [&](IVec2 at) { cells.set(at, gid_for(rows[at.y][at.x])); });
    return {{"type", "tilelayer"}, {"name", name}, {"width", bounds.width}, {"height", bounds.height}, {"data", cells}};
}

Rules load_rules(Library& library, const Path& argument) {
    const GameChoice choice = choose_game(library, argument);
    Rules rules = make_rules(library, choice.game);
    load_for_play(*rules.content, choice.map.empty() ? rules.content->game()->start_map : choice.map);
    return rules;
}

SessionSetup with_rules(SessionSetup setup, Rules rules) {
    setup.rules = std::move(rules);
    return setup;
}

} // namespace

Node json(std::string_view members) {
    return parse_file(fmt::format("{{{}}}", members), "/test.json", FileKind::Data).root;
}

List properties_from(std::string_view members) {
    List properties;
    for (const auto& [name, value] : json(members).members) {
        const char* const type = value.is(Value::Kind::Bool)  ? "bool"
                                 : value.is(Value::Kind::Int) ? "int"
                                 : value.is_number()          ? "float"
                                                              : "string";
        properties.emplace_back(Node{{"name", name}, {"type", type}, {"value", value}});
    }
    return properties;
}

Node rectangle(std::string_view type, std::string_view name, Rect area, std::string_view properties) {
    return {{"type", type},
            {"name", name},
            {"x", area.x},
            {"y", area.y},
            {"width", area.width},
            {"height", area.height},
            {"properties", properties_from(properties)}};
}

Node point(std::string_view type, std::string_view name, Vec2 at, std::string_view properties) {
    Node object = rectangle(type, name, Rect::at(at, {}), properties);
    object.set("point", true);
    return object;
}

Node rock(IVec2 at, std::string_view properties) {
    Node object = rectangle("scenery", "", Rect::at(Vec2(at.x, at.y + 1) * 16.0F, Vec2(tile)), properties);
    object.set("gid", Gid{Rock});
    return object;
}

Node polyline(std::string_view name, const std::vector<Vec2>& points, std::string_view kind) {
    Node object = rectangle("", name, {});
    List corners;
    for (const Vec2 corner : points)
        corners.emplace_back(Node{{"x", corner.x}, {"y", corner.y}});
    object.set(kind, corners);
    return object;
}

std::vector<std::string> field(int width, int height) {
    return {static_cast<std::size_t>(height), std::string(width, '.')};
}

SampleGame::SampleGame() {
    Image sheet{{4 * tile, tile}};
    const std::array<Color, 4> colors{{{40, 160, 60}, {90, 60, 40}, {130, 130, 130}, {40, 60, 220}}};
    for_each_cell(IRect::at({}, sheet.size), [&](IVec2 pixel) { sheet.pixels.push_back(colors[pixel.x / tile]); });
    folder.write("tiles.png", encode_png(sheet));
    folder.write("game.json", R"({"format": 1, "title": "Sample", "start": {"map": "main.tmj"},
        "items": {"key": {"name": "Old key", "description": "It opens doors."}, "coin": {"name": "Coin"}}})");
}

Path SampleGame::map(std::string_view name, const std::vector<std::string>& rows, const std::vector<Node>& objects,
                     std::string_view properties) const {
    List placed;
    for (Node object : objects) {
        object.set("id", placed.size() + 1);
        placed.emplace_back(std::move(object));
    }
    Node root = json(R"("type": "map", "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
        "tilesets": [{"firstgid": 1, "name": "tiles", "image": "tiles.png", "tilewidth": 16, "tileheight": 16}])");
    root.set("width", rows.front().size());
    root.set("height", rows.size());
    root.set("nextobjectid", objects.size() + 1);
    root.set("properties", properties_from(properties));
    root.set("layers", List{tile_layer("Ground", rows,
                                       [](char c) -> Gid { return c == '#'   ? Gid{Wall}
                                                                  : c == ' ' ? 0
                                                                             : Gid{Grass}; }),
                            tile_layer("Collision", rows, [](char c) -> Gid { return c == '#' ? Gid{Wall} : 0; }),
                            Node{{"type", "objectgroup"}, {"name", "Objects"}, {"objects", placed}}});
    save_file({folder / name, FileKind::Map, root});
    return folder / name;
}

Path SampleGame::edit_map(std::string_view name, FunctionRef<void(Node&)> change) const {
    File file = load_file(folder / name, FileKind::Map);
    change(file.root);
    save_file(file);
    return file.path;
}

Path SampleGame::script(std::string_view name, std::string_view steps) const {
    return folder.write(name, fmt::format(R"({{"format": 1, "steps": [{}]}})", steps));
}

void SampleGame::settings(std::string_view members) const {
    File file = load_file(folder / "game.json", FileKind::Data);
    for (const Member& member : json(members).members)
        file.root.set(member.key, member.value);
    save_file(file);
}

void SampleGame::make_lone() const {
    std::remove((folder / "game.json").c_str());
}

Player::Player(const Path& map, std::uint64_t seed)
    : session(replay_setup(load_rules(library, map), {.seed = seed}, map)) {}

Player::Player(const SampleGame& game, SessionSetup setup)
    : session(with_rules(std::move(setup), load_rules(library, game.folder.path()))) {}

Player& Player::hold(Buttons buttons, int ticks) {
    for (; ticks > 0; --ticks) {
        session.step(buttons);
        for (const Path& effect : session.sounds().effects)
            heard.push_back(name_of(effect));
    }
    return *this;
}

Player& Player::press(Button button, int times) {
    for (; times > 0; --times)
        hold({button}, 1).wait(1);
    return *this;
}

Player& Player::use(Button direction) {
    return press(direction).press(Button::Confirm);
}

Player& Player::read_on() {
    for (int tries = 0; state() == "message" || (state() == "playing" && !world().is_free() && !world().story().ended);
         ++tries) {
        if (tries > 10'000)
            throw Error("the script never ends");
        press(Button::Cancel);
    }
    return *this;
}

const Actor& Player::npc(std::string_view name) const {
    for (const LiveMap& live_map : world().live_maps())
        for (const Actor& actor : std::span(live_map.actors).subspan(1))
            if (live_map.entity_of(actor).name == name)
                return actor;
    throw Error(fmt::format("there is no npc called {}", name));
}

std::vector<std::string> Player::lines_drawn() const {
    DrawList list;
    session.draw(list, {640, 360});
    std::vector<std::string> lines;
    for (const DrawCommand& command : list.commands())
        if (const auto* const run = std::get_if<TextRun>(&command.what))
            lines.push_back(encode_utf8(list.characters(*run)));
    return lines;
}

} // namespace bramble::test
