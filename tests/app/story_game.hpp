#pragma once

#include "engine/tiled/file.hpp"
#include "tests/app/on_sample.hpp"

namespace bramble::test {

/// The editor on a game of two sample maps, with town.tmj open.
class OnTwoMaps : public testing::Test {
protected:
    void save_all() { user.choose({"Menus > File", "Save all"}); }
    /// Saves everything, and reads one of Bramble's own files.
    Node saved_file(std::string_view name) {
        save_all();
        return load_file(folder / name, FileKind::Data).root;
    }
    SavedMap saved_map(const Path& map) {
        save_all();
        return SavedMap(map);
    }
    void drop(const Path& file) { user.send({DropEvent{{file}}}); }
    /// It is left selected.
    void place(std::string_view what, IVec2 cell) {
        user.choose({"Tabs/Place", "Place > " + std::string(what)});
        user.click(user.at_cell(cell));
        user.press('V');
    }

    OwnPlaces places;
    ScratchFolder folder;
    Path game = folder.write("game.json", R"({"format": 1, "start": {"map": "town.tmj"}, "items": {"coin": {}}})");
    Path cave = write_sample_map(folder, "cave.tmj");
    Path town = write_sample_map(folder, "town.tmj");
    Driver user{town};
};

} // namespace bramble::test
