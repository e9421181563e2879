#pragma once

#include "editor/project/world/arrows.hpp"
#include "engine/draw/camera.hpp"

namespace bramble::editor {

/// An atlas as it lies on the screen in this pass.
struct WorldPicture {
    const Atlas& atlas;
    std::span<const WarpArrow> arrows;
    /// Its viewport is in the window's pixels.
    Camera camera;
    /// The map under the pointer, or null.
    const AtlasMap* lit = nullptr;
    /// How far that one has been dragged.
    IVec2 shift{};
    /// It is being held where it cannot stay.
    bool refused = false;

    IVec2 shift_of(const AtlasMap& map) const { return &map == lit ? shift : IVec2(); }
    IRect area_of(const AtlasMap& map) const { return map.area.moved(shift_of(map)); }
};

void paint_world(const WorldPicture& picture);

} // namespace bramble::editor
