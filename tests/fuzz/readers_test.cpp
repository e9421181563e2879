#include "engine/core/files/files.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/folders.hpp"

#include <gtest/gtest.h>

#include <random>

namespace bramble::test {
namespace {

std::vector<Path> seeds() {
    std::vector<Path> found = files_below(source_path("tests/fuzz/seeds"));
    for (const Path& path : files_below(source_path("tests/cases")))
        if (const std::string ending = extension_of(path); ending.ends_with('j') || ending.ends_with('x'))
            found.push_back(path);
    return found;
}

void try_bytes(std::string_view text) {
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
}

TEST(FuzzTarget, HoldsForEverySeed) {
    ASSERT_GT(seeds().size(), 70U);
    for (const Path& path : seeds())
        EXPECT_NO_THROW(try_bytes(read_file(path))) << path;
}

TEST(FuzzTarget, HoldsForSeedsWithAByteChanged) {
    std::minstd_rand random(1);
    constexpr std::string_view bytes = "0-9\"<>{}[],/ \n\\&e\xff";
    for (const Path& path : seeds()) {
        const std::string original = read_file(path).substr(0, 20'000);
        for (int round = 0; round < 20 && !original.empty(); ++round) {
            std::string changed = original;
            changed[random() % changed.size()] = bytes[random() % bytes.size()];
            EXPECT_NO_THROW(try_bytes(changed)) << changed;
        }
    }
}

} // namespace
} // namespace bramble::test
