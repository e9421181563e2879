#pragma once

#include "editor/project/role.hpp"
#include "engine/core/error.hpp"
#include "engine/core/function_ref.hpp"

namespace bramble::editor {

/// How a name is written where it is used.
enum class Spelling {
    /// It is the whole value.
    Value,
    /// It is the key.
    Key,
    InCondition,
    /// As `{flag:NAME}` or `{item:NAME}`.
    InText,
    /// The object has it from its template or tile. The key is that of the property.
    Inherited,
};

/// One place where a file of a game names something.
struct Use {
    /// Row, Flag, Spawn, Object, or for a file one of the file kinds or Any.
    FieldKind kind = FieldKind::Any;
    /// For a file, its whole path.
    std::string name;
    /// The file that holds the use, and where in it: `step 2, then, step 1`.
    Path file;
    std::string place;
    /// For a spawn or an object, the maps that it may be on. An empty path is whichever map `file` is used from.
    std::vector<Path> maps;
    Spelling spelling = Spelling::Value;
    /// It is the thing itself: an item in game.json, a named object on its map.
    bool declares = false;
    /// Tiled's id of the object that holds it, or 0.
    int object = 0;
    /// For a Row.
    std::string_view table = item_table;

    bool names_file() const { return kind == FieldKind::Any || is_file_kind(kind); }
    bool names_object() const { return kind == FieldKind::Spawn || kind == FieldKind::Object; }
};

/// The name is written at `holder[key]`.
using UseVisitor = FunctionRef<void(const Use& use, const Node& holder, std::string_view key)>;

/// Visits all that a file names, as the tables of fields declare it. What is malformed is passed over.
/// `game_file` is what a recording's paths start from.
void for_each_use(Library& library, const Path& game_file, const File& file, UseVisitor visit);

/// The uses in one file, as the Library keeps them.
struct Survey {
    std::vector<Use> uses;
    /// Why the file could not be read.
    std::optional<Error> trouble;
};

std::shared_ptr<const Survey> survey(Library& library, const Path& game_file, const Path& file);

} // namespace bramble::editor
