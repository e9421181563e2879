#pragma once

#include "engine/tiled/field.hpp"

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
    /// Says, as script steps, what confirming on it and walking into it do.
    void (*build_hooks)(HookBuilder&) = nullptr;
};

std::span<const ObjectType> object_types();

/// Null if `name` is not one of Bramble's types.
const ObjectType* find_object_type(std::string_view name);

/// The custom properties that the game reads from a map itself.
Fields map_property_fields();

} // namespace bramble
