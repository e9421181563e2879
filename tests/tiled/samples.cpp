#include "tests/tiled/samples.hpp"

#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/kept.hpp"
#include "tests/support/folders.hpp"

#include <fmt/core.h>

namespace bramble::test {

std::string json_map(std::string_view members) {
    return fmt::format(R"({{"type": "map", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8, {}}})", members);
}

std::string xml_map(std::string_view elements, std::string_view attributes) {
    return fmt::format(R"(<map width="2" height="2" tilewidth="8" tileheight="8" {}>{}</map>)", attributes, elements);
}

File parse_map(std::string_view text) {
    return parse_file(text, text.starts_with('{') ? "/maps/map.tmj" : "/maps/map.tmx", FileKind::Map);
}

Node parse_data(std::string_view text) {
    return parse_file(text, "/game/game.json", FileKind::Data).root;
}

File saved_as(File file, std::string_view ending) {
    file.path = join_path(folder_of(file.path), fmt::format("saved{}", ending));
    return parse_file(format_file(file), file.path, file.kind);
}

Path case_map(std::string_view folder) {
    for (const Path& path : files_in(join_path(source_path("tests/cases"), folder)))
        if (stem_of(path) == "map")
            return path;
    return {};
}

std::vector<Path> good_maps() {
    std::vector<Path> maps = files_below(source_path("tests/cases/good"));
    std::erase_if(maps, [](const Path& path) { return extension_of(path) != ".tmj" && extension_of(path) != ".tmx"; });
    return maps;
}

Node& layer_at(File& map, std::size_t index) {
    return *map.root.find("layers")->list()->at(index).node();
}

TileGrid& cells_at(File& map, std::size_t index) {
    return *layer_at(map, index).find("data")->grid();
}

Value without_kept(const Value& value) {
    Value stripped = value;
    if (Node* const node = stripped.node()) {
        std::erase_if(node->members, [](const Member& member) { return is_kept_key(member.key); });
        for (Member& member : node->members)
            member.value = without_kept(member.value);
    } else if (List* const list = stripped.list()) {
        for (Value& item : *list)
            item = without_kept(item);
    }
    return stripped;
}

int lines_changed(std::string_view before, std::string_view after) {
    const auto old_lines = split(before, '\n');
    const auto new_lines = split(after, '\n');
    if (old_lines.size() != new_lines.size())
        return -1;
    int changed = 0;
    for (std::size_t i = 0; i < old_lines.size(); ++i)
        changed += old_lines[i] == new_lines[i] ? 0 : 1;
    return changed;
}

} // namespace bramble::test
