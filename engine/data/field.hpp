#pragma once

#include "engine/data/value.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace bramble {

/// What a field holds. It picks the check, the editor's widget, and what a rename or an export follows.
enum class FieldKind {
    Bool,
    Int,
    Float,
    /// One line.
    String,
    /// Lines that players read, which may hold `{flag:NAME}` and `{item:NAME}`.
    Text,
    Color,
    /// One of `choices`.
    Choice,

    // Paths, relative to the file that holds them.
    ImageFile,
    MapFile,
    TilesetFile,
    TemplateFile,
    SpriteFile,
    ScriptFile,
    SoundFile,
    FontFile,

    // Names that a game gives to things.
    /// The name of a row in the field's `table`.
    Row,
    /// One in the table that a field has unless it names another.
    Item = Row,
    Flag,
    Condition,
    /// A spawn in the map that the field `map` beside it names, or else in the current one.
    Spawn,
    /// An object in the current map.
    Object,

    /// A list of script steps.
    Steps,
    /// A node with `members`.
    Record,
    /// A list of nodes with `members`.
    Records,
    /// A node whose keys the user picks, and whose values are nodes with `members`.
    Dictionary,
    /// Checked by the code that reads it.
    Any,
};

constexpr bool is_file_kind(FieldKind kind) {
    return kind >= FieldKind::ImageFile && kind <= FieldKind::FontFile;
}

inline constexpr std::string_view item_table = "items";

/// The one declaration of a known key: it drives reading, checking, the XML attribute and the editor's forms.
struct Field {
    std::string_view key;
    FieldKind kind = FieldKind::String;
    /// One sentence, for tooltips.
    std::string_view help;
    /// What an absent key means.
    Value fallback;
    double least = -2147483648.0;
    double most = 2147483647.0;
    bool required = false;
    std::vector<std::string_view> choices;
    std::vector<Field> members;
    /// For a Row: the key of its table in `game.json`.
    std::string_view table = item_table;

    /// The node's value for this field, or the fallback.
    const Value& in(const Node& node) const {
        const Value* const found = node.find(key);
        return found && !found->is_null() ? *found : fallback;
    }
};

using Fields = std::span<const Field>;

/// Null if `fields` has no such key.
inline const Field* find_field(Fields fields, std::string_view key) {
    for (const Field& field : fields)
        if (field.key == key)
            return &field;
    return nullptr;
}

} // namespace bramble
