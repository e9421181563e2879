#include "engine/core/files/files.hpp"
#include "tests/support/process.hpp"

#include <gmock/gmock.h>

#include <cstdio>

namespace bramble::test {
namespace {

using testing::HasSubstr;
using testing::Not;

testing::AssertionResult succeeds(const Command& command) {
    const Outcome outcome = run(command);
    return testing::AssertionResult(outcome.status == 0) << outcome.out << outcome.err;
}

/// Installs and then moves the tree, as unpacking the .tar.gz anywhere does.
Path install(const ScratchFolder& folder) {
    EXPECT_TRUE(
        succeeds({BRAMBLE_CMAKE, "--install", resolve_reference(program("any"), ".."), "--prefix", folder / "a"}));
    const Path moved = folder / "été 2";
    EXPECT_EQ(std::rename((folder / "a").c_str(), moved.c_str()), 0);
    return moved;
}

Command configure_example(const Path& build, const std::string& flags, const Command& more) {
    Command command{BRAMBLE_CMAKE,
                    "-S",
                    source_path("examples/moths"),
                    "-B",
                    build,
                    "-G",
                    BRAMBLE_GENERATOR,
                    std::string("-DCMAKE_CXX_COMPILER=") + BRAMBLE_COMPILER,
                    "-DCMAKE_CXX_FLAGS=" + flags};
    command.insert(command.end(), more.begin(), more.end());
    return command;
}

TEST(Install, TheProgramsWorkFromAMovedTree) {
    const ScratchFolder folder;
    const Path tree = install(folder);
    for (const char* const file :
         {"share/applications/bramble-editor.desktop", "share/applications/bramble-player.desktop",
          "share/mime/packages/bramble.xml", "share/icons/hicolor/64x64/apps/bramble.png",
          "share/bramble/starter/game.json", "share/doc/bramble/copyright"})
        EXPECT_TRUE(is_file(join_path(tree, file))) << file;
    EXPECT_FALSE(is_folder(join_path(tree, "share/bramble/source")));

    EXPECT_THAT(run({join_path(tree, "bin/bramble-player"), "--headless"}).out, HasSubstr("\"title\""));
    const std::string libraries = run({"ldd", join_path(tree, "bin/bramble-editor")}).out;
    EXPECT_THAT(libraries, HasSubstr("été 2/bin/../lib/bramble/player/lib/libglfw"));
    EXPECT_THAT(libraries, Not(HasSubstr(folder_of(program("any")))));
}

TEST(Library, TheExampleBuildsAndPlaysAgainstTheInstalledPackage) {
    const ScratchFolder folder;
    const std::string flags = BRAMBLE_FLAGS " -O0 -Wall -Wconversion -Wshadow -Werror";
    ASSERT_TRUE(succeeds(configure_example(folder / "build", flags, {"-DCMAKE_PREFIX_PATH=" + install(folder)})));
    ASSERT_TRUE(succeeds({BRAMBLE_CMAKE, "--build", folder / "build"}));
    const Path example = source_path("examples/moths");
    EXPECT_TRUE(succeeds({folder / "build/moths", example + "/game", example + "/recording.json"}));
    // Without what the example adds, its game makes no sense.
    EXPECT_EQ(run({program("bramble-player"), example + "/game", "--headless"}).status, 1);
}

// Building the whole engine again would take minutes, so this reads what would be built.
TEST(Library, FetchingItBringsNoWarningsTestsOrEditor) {
    const ScratchFolder folder;
    ASSERT_TRUE(
        succeeds(configure_example(folder / "build", "",
                                   {"-DBRAMBLE_URL=unused", "-DFETCHCONTENT_SOURCE_DIR_BRAMBLE=" + source_path(""),
                                    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"})));
    const std::string commands = read_file(folder / "build/compile_commands.json");
    EXPECT_THAT(commands, HasSubstr("engine/host/"));
    for (const char* const unwanted :
         {" -Wall", " -Werror", "bramble_test_support", "bramble-editor", "bramble-player"})
        EXPECT_EQ(commands.find(unwanted), std::string::npos) << unwanted;
    const std::string cache = read_file(folder / "build/CMakeCache.txt");
    for (const char* const unwanted : {"CLI11_DIR", "BRAMBLE_IMGUI", "GTest_DIR", "CPACK_BINARY"})
        EXPECT_EQ(cache.find(unwanted), std::string::npos) << unwanted;
}

} // namespace
} // namespace bramble::test
