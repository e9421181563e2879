#pragma once

#include "editor/commands/files/files.hpp"
#include "editor/project/uses/rename.hpp"
#include "engine/content/images/image.hpp"
#include "tests/support/folders.hpp"

#include <gtest/gtest.h>

#include <map>

namespace bramble::test {

/// Every visible file below a folder, by its path from there. Those of Bramble's and Tiled's are written in one way.
inline std::map<Path, std::string> contents_of(const Path& folder) {
    std::map<Path, std::string> files;
    for (const Path& file : files_below(folder)) {
        const std::string ending = extension_of(file);
        std::string& text = files[relative_path(folder, file)];
        if (ending == ".json" || ending == ".world")
            text = format_file(load_file(file, FileKind::Data));
        else
            text = ending.starts_with(".t") ? format_file(load_tiled_file(file)) : read_file(file);
    }
    return files;
}

/// A game that names its things in every way that there is. Both of its maps have a spawn called "door".
class SampleGame : public testing::Test {
protected:
    SampleGame() {
        const std::string picture = encode_png({{16, 16}, std::vector<Color>(256)});
        folder.write("art/tiles.png", picture);
        folder.write("art/hero.png", picture);
        folder.write("sounds/bell.ogg", "a sound");
        folder.write("game.json", R"({"format": 1, "id": "test", "start": {"map": "maps/town.tmj", "spawn": "door"},
            "items": {"key": {"icon": "art/hero.png", "description": "{item:key} left"}, "keys": {}},
            "hero": {"sprite": "art/hero.json"}, "credits": "Met {flag:met} times", "sounds": {"save": "sounds/bell.ogg"}})");
        folder.write("art/hero.json", R"({"format": 1, "image": "hero.png"})");
        folder.write("art/tiles.tsx", R"(<tileset name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
            <image source="tiles.png" width="16" height="16"/>
            <tile id="0" type="chest"><properties><property name="key" value="key"/></properties></tile></tileset>)");
        folder.write("art/exit.tj", R"({"type": "template", "object": {"type": "warp", "point": true, "properties": [
            {"name": "map", "type": "file", "value": "../maps/cave.tmx"}, {"name": "to", "type": "string", "value": "door"}]}})");
        folder.write("maps/town.tmj",
                     R"({"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal",
            "properties": [{"name": "music", "type": "file", "value": "../sounds/bell.ogg"}],
            "tilesets": [{"firstgid": 1, "source": "../art/tiles.tsx"}],
            "layers": [{"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, "data": [1, 1, 1, 0]},
              {"type": "objectgroup", "name": "Objects", "objects": [
              {"id": 1, "name": "door", "type": "spawn", "point": true, "x": 8, "y": 8},
              {"id": 2, "name": "Ann", "type": "npc", "point": true, "x": 24, "y": 8, "properties": [
                {"name": "script", "type": "string", "value": "../scripts/ann.json"},
                {"name": "when", "type": "string", "value": "!met,  item:key>=1, metal"},
                {"name": "dialogue", "type": "string", "value": "met {flag:met} {flag:metal} {item:met"}]},
              {"id": 3, "template": "../art/exit.tj", "x": 8, "y": 24},
              {"id": 4, "template": "../art/exit.tj", "x": 24, "y": 24, "properties": [{"name": "map", "type": "file", "value": "town.tmj"}]},
              {"id": 5, "gid": 1, "x": 0, "y": 16, "properties": [{"name": "item", "type": "string", "value": "key"}]},
              {"id": 6, "type": "lamp", "x": 0, "y": 0, "properties": [{"name": "key", "type": "string", "value": "key"}]}]}]})");
        folder.write("maps/cave.tmx",
                     R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
            <objectgroup name="Objects"><object id="1" name="door" type="spawn" x="8" y="8"><point/></object>
            <object id="2" type="warp" x="24" y="24"><properties><property name="map" type="file" value="town.tmj"/>
            <property name="to" value="door"/></properties><point/></object></objectgroup></map>)");
        folder.write("maps/all.world", R"({"maps": [{"fileName": "cave.tmx", "x": 0, "y": 0}]})");
        folder.write("scripts/ann.json", R"({"format": 1, "steps": [
            {"do": "move", "to": "door"},
            {"do": "choose", "options": [{"text": "Go", "when": "flag:met==2", "steps": [
              {"do": "set", "flag": "met"}, {"do": "warp", "map": "../maps/cave.tmx", "to": "door"},
              {"do": "call", "script": "later.json"}]}]}]})");
        folder.write("scripts/later.json", R"({"format": 1, "steps": [{"do": "camera", "to": "door"},
            {"do": "if", "when": "item:keys", "then": [{"do": "take", "item": "key"}, {"do": "sound", "file": "../sounds/bell.ogg"}]}]})");
        folder.write("tests/win.json", R"({"format": 1, "steps": [{"press": "confirm"}],
            "saves": {"autosave": {"world": {"map": "maps/cave.tmx", "flags": {"met": 1}, "done": ["maps/cave.tmx#2"]}}},
            "expect": {"map": "maps/cave.tmx", "flags": {"met": 1}, "items": {"key": 1}, "hash": "12"}})");
    }

    editor::Project project() { return editor::project_of(editor, game); }
    /// As it is on the disk.
    Value read(std::string_view file) const {
        const Path path = folder / file;
        return (extension_of(path).starts_with(".t") ? load_tiled_file(path) : load_file(path, FileKind::Data)).root;
    }
    /// A property of a map's object, as it is on the disk.
    Value property_in(std::string_view map, std::size_t object, std::string_view name) const {
        return property(properties_of(read(map)["layers"].as_list().back()["objects"].as_list().at(object).as_node()),
                        name);
    }
    /// Each as "file: place".
    std::vector<std::string> places_of(const editor::Named& named) {
        std::vector<std::string> places;
        for (const editor::Use& use : editor::uses_of(project(), named))
            places.push_back(name_of(use.file) + ": " + use.place);
        return places;
    }

    ScratchFolder state;
    /// The journal of each test is its own.
    int state_set = setenv("XDG_STATE_HOME", state.path().c_str(), 1);
    ScratchFolder folder;
    Path game = folder / "game.json";
    Path town = folder / "maps/town.tmj";
    Path cave = folder / "maps/cave.tmx";
    editor::Editor editor;
};

} // namespace bramble::test
