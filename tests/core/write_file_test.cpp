#include "engine/core/files/files.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/folders.hpp"

#include <filesystem>
#include <sys/resource.h>
#include <unistd.h>

namespace bramble::test {
namespace {

namespace fs = std::filesystem;

/// Hidden files too.
std::ptrdiff_t entries_in(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

/// Ends a child process with 0 if the write is refused with these words.
[[noreturn]] void exit_by_refusal(const Path& path, std::string_view words) {
    _exit(fails_with([&] { write_file(path, std::string(100'000, 'x')); }, {"map.tmj", words}) ? 0 : 1);
}

[[noreturn]] void write_to_full_disk(const Path& path) {
    const rlimit limit{4096, 4096};
    setrlimit(RLIMIT_FSIZE, &limit);
    exit_by_refusal(path, "cannot be written");
}

[[noreturn]] void write_without_privilege(const Path& path) {
    // Permissions do not hold root back.
    constexpr uid_t nobody = 65534;
    if (geteuid() == 0 && seteuid(nobody) != 0)
        _exit(2);
    exit_by_refusal(path, "ermission denied");
}

TEST(WriteFile, KeepsPermissions) {
    const ScratchFolder folder;
    const Path path = folder.write("map.tmj", "old");
    fs::permissions(path, fs::perms(0640));
    write_file(path, "new");
    EXPECT_EQ(read_file(path), "new");
    EXPECT_EQ(fs::status(path).permissions(), fs::perms(0640));
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(WriteFile, WritesThroughASymbolicLink) {
    const ScratchFolder folder;
    const Path target = folder.write("real/map.tmj", "old");
    fs::create_symlink("real/map.tmj", folder / "link.tmj");
    write_file(folder / "link.tmj", "new");
    EXPECT_TRUE(fs::is_symlink(folder / "link.tmj"));
    EXPECT_EQ(read_file(target), "new");
}

TEST(WriteFile, LeavesTheOldFileIfItsTextCannotBeMade) {
    const ScratchFolder folder;
    const Path path = folder.write("map.tmj", "old");
    const auto give_up = [](const ByteSink& sink) {
        sink("half");
        throw Error("gave up");
    };
    EXPECT_TRUE(fails_with([&] { write_file(path, give_up); }, {"gave up"}));
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(WriteFile, LeavesTheOldFileOnAFullDisk) {
    const ScratchFolder folder;
    const Path path = folder.write("map.tmj", "old");
    EXPECT_EXIT(write_to_full_disk(path), testing::ExitedWithCode(0), "");
    EXPECT_EQ(read_file(path), "old");
    EXPECT_EQ(entries_in(folder), 1);
}

TEST(WriteFile, LeavesTheOldFileInAReadOnlyFolder) {
    const ScratchFolder folder;
    const Path path = folder.write("map.tmj", "old");
    fs::permissions(path, fs::perms(0666));
    fs::permissions(folder.path(), fs::perms(0555));
    EXPECT_EXIT(write_without_privilege(path), testing::ExitedWithCode(0), "");
    fs::permissions(folder.path(), fs::perms::owner_all);
    EXPECT_EQ(read_file(path), "old");
}

} // namespace
} // namespace bramble::test
