#pragma once

#include "engine/core/files/path.hpp"

#include <vector>

// Finding the licences and credits that come with art. "Art" is any picture, sound or font.
namespace bramble::editor {

/// A text that lies near a piece of art, and may be its licence or its credits.
struct LicenceFile {
    Path file;
    std::string text;
    /// Why it should not be taken unasked, as a sentence. Empty if it is plainly public, and plainly the art's.
    std::string_view doubt;

    bool operator==(const LicenceFile&) const = default;
};

/// Those beside `art` and in the folders above, as far as the top of its pack. The nearest come first.
std::vector<LicenceFile> licence_files_near(const Path& art);

/// Whether a file that lies with a game's own art is meant to be published with it.
bool is_licence_file(const Path& file);

/// A text file as UTF-8 with plain line ends, from that, UTF-16 or Latin-1. Throws Error.
std::string read_text(const Path& file);

} // namespace bramble::editor
