#pragma once

#include "engine/data/field.hpp"

#include <functional>

namespace bramble {

class HookBuilder;

/// How an object of a type takes up room.
enum class Body {
    /// A place for feet, and nothing there.
    Marker,
    /// It has feet, and may walk.
    Actor,
    /// It occupies an area, and sorts with actors.
    Standing,
    /// It occupies an area, and actors are drawn over it.
    Flat,
    /// It occupies an area, and is never drawn.
    Unseen,
};

/// What becomes of an object once it is done: taken, opened or spent.
enum class WhenDone { Stays, Opens, Vanishes };

/// One of the types that a map's object may have. The game, the editor's inspector and the checker all read this.
struct ObjectType {
    std::string_view name;
    /// One sentence, for the palette and tooltips.
    std::string_view help;
    Body body = Body::Standing;
    /// The custom properties that it reads: its own, then those that every type has.
    std::vector<Field> fields;
    WhenDone when_done = WhenDone::Stays;
    /// In assets/builtin: drawn if the object has no picture of its own.
    std::string_view builtin_sprite;
    /// Says, as script steps, what each Cause does. That is also all that the checker knows of it.
    std::function<void(HookBuilder&)> build_hooks;
    /// It takes the hero away. So one who arrives on it does not set it off, and it goes off after all else.
    bool leads_away = false;
    /// In its scripts, a step that names no actor means the object, as it does for any actor.
    bool is_actor_of_steps = false;
    /// The author wants to hear if the hero can never open one.
    bool must_be_opened = false;
    /// Lower ones come first in the editor.
    int order = 1000;
};

using ObjectTypes = std::vector<ObjectType>;

/// Null if there is no such type.
const ObjectType* find_object_type(std::span<const ObjectType> types, std::string_view name);

/// A type's own fields, followed by those that every type has. `blocks` is the default of `blocking`.
std::vector<Field> with_common_fields(bool blocks, std::vector<Field> fields = {});

/// The custom properties that the game reads from a map itself.
Fields map_property_fields();

} // namespace bramble
