#include "engine/tiled/codec/packing.hpp"
#include "engine/tiled/limits.hpp"
#include "tests/support/errors.hpp"
#include "tests/tiled/samples.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

std::string one_layer(std::string_view members, std::string_view map_members = "") {
    return json_map(
        fmt::format(R"({}"layers": [{{"type": "tilelayer", "name": "ground", {}}}])", map_members, members));
}

std::string infinite_layer(std::string_view chunks) {
    return one_layer(fmt::format(R"("chunks": [{}])", chunks), R"("infinite": true, )");
}

testing::AssertionResult refuses_map(std::string_view text, std::initializer_list<std::string_view> parts) {
    return fails_with([&] { parse_map(text); }, parts);
}

/// The first layer as any JSON reader sees it.
Value saved_layer(const File& map) {
    return parse_data(format_file(map))["layers"].as_list().at(0);
}

TEST(Cells, AreReadHoweverTheListIsSpelt) {
    for (const char* const list :
         {"[1,2,0,4294967295]", "[ 1 , 2 ,\r\n\t0 , 4294967295 ]", "[1.0, 2e0, 0, 4294967295]"}) {
        File map = parse_map(one_layer(fmt::format(R"("data": {})", list)));
        EXPECT_EQ(saved_layer(map)["data"], Value(List{1, 2, 0, 4294967295})) << list;
        EXPECT_EQ(cells_at(map, 0).at({1, 1}), 0xffffffffU);
    }
}

TEST(Cells, ThatAreNoGidsAreNamed) {
    EXPECT_TRUE(refuses_map(one_layer(R"("data": [1, 2, -3, 4])"), {"layer \"ground\"", "column 0, row 1", "-3"}));
    EXPECT_TRUE(refuses_map(one_layer(R"("data": [1, 4294967296, 3, 4])"), {"column 1, row 0", "4294967296"}));
    EXPECT_TRUE(refuses_map(one_layer(R"("data": [[1, 2], [3, 4]])"), {"holds a list"}));
    EXPECT_TRUE(refuses_map(one_layer(R"("data": [1, 2, 3, 4,])"), {"trailing comma"}));
    EXPECT_TRUE(refuses_map(one_layer(R"("data": [1, 02, 3, 4])"), {"line 1"}));
    EXPECT_TRUE(refuses_map(one_layer(R"("data": "1,2,3,4")"), {"encoding"}));
    EXPECT_TRUE(refuses_map(xml_map("<layer><data encoding=\"csv\">1,2\n3,4</data></layer>"), {"comma"}));
}

TEST(Cells, AFaultAfterThemIsStillFoundOnItsLine) {
    EXPECT_TRUE(refuses_map(one_layer("\"data\": [1,\n2,\n3,\n4],\n oops"), {"line 5, column 2"}));
}

TEST(Cells, ADataThatIsNoTileLayersStaysAList) {
    const File map =
        parse_map(json_map(R"("layers": [{"type": "objectgroup", "data": [1, 2], "chunks": [{"data": [3]}]}])"));
    const Value& layer = map.root["layers"].as_list().at(0);
    EXPECT_EQ(layer["data"], Value(List{1, 2}));
    EXPECT_EQ(layer["chunks"].as_list().at(0)["data"], Value(List{3}));
}

TEST(Cells, EncodedTextStaysAsReadUntilTheyDiffer) {
    // Packed at level 0, which a save would not pick.
    const std::string text = encode_base64(compress(std::string(16, '\0'), "zlib", 0));
    File map = parse_map(one_layer(fmt::format(R"("encoding": "base64", "compression": "zlib", "data": "{}")", text)));
    cells_at(map, 0).set({1, 0}, 5);
    EXPECT_NE(saved_layer(map)["data"], Value(text));
    cells_at(map, 0).set({1, 0}, 0);
    EXPECT_EQ(saved_layer(map)["data"], Value(text));
    EXPECT_EQ(saved_layer(saved_as(saved_as(map, ".tmx"), ".tmj"))["data"], Value(text));

    layer_at(map, 0).set("compression", "");
    EXPECT_EQ(saved_layer(map)["data"], Value("AAAAAAAAAAAAAAAAAAAAAA=="));
    layer_at(map, 0).set("encoding", "csv");
    EXPECT_EQ(saved_layer(map)["data"], Value(List{0, 0, 0, 0}));
}

TEST(Cells, ALayersSizeFollowsItsGrid) {
    File map = parse_map(one_layer(R"("width": 2, "height": 2, "data": [1, 2, 3, 4])"));
    cells_at(map, 0).set_bounds({0, 0, 3, 1});
    const Value layer = saved_layer(map);
    EXPECT_EQ(layer["width"], Value(3));
    EXPECT_EQ(layer["height"], Value(1));
    EXPECT_EQ(layer["data"], Value(List{1, 2, 0}));
}

TEST(Chunks, StayAsReadAndNewOnesHoldWhatIsPaintedOutside) {
    File map = parse_map(infinite_layer(R"({"x": -3, "y": 1, "width": 2, "height": 1, "data": [1, 2], "note": 7})"));
    EXPECT_EQ(cells_at(map, 0).bounds(), (IRect{-3, 1, 2, 1}));
    cells_at(map, 0).set({-2, 1}, 9);
    cells_at(map, 0).set({40, -1}, 8);

    const Value layer = saved_layer(map);
    const List& chunks = layer["chunks"].as_list();
    ASSERT_EQ(chunks.size(), 2U);
    EXPECT_EQ(chunks[0], Value(parse_data(R"({"x": -3, "y": 1, "width": 2, "height": 1, "data": [1, 9], "note": 7})")));
    EXPECT_EQ(chunks[1]["x"], Value(32));
    EXPECT_EQ(chunks[1]["y"], Value(-16));
    EXPECT_EQ(chunks[1]["data"].as_list().at(15 * 16 + 8), Value(8));
    EXPECT_EQ(layer["startx"], Value(-3));
    EXPECT_EQ(layer["width"], Value(51));
}

TEST(Chunks, ComeAndGoWithTheMapsInfiniteFlag) {
    File map = parse_map(one_layer(R"("data": [1, 2, 3, 4])"));
    map.root.set("infinite", true);
    EXPECT_EQ(saved_layer(map)["chunks"].as_list().size(), 1U);

    map = saved_as(map, ".tmj");
    map.root.set("infinite", false);
    cells_at(map, 0).set_bounds({0, 0, 2, 2});
    EXPECT_EQ(saved_layer(map)["data"], Value(List{1, 2, 3, 4}));
    cells_at(map, 0).set({-1, 0}, 5);
    EXPECT_TRUE(fails_with([&] { format_file(map); }, {"layer \"ground\"", "infinite", "-1,0"}));
}

TEST(Limits, AFileIsNotSavedIfItCouldNotBeOpenedAgain) {
    File map = parse_map(infinite_layer(""));
    cells_at(map, 0).set({max_cell_distance + 100, 0}, 1);
    EXPECT_TRUE(fails_with([&] { format_file(map); }, {"map.tmj", "65536"}));

    File wide = parse_map(one_layer(R"("data": [1, 2, 3, 4])"));
    cells_at(wide, 0).set_bounds({0, 0, 8192, 8192});
    wide.root.set("layers", List(5, layer_at(wide, 0)));
    EXPECT_TRUE(fails_with([&] { format_file(wide); }, {"268435456", "opened again"}));

    File deep = parse_map(json_map(R"("layers": [])"));
    for (int depth = 0; depth <= max_group_depth; ++depth)
        deep.root.set("layers", List(1, Node{{"type", "group"}, {"layers", deep.root["layers"]}}));
    EXPECT_TRUE(fails_with([&] { format_file(deep); }, {"groups", "opened again"}));
}

TEST(Limits, ATinyFileCannotClaimMuchMemory) {
    EXPECT_TRUE(refuses_map(infinite_layer(R"({"x": 2000000000, "y": 0, "width": 1, "height": 1, "data": [1]})"),
                            {"layer \"ground\"", "x is 2000000000", "65536"}));
    EXPECT_TRUE(refuses_map(one_layer(R"("width": 100000, "height": 9, "data": [])"), {"100000x9", "16384"}));
    const std::string vast = R"({"type": "tilelayer", "width": 16384, "height": 16384, "data": []})";
    EXPECT_TRUE(refuses_map(json_map(fmt::format(R"("layers": [{0}, {0}])", vast)), {"268435456"}));
}

TEST(Limits, PackedDataIsNeverUnpackedPastItsLayer) {
    for (const char* const compression : {"zlib", "gzip", "zstd"}) {
        const auto layer_of = [&](std::string_view packed) {
            return one_layer(fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", compression,
                                         encode_base64(packed)));
        };
        const std::string packed = compress(std::string(1 << 20, '\0'), compression, -1);
        EXPECT_TRUE(refuses_map(layer_of(packed), {"more data than the 4 cells"}));
        EXPECT_TRUE(refuses_map(layer_of("rubbish"), {"damaged", compression}));
    }
}

TEST(Limits, TheLargestLayerThatPeopleBringOpens) {
    const std::string text = encode_base64(compress(std::string(std::size_t{4} * 8192 * 8192, '\0'), "zstd", 1));
    File map = parse_map(one_layer(fmt::format(
        R"("width": 8192, "height": 8192, "encoding": "base64", "compression": "zstd", "data": "{}")", text)));
    EXPECT_EQ(cells_at(map, 0).bounds(), (IRect{0, 0, 8192, 8192}));
}

TEST(Limits, GroupsNestToTheStatedDepthInBothSyntaxes) {
    const auto nested = [](int depth) {
        std::string groups =
            R"(<objectgroup><object><properties><property name="a"/></properties></object></objectgroup>)";
        for (int i = 0; i < depth; ++i)
            groups = "<group>" + groups + "</group>";
        return xml_map(groups);
    };
    EXPECT_NO_THROW(saved_as(parse_map(nested(max_group_depth)), ".tmj"));
    EXPECT_TRUE(refuses_map(nested(max_group_depth + 1), {"groups", "100 allowed"}));
}

} // namespace
} // namespace bramble::test
