#pragma once

#include "editor/panels/shell.hpp"
#include "engine/draw/scene.hpp"
#include "engine/story/game_content.hpp"
#include "engine/story/objects/entity.hpp"

// How the editor shows objects.
namespace bramble::editor {

/// The game that the active map belongs to, or the map alone.
GameContent& content_of_map(Shell& shell);

/// Finds how objects of the active map look in play. It remembers them until the map or what it uses changes.
const Look& look_of(Shell& shell, const MapObject& object);
/// The same for an object that is not in the map yet, with its feet at `foot`.
Look look_of(Shell& shell, const std::string& type, const Properties& properties, Vec2 foot = {});

/// `look` must have a sprite, and outlast the figure.
Figure figure_of(const Look& look);

struct TypeMark {
    icon::Icon icon;
    Color color;
};

TypeMark mark_for(std::string_view type, ShapeKind shape);

/// Its name, or else what it is.
std::string title_of(const MapObject& object);

} // namespace bramble::editor
