#pragma once

#include "engine/content/library.hpp"
#include "engine/content/maps/map.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"
#include "tests/support/folders.hpp"

namespace bramble::test {

/// A row of tests/cases/good/cases.tsv.
struct PictureCase {
    std::string name;
    Path map;
    IRect area;
    int tolerance = 0;
};

inline std::vector<PictureCase> picture_cases() {
    const Path folder = source_path("tests/cases/good");
    const std::string table = read_file(join_path(folder, "cases.tsv"));
    std::vector<PictureCase> cases;
    for (const std::string_view line : split(trimmed(table), '\n')) {
        const std::vector<std::string_view> parts = split(trimmed(line), '\t');
        const auto number = [&](int column) { return std::stoi(std::string(parts[column])); };
        if (parts[0] != "case")
            cases.push_back({std::string(parts[0]),
                             join_path(join_path(folder, parts[0]), parts[1]),
                             {number(2), number(3), number(4), number(5)},
                             number(6)});
    }
    return cases;
}

inline Image picture(IVec2 size, FunctionRef<Color(IVec2)> color_at) {
    Image image{size, {}};
    for_each_cell(IRect::at({}, size), [&](IVec2 pixel) { image.pixels.push_back(color_at(pixel)); });
    return image;
}

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};
inline constexpr Color clear{0, 0, 0, 0};

/// A folder in which to write small maps. Its tiles.png is a row of 8x8 tiles: red, green, blue, and half-clear white.
class SampleMaps {
public:
    static constexpr std::string_view tileset =
        R"("firstgid": 1, "name": "tiles", "image": "tiles.png", "tilewidth": 8, "tileheight": 8)";

    SampleMaps() {
        folder.write("tiles.png", encode_png(picture({32, 8}, [](IVec2 at) {
                         return std::array{red, green, blue, Color{255, 255, 255, 128}}[at.x / 8];
                     })));
    }

    /// A 4x2 map of 8x8 cells that uses tiles.png, with the members of the JSON object `changes` set over its own.
    File file(std::string_view changes) const {
        const Path path = folder / "map.tmj";
        File merged = parse_file(R"({"type": "map", "orientation": "orthogonal", "width": 4, "height": 2,
            "tilewidth": 8, "tileheight": 8, "layers": [], "tilesets": [{)" +
                                     std::string(tileset) + "}]}",
                                 path, FileKind::Data);
        for (const Member& member : parse_file(changes, path, FileKind::Data).root.members)
            merged.root.set(member.key, member.value);
        return parse_file(format_file(merged), path, FileKind::Map);
    }

    Map compile(std::string_view changes) { return Map::compile(library, file(changes)); }
    MapRef compiled_map(std::string_view changes) { return std::make_shared<const Map>(compile(changes)); }

    ScratchFolder folder;
    Library library;
};

} // namespace bramble::test
