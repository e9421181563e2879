#pragma once

#include "engine/content/images/image.hpp"
#include "engine/core/error.hpp"
#include "engine/gl/handles.hpp"

namespace bramble::gl {

Image blank_image(IVec2 size);

/// Fills `area` of `image` from the first rows and columns of the bound framebuffer, in the order it has them.
void read_pixels(Image& image, const IRect& area);

} // namespace bramble::gl
