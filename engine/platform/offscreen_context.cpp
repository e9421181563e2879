#include "engine/platform/offscreen_context.hpp"

#include "engine/core/error.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

#include <array>

namespace bramble {
namespace {

Error no_egl() {
    return Error("Drawing without a window needs OpenGL 3.3 through EGL, which Mesa provides (on Debian, the packages "
                 "libegl1 and libgl1-mesa-dri)");
}

/// EGL is loaded when it is first needed, so that a program with a window starts on a system that lacks it.
void* egl_symbol(const char* name) {
    static void* const library = dlopen("libEGL.so.1", RTLD_NOW);
    void* const symbol = library ? dlsym(library, name) : nullptr;
    if (!symbol)
        throw no_egl();
    return symbol;
}

#define EGL_FUNCTION(name) reinterpret_cast<decltype(&(name))>(egl_symbol(#name))

} // namespace

OffscreenContext::OffscreenContext()
    : display_(EGL_FUNCTION(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)) {
    // clang-format off
    constexpr std::array<EGLint, 7> wanted{
        EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    // clang-format on
    if (display_ && EGL_FUNCTION(eglInitialize)(display_, nullptr, nullptr) && EGL_FUNCTION(eglBindAPI)(EGL_OPENGL_API))
        context_ = EGL_FUNCTION(eglCreateContext)(display_, nullptr, nullptr, wanted.data());
    if (context_ && EGL_FUNCTION(eglMakeCurrent)(display_, nullptr, nullptr, context_))
        return;
    if (context_)
        EGL_FUNCTION(eglDestroyContext)(display_, context_);
    throw no_egl();
}

// The display is shared by every context of the process, so it is left initialised.
OffscreenContext::~OffscreenContext() {
    if (EGL_FUNCTION(eglGetCurrentContext)() == context_)
        EGL_FUNCTION(eglMakeCurrent)(display_, nullptr, nullptr, nullptr);
    EGL_FUNCTION(eglDestroyContext)(display_, context_);
}

GlLoader OffscreenContext::gl_loader() {
    return EGL_FUNCTION(eglGetProcAddress);
}

} // namespace bramble
