#pragma once

#include "engine/content/images/image.hpp"
#include "engine/gl/handles.hpp"

#include <unordered_map>

namespace bramble::gl {

/// A texture for each image that has been drawn, for as long as the image lives.
class TextureCache {
public:
    /// Throws Error if the image is too large for the graphics card.
    GLuint texture(const ImageRef& image);

    /// Frees the textures of images that are gone.
    void sweep();

private:
    struct Entry {
        std::weak_ptr<const Image> image;
        Texture texture;
    };

    std::unordered_map<const Image*, Entry> entries_;
};

} // namespace bramble::gl
