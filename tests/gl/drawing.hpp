#pragma once

#include "engine/draw/pixel.hpp"
#include "engine/draw/scene.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "tests/content/sample_maps.hpp"

#include <gtest/gtest.h>

namespace bramble {

inline void PrintTo(Color color, std::ostream* out) {
    *out << format_color(color);
}

} // namespace bramble

namespace bramble::test {

/// Compares with alpha multiplied in, since the colour of a clear pixel means nothing.
inline bool alike(Color a, Color b, int tolerance) {
    for (int shift = 0; shift < 32 && a != b; shift += 8)
        if (std::abs(static_cast<int>(to_pixel(a) >> shift & 255) - static_cast<int>(to_pixel(b) >> shift & 255)) >
            tolerance)
            return false;
    return true;
}

inline testing::AssertionResult alike(const Image& got, const Image& wanted, int tolerance = 0) {
    if (got.size != wanted.size)
        return testing::AssertionFailure() << "the sizes differ";
    for (std::size_t index = 0; index < got.pixels.size(); ++index)
        if (!alike(got.pixels[index], wanted.pixels[index], tolerance))
            return testing::AssertionFailure()
                   << "pixel " << index % got.size.x << "," << index / got.size.x << " is "
                   << format_color(got.pixels[index]) << ", not " << format_color(wanted.pixels[index]);
    return testing::AssertionSuccess();
}

/// A renderer without a display, and a folder for maps.
class Drawing : public testing::Test {
protected:
    /// Fills `list` with one map on a clear screen that is the camera's viewport.
    const DrawList& show(const SceneMap& map, const Camera& camera, Scene scene = {}) {
        scene.maps = {&map, 1};
        list.reset(camera.viewport.size(), clear);
        draw_scene(list, scene, camera);
        return list;
    }

    Image shot(const SceneMap& map, const Camera& camera, const Scene& scene = {}) {
        return renderer.capture(show(map, camera, scene));
    }

    /// The sample map, pixel for pixel.
    static constexpr Camera whole{{0, 0}, 1, {0, 0, 32, 16}};

    OffscreenContext context;
    Renderer renderer{OffscreenContext::gl_loader()};
    DrawList list;
    SampleMaps maps;
};

} // namespace bramble::test
