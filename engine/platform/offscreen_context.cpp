#include "engine/platform/offscreen_context.hpp"

#include "engine/core/error.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace bramble {

OffscreenContext::OffscreenContext()
    : display_(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    // clang-format off
    constexpr std::array<EGLint, 7> wanted{
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on
    if (display_ && eglInitialize(display_, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API))
        context_ = eglCreateContext(display_, nullptr, nullptr, wanted.data());
    if (context_ && eglMakeCurrent(display_, nullptr, nullptr, context_))
        return;
    if (context_)
        eglDestroyContext(display_, context_);
    throw Error("Drawing without a window needs OpenGL 3.3 through EGL, which Mesa provides (on Debian, the packages "
                "libegl-mesa0 and libgl1-mesa-dri)");
}

// The display is shared by every context of the process, so it is left initialised.
OffscreenContext::~OffscreenContext() {
    if (eglGetCurrentContext() == context_)
        eglMakeCurrent(display_, nullptr, nullptr, nullptr);
    eglDestroyContext(display_, context_);
}

GlLoader OffscreenContext::gl_loader() {
    return eglGetProcAddress;
}

} // namespace bramble
