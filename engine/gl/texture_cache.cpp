#include "engine/gl/texture_cache.hpp"

#include <algorithm>

namespace bramble::gl {

GLuint TextureCache::texture(const ImageRef& image) {
    Entry& entry = entries_[image.get()];
    // An entry that has expired was made for another image at the same address.
    if (entry.image.expired()) {
        std::vector<Pixel> pixels(image->pixels.size());
        std::ranges::transform(image->pixels, pixels.begin(), [](Color color) { return to_pixel(color); });
        entry.texture = make_texture(image->size);
        entry.image = image;
        write_texture(entry.texture, IRect::at({}, image->size), pixels.data());
    }
    return entry.texture.get();
}

void TextureCache::sweep() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.image.expired(); });
}

} // namespace bramble::gl
