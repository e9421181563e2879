#include "tests/play/small_game.hpp"

#include "engine/core/files/files.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

std::string tile_layer(int id, std::string_view name, int gid, bool blocking) {
    std::string cells = std::to_string(gid);
    for (int cell = 1; cell < 20 * 12; ++cell)
        cells += fmt::format(",{}", gid);
    return fmt::format(R"({{"type":"tilelayer","id":{},"name":"{}","width":20,"height":12,"data":[{}],
        "properties":[{{"name":"blocking","type":"bool","value":{}}}]}})",
                       id, name, cells, blocking);
}

constexpr std::string_view objects = R"(
    {"id":1,"type":"spawn","name":"start","point":true,"x":40,"y":104,
     "properties":[{"name":"facing","type":"string","value":"right"}]},
    {"id":2,"type":"npc","name":"Mara","point":true,"x":56,"y":104,
     "properties":[{"name":"dialogue","type":"string","value":"One\n\nTwo"},
                   {"name":"script","type":"file","value":"talk.json"}]},
    {"id":3,"type":"scenery","name":"rock","point":true,"x":40,"y":56},
    {"id":4,"type":"npc","name":"hen","point":true,"x":200,"y":160,
     "properties":[{"name":"motion","type":"string","value":"wander"}]},
    {"id":5,"type":"trigger","name":"goal","x":288,"y":16,"width":16,"height":16,
     "properties":[{"name":"script","type":"file","value":"goal.json"}]})";

} // namespace

SmallGame::SmallGame(const ScratchFolder& scratch)
    : folder(scratch), game(folder.write("game.json", R"({"format":1,"title":"Small",
          "start":{"map":"room.tmj","spawn":"start"},"items":{"key":{"name":"Key"}}})")),
      room(folder / "room.tmj"),
      talk(write_script("talk.json", R"({"do":"say","text":"Three"},{"do":"add","flag":"met","by":1})")) {
    write_script("goal.json", R"({"do":"if","when":"met","then":[{"do":"end"}]})");
    folder.copy(source_path("assets/starter/tilesets/outdoors.png"), "tiles.png");
    write_room("");
}

Path SmallGame::write_script(std::string_view name, std::string_view steps) const {
    return folder.write(name, fmt::format(R"({{"format":1,"steps":[{}]}})", steps));
}

void SmallGame::write_room(std::string_view more_objects) const {
    folder.write("room.tmj",
                 fmt::format(R"({{"type":"map","orientation":"orthogonal","width":20,"height":12,"tilewidth":16,
        "tileheight":16,"nextobjectid":100,"nextlayerid":4,
        "tilesets":[{{"firstgid":1,"name":"tiles","image":"tiles.png","tilewidth":16,"tileheight":16}}],
        "layers":[{},{},{{"type":"objectgroup","id":3,"name":"Things","objects":[{}{}{}]}}]}})",
                             tile_layer(1, "Ground", 1, false), tile_layer(2, "Walls", 0, true), objects,
                             more_objects.empty() ? "" : ",", more_objects));
}

std::map<Path, std::string> SmallGame::files() const {
    std::map<Path, std::string> all;
    for (const Path& file : files_below(folder.path()))
        all[file] = read_file(file);
    return all;
}

editor::NodeRef object_called(editor::Editor& editor, std::string_view name) {
    for (const Layer& layer : editor.compiled_map()->layers)
        for (const MapObject& object : layer.objects)
            if (object.name == name)
                return editor.in_map(object.node);
    throw Error(fmt::format("the map has no object called {}", name));
}

} // namespace bramble::test
