#include "tests/content/sample_maps.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

namespace bramble::test {
namespace {

class Render : public testing::Test {
protected:
    Outcome render(const Path& map, const Command& options = {}) const {
        Command command{program("bramble-editor"), "render", map, out};
        command.insert(command.end(), options.begin(), options.end());
        return run(command);
    }

    Image written() const { return decode_image(read_file(out), out); }

    /// Red and green in the top row, on a layer with parallax, and a rectangle that is not drawn.
    Path sample() const {
        const File file = maps.file(R"({"backgroundcolor": "#0000ff", "layers": [
            {"type": "tilelayer", "width": 4, "height": 2, "parallaxx": 0.5, "data": [1, 2, 0, 0, 0, 0, 0, 0]},
            {"type": "objectgroup", "objects": [{"x": 16, "width": 8, "height": 8}]}]})");
        save_file(file);
        return file.path;
    }

    static Color sample_color(IVec2 at) { return IRect{0, 0, 16, 8}.contains(at) ? (at.x < 8 ? red : green) : clear; }

    SampleMaps maps;
    Path out = maps.folder / "out.png";
};

TEST_F(Render, DrawsTheWholeMapOnAClearBackgroundAndSaysNothing) {
    const Outcome outcome = render(sample());
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out + outcome.err, "");
    EXPECT_TRUE(written().pixels == picture({32, 16}, [](IVec2 at) { return sample_color(at); }).pixels);
}

TEST_F(Render, BlendsTilesThatOverlapOneAfterAnother) {
    maps.folder.write("wide.png", encode_png(picture({16, 8}, [](IVec2) { return Color(100, 0, 0); })));
    const File file =
        maps.file(R"({"tilesets": [{"firstgid": 1, "image": "wide.png", "tilewidth": 16, "tileheight": 8}],
        "layers": [{"type": "tilelayer", "width": 4, "height": 2, "mode": "add", "data": [1, 1, 0, 0, 0, 0, 0, 0]}]})");
    save_file(file);
    ASSERT_EQ(render(file.path).status, 0);
    EXPECT_EQ(written().at({4, 4}), Color(100, 0, 0));
    EXPECT_EQ(written().at({12, 4}), Color(200, 0, 0));
}

TEST_F(Render, DrawsAsPaintedAndWarnsOfASheetThatHasGrownWiderAsCheckDoes) {
    maps.folder.write("sheet.png", encode_png(picture({24, 16}, [](IVec2 at) { return at.y < 8 ? red : green; })));
    for (const std::string orientation : {"isometric", "orthogonal"}) {
        const File file = maps.file(R"({"orientation": ")" + orientation + R"(", "tilesets": [
            {"firstgid": 1, "image": "sheet.png", "tilewidth": 8, "tileheight": 8, "columns": 2}],
            "layers": [{"type": "tilelayer", "width": 4, "height": 2, "data": [3, 0, 0, 0, 0, 0, 0, 0]}]})");
        save_file(file);
        EXPECT_TRUE(mentions(render(file.path).err, {"warning", "sheet.png", "was 2 tiles wide and is now 3"}));
        const Outcome checked = run({program("bramble-editor"), "check", file.path, "--json"});
        EXPECT_EQ(checked.status, 0);
        EXPECT_TRUE(mentions(checked.out, {"tileset-width", "sheet.png"}));
    }
    EXPECT_EQ(written().at({4, 4}), green);
}

TEST_F(Render, TakesAnAreaAndAScale) {
    ASSERT_EQ(render(sample(), {"--area=-4,2,20,150", "--scale", "2"}).status, 0);
    EXPECT_TRUE(written().pixels ==
                picture({40, 300}, [](IVec2 at) { return sample_color(at / 2 + IVec2(-4, 2)); }).pixels);
    ASSERT_EQ(render(sample(), {"--scale", "0.25"}).status, 0);
    EXPECT_TRUE(written().pixels == picture({8, 4}, [](IVec2 at) { return sample_color(at * 4); }).pixels);
}

TEST_F(Render, DrawsPicturesWiderThanAnyTexture) {
    ASSERT_EQ(render(sample(), {"--area=-39990,0,40000,2"}).status, 0);
    const Image wanted = picture({40000, 2}, [](IVec2 at) { return sample_color(at - IVec2(39990, 0)); });
    EXPECT_TRUE(read_file(out) == encode_png(wanted));
}

TEST_F(Render, RefusesOptionsThatMakeNoSense) {
    for (const std::string option :
         {"--scale=0", "--scale=-1", "--scale=nan", "--scale=2x", "--area=1,2,3", "--area=0,0,0,5", "--area=a,0,5,5",
          "--area=0,0,5,5,5", "--area=0,0,5,99999999999"}) {
        const Outcome outcome = render(sample(), {option});
        EXPECT_EQ(outcome.status, 2) << option;
        EXPECT_TRUE(mentions(outcome.err, {option.substr(0, option.find('='))}));
    }
    EXPECT_FALSE(is_file(out));
}

TEST_F(Render, RefusesAPictureThatIsTooLarge) {
    const Outcome outcome = render(sample(), {"--area=0,0,100000,100000"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(mentions(outcome.err, {"map.tmj", "100000x100000", "--scale"}));
}

TEST_F(Render, NeverWritesOverTheMapOrItsImages) {
    const Path map = sample();
    for (const Path& precious : {map, maps.folder / "tiles.png"}) {
        const std::string before = read_file(precious);
        out = precious;
        EXPECT_NE(render(map).status, 0);
        EXPECT_TRUE(read_file(precious) == before);
    }
}

TEST_F(Render, StopsAtAMissingFileButOnlyWarnsOfAnUnknownGid) {
    const Outcome missing = render(source_path("tests/cases/broken/missing-tileset/map.tmj"));
    EXPECT_EQ(missing.status, 1);
    EXPECT_TRUE(mentions(missing.err, {"map.tmj", "sets/cave.tsj"}));
    EXPECT_FALSE(is_file(out));

    const Outcome unknown = render(source_path("tests/cases/broken/gid-past-every-tileset/map.tmj"));
    EXPECT_EQ(unknown.status, 0);
    EXPECT_TRUE(mentions(unknown.err, {"warning", "gid 99"}));
    EXPECT_TRUE(is_file(out));
}

} // namespace
} // namespace bramble::test
