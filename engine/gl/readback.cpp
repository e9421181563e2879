#include "engine/gl/readback.hpp"

#include <algorithm>

namespace bramble::gl {

Image blank_image(IVec2 size) {
    return {size, std::vector<Color>(static_cast<std::size_t>(size.x) * size.y)};
}

void read_pixels(Image& image, const IRect& area) {
    const auto row = [&](int y) {
        return std::span(image.pixels).subspan(static_cast<std::size_t>(y) * image.size.x + area.x, area.width);
    };
    glPixelStorei(GL_PACK_ROW_LENGTH, image.size.x);
    glReadPixels(0, 0, area.width, area.height, GL_BGRA, GL_UNSIGNED_BYTE, row(area.y).data());
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
    for (int y = area.y; y < area.bottom(); ++y)
        for (Color& color : row(y))
            color = to_color(std::bit_cast<Pixel>(color));
}

} // namespace bramble::gl
