#pragma once

#include "engine/gl/handles.hpp"

namespace bramble::gl {

/// The less that a shader does, the faster a software renderer runs it, so there is one for each need.
enum class Shading {
    /// The vertex's colour.
    Fill,
    /// The texture as it is.
    Copy,
    /// The texture times the vertex's colour.
    Tint,
    /// The same, mixed by the uniform `mode`, a BlendMode, with the sampler `backdrop`.
    Blend,
};

/// Its attributes are 0: position in clip space, 1: texture coordinate, 2: colour. Throws Error.
Program make_program(Shading shading);

} // namespace bramble::gl
