#include "tests/check/checking.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

void write_rules(const SampleGame& game, std::string_view tileset, std::string_view first, std::string_view second) {
    game.folder.write("rules/a.tmx", fmt::format(R"(<map orientation="orthogonal" width="1" height="1" tilewidth="16"
        tileheight="16"><tileset firstgid="1" source="{}"/><group><layer name="{}" width="1" height="1">
        <data encoding="csv">4</data></layer></group><objectgroup name="{}">
        <object id="1" type="warp" x="99" y="0"/></objectgroup></map>)",
                                                 tileset, first, second));
    game.folder.write("b.json", fmt::format(R"({{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16,
        "tileheight": 16, "tilesets": [{{"firstgid": 1, "source": "{}"}}], "layers": [
        {{"type": "tilelayer", "name": "{}", "width": 1, "height": 1, "data": [4]}},
        {{"type": "objectgroup", "name": "{}", "objects": []}}]}})",
                                            tileset, first, second));
}

TEST(RuleMaps, AreNoPartOfTheGame) {
    const SampleGame game;
    game.map("main.tmj", field(4, 4), {start()});
    for (const char* const tileset : {":/automap-tiles.tsx", "qrc:/automap-tiles.tsx", "qrc:///automap-tiles.tsx"}) {
        write_rules(game, tileset, "Tile Layer 1", "Objects");
        EXPECT_THAT(found(game), IsEmpty()) << tileset;
    }
    write_rules(game, "elsewhere.tsx", "InputNot2_ground", "output_things");
    EXPECT_THAT(found(game), IsEmpty());
    write_rules(game, "elsewhere.tsx", "input_ground", "Objects");
    EXPECT_THAT(found(game), testing::Contains("missing-file a.tmx"));
}

TEST(RuleMaps, OneThatIsPlayedIsCheckedLikeAnyMap) {
    const SampleGame game;
    write_rules(game, ":/automap-tiles.tsx", "input_ground", "output_things");
    game.settings(R"("start": {"map": "b.json"})");
    EXPECT_THAT(found(game), ElementsAre("missing-file b.json"));
}

} // namespace
} // namespace bramble::test
