#include "tests/commands/workbench.hpp"

#include "editor/commands/tilesets/tilesets.hpp"
#include "engine/core/text.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

template <class Kind>
Kind take_request(Editor& editor) {
    Kind request = std::get<Kind>(editor.requests.at(0));
    editor.requests.erase(editor.requests.begin());
    return request;
}

} // namespace

Workbench::Workbench() {
    write_sheet("tiles.png", {48, 48});
    start_map("map.tmj");
}

Path Workbench::write_sheet(std::string_view name, IVec2 size) const {
    Image image{size, {}};
    for_each_cell(IRect::at({}, size), [&](IVec2 pixel) {
        image.pixels.push_back({static_cast<std::uint8_t>(pixel.x), static_cast<std::uint8_t>(pixel.y), 0});
    });
    return folder.write(name, encode_png(image));
}

void Workbench::start_map(std::string_view name, MapSettings settings) {
    const Path path = folder / name;
    settings.starter_tiles = false;
    Node root = blank_map(editor.workspace, path, settings);
    Node tileset = sheet_entry(editor.workspace, path, {folder / "tiles.png"});
    tileset.set("firstgid", 1);
    root.set("tilesets", List{tileset});
    folder.write(name, format_file({path, FileKind::Map, root}));
    open_map(editor, path);
    editor.view().zoom = 2;
}

void Workbench::open_case(std::string_view name) {
    const Path copy = folder.copy(test::source_path(join_path("tests/cases", name)), name);
    for (const Path& file : files_below(copy))
        if (stem_of(file) == "map")
            return open_map(editor, file);
    throw Error(copy, "", "holds no map");
}

void Workbench::key(std::string_view shortcut) {
    const std::map<std::string_view, Key> named{{"Delete", Key::Delete}, {"Esc", Key::Escape}, {"Right", Key::Right},
                                                {"Up", Key::Up},         {"Down", Key::Down},  {"End", Key::End}};
    const std::vector<std::string_view> words = split(shortcut, '+');
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    const Key pressed = words.back().size() == 1 ? Key{words.back()[0]} : named.at(words.back());
    const Command* const command =
        find_command(editor, table, {pressed, pressed, true, false, {has("Ctrl"), has("Shift"), has("Alt")}});
    ASSERT_NE(command, nullptr) << shortcut;
    run_command(editor, *command);
}

void Workbench::run(std::string_view id) {
    ASSERT_NE(find_command(table, id), nullptr) << id;
    run_command(editor, *find_command(table, id));
}

void Workbench::answer(std::string_view label) {
    const auto question = take_request<Question>(editor);
    const auto given = std::ranges::find(question.answers, label, &Answer::label);
    ASSERT_NE(given, question.answers.end()) << question.text;
    if (given->act)
        attempt(editor, [&] { given->act(editor); });
}

void Workbench::choose_file(const Path& path) {
    const auto request = take_request<FileRequest>(editor);
    attempt(editor, [&] { request.chosen(editor, path); });
}

std::string Workbench::dismiss() {
    return take_request<Question>(editor).text;
}

Vec2 Workbench::at(int x, int y) {
    return bounds_of(cell_outline(*editor.compiled_map(), {x, y})).centre();
}

void Workbench::click(Vec2 position, Modifiers modifiers, MouseButton button) {
    drag(position, position, modifiers, button);
}

void Workbench::drag(Vec2 from, Vec2 to, Modifiers modifiers, MouseButton button) {
    toolbox.press({from, modifiers}, button);
    toolbox.move({to, modifiers});
    toolbox.preview();
    toolbox.release({to, modifiers}, button);
}

void Workbench::pick(std::vector<int> gids, int width) {
    const auto count = static_cast<int>(gids.size());
    for (int& gid : gids)
        --gid;
    choose_tiles(editor, 0, width == 0 ? IVec2{count, 1} : IVec2{width, count / width}, gids);
}

void Workbench::draw(const Rows& rows) {
    const Region all(IRect::at({}, IVec2(rows.front().size(), rows.size())));
    Transaction transaction(editor.workspace, "Draw");
    transaction.set_cells(editor.in_map(editor.view().layer), Patch::make(all, [&](IVec2 cell) {
                              return rows[cell.y][cell.x] == '.' ? 0 : rows[cell.y][cell.x] - '0';
                          }));
    transaction.commit();
}

int Workbench::step_count() const {
    return static_cast<int>(editor.workspace.history().steps(map().id(), Direction::Undo).size());
}

Map Workbench::saved() {
    key("Ctrl+S");
    if (!editor.requests.empty())
        throw Error("asked: " + dismiss());
    Library fresh;
    return Map::load(fresh, map().path());
}

Rows Workbench::saved_rows(int layer) {
    const Map map = saved();
    Rows rows(map.cells.height);
    for_each_cell(map.cells, [&](IVec2 cell) {
        const Gid gid = map.layers.at(layer).cells.at(cell) & ~all_flips;
        rows[cell.y - map.cells.y] += ".123456789#"[std::min<Gid>(gid, 10)];
    });
    return rows;
}

std::vector<MapObject> Workbench::saved_objects() {
    last_saved_ = saved();
    std::vector<MapObject> objects;
    for (const Layer& layer : last_saved_.layers)
        objects.insert(objects.end(), layer.objects.begin(), layer.objects.end());
    return objects;
}

} // namespace bramble::editor
