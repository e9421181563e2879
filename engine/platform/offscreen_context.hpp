#pragma once

#include "engine/platform/window.hpp"

namespace bramble {

/// A current OpenGL 3.3 context that needs no display. It has no screen: draw into a render target.
class OffscreenContext {
public:
    /// Throws Error without EGL or OpenGL 3.3.
    OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

    static GlLoader gl_loader();

private:
    void* display_ = nullptr;
    void* context_ = nullptr;
};

} // namespace bramble
