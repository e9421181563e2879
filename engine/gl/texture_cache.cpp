#include "engine/gl/texture_cache.hpp"

#include "engine/core/progress.hpp"

#include <algorithm>
#include <span>

namespace bramble::gl {

GLuint TextureCache::texture(const ImageRef& image) {
    // An entry that has expired was made for another image at the same address.
    if (const auto found = entries_.find(image.get()); found != entries_.end() && !found->second.image.expired())
        return found->second.texture.get();
    Texture texture = make_texture(image->size);
    constexpr int rows_at_once = 64;
    std::vector<Pixel> pixels(std::size_t{1} * image->size.x * std::min(rows_at_once, image->size.y));
    Progress progress("Preparing a picture", image->size.y);
    for (int top = 0; top < image->size.y; top += rows_at_once, progress.reach(top)) {
        const IRect band{0, top, image->size.x, std::min(rows_at_once, image->size.y - top)};
        std::ranges::transform(
            std::span(image->pixels)
                .subspan(std::size_t{1} * top * band.width, std::size_t{1} * band.height * band.width),
            pixels.begin(), [](Color color) { return to_pixel(color); });
        write_texture(texture, band, pixels.data());
    }
    Entry& entry = entries_[image.get()];
    entry.image = image;
    entry.texture = std::move(texture);
    return entry.texture.get();
}

void TextureCache::sweep() {
    std::erase_if(entries_, [](const auto& entry) { return entry.second.image.expired(); });
}

} // namespace bramble::gl
