#include "tests/tiled/random_maps.hpp"
#include "tests/tiled/samples.hpp"

#include <gtest/gtest.h>

namespace bramble::test {
namespace {

constexpr unsigned rounds = 300;

/// As any JSON reader sees it.
Value as_json(File file) {
    file.path = "/maps/plain.json";
    return parse_data(format_file(file));
}

/// What a save works out from a layer's cells, so that it may differ from what was in memory.
Value without_extents(Value holder) {
    for (Value& layer : *holder.node()->find("layers")->list()) {
        if (TileGrid* const cells = layer.node()->has("data") ? layer.node()->find("data")->grid() : nullptr) {
            cells->set_bounds({});
            for (const char* const key : {"width", "height", "startx", "starty"})
                layer.node()->erase(key);
        } else if (layer.node()->has("layers")) {
            layer = without_extents(layer);
        }
    }
    return holder;
}

TEST(RandomMaps, OpenAsTheyWereSavedInEitherSyntax) {
    for (unsigned seed = 0; seed < rounds; ++seed) {
        const File made = random_map(seed);
        for (const char* const ending : {".tmj", ".tmx"})
            ASSERT_EQ(without_extents(without_kept(saved_as(made, ending).root)), without_extents(made.root))
                << "seed " << seed << ending;
    }
}

TEST(RandomMaps, SurviveJsonToXmlToJson) {
    for (unsigned seed = 0; seed < rounds; ++seed) {
        const File json = saved_as(random_map(seed), ".tmj");
        ASSERT_EQ(as_json(saved_as(json, ".tmx")), as_json(json)) << "seed " << seed;
    }
}

TEST(RandomMaps, SaveTheSameBytesASecondTime) {
    for (unsigned seed = 0; seed < rounds; ++seed) {
        for (const char* const path : {"/maps/random.tmj", "/maps/random.tmx"}) {
            File map = random_map(seed);
            map.path = path;
            const std::string first = format_file(map);
            ASSERT_EQ(format_file(parse_file(first, path, FileKind::Map)), first) << "seed " << seed;
        }
    }
}

} // namespace
} // namespace bramble::test
