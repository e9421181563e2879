#include "engine/story/objects/object_type.hpp"

#include <algorithm>

namespace bramble {

const ObjectType* find_object_type(std::span<const ObjectType> types, std::string_view name) {
    const auto found = std::ranges::find(types, name, &ObjectType::name);
    return found == types.end() ? nullptr : &*found;
}

std::vector<Field> with_common_fields(bool blocks, std::vector<Field> fields) {
    using enum FieldKind;
    const std::vector<Field> common{
        {"dialogue", Text, "Shown on confirm. A blank line starts a new page."},
        {"speaker", String, "The name over its dialogue. An NPC's is its own name by default."},
        {"portrait", ImageFile, "A picture beside its dialogue."},
        {"script", ScriptFile, "Runs on confirm (on entering, for a trigger), after any dialogue."},
        {"when", Condition, "It is there only while this holds."},
        {"blocking", Bool, "Actors cannot walk through it.", blocks},
        {"sprite", SpriteFile, "How it looks, in place of its tile."},
        {"state", String, "The state that its sprite starts in."},
    };
    for (const Field& field : common)
        if (!find_field(fields, field.key))
            fields.push_back(field);
    return fields;
}

Fields map_property_fields() {
    static const std::vector<Field> fields{
        {"name", FieldKind::String, "The place's name, shown on arriving and in saves."},
        {"music", FieldKind::SoundFile, "Loops while the hero is here. Without it the music plays on."},
        {"script", FieldKind::ScriptFile, "Runs each time the hero arrives."},
    };
    return fields;
}

} // namespace bramble
