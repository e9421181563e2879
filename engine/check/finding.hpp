#pragma once

#include "engine/core/files/path.hpp"
#include "engine/data/value.hpp"

#include <string>
#include <string_view>

namespace bramble {

enum class Severity { Warning, Error };

enum class FindingKind {
    // The files.
    MissingFile,
    NameCase,
    /// It is there, but cannot be read as what it should be.
    BadFile,
    /// A key, step or value that makes no sense.
    BadValue,
    // Names and places.
    Misspelt,
    DeadWarp,
    UnknownItem,
    UnknownObject,
    /// Several objects answer to a name that something refers to.
    Ambiguous,
    FlagNeverSet,
    MissingGlyph,
    SpawnInWall,
    OutsideMap,
    // The story.
    Unreachable,
    /// Some play makes a script stop the game with an error.
    ScriptError,
    NotFinishable,
    SoftLock,
    // The art.
    /// A sheet's picture has changed width, and its tiles have not been renumbered.
    TilesetWidth,
};

/// As reports spell them: `warning`, `missing-file`.
std::string_view name_of(Severity severity);
std::string_view name_of(FindingKind kind);

/// Whether a file is absent, named in the wrong case or unreadable, so that no copy of the game can be whole.
bool is_about_files(FindingKind kind);

/// One thing that is wrong with a game.
struct Finding {
    Severity severity = Severity::Error;
    FindingKind kind = FindingKind::BadValue;
    /// Absolute: the map, script, sprite or `game.json` to mend.
    Path file;
    /// Where in the file: `npc "Mara" (object 12)`, `step 2, then, step 1`. Empty for the file as a whole.
    std::string place;
    /// The cause, without file or place.
    std::string message;
    /// The object or step, if the file is open in the editor; otherwise 0.
    NodeId node = 0;
    /// Tiled's id and the name of the object; 0 and empty if it is not about one.
    int object = 0;
    std::string object_name;

    bool operator==(const Finding&) const = default;
};

} // namespace bramble
