#include "engine/platform/window.hpp"

#include "engine/core/error.hpp"
#include "engine/platform/glfw.hpp"
#include "engine/platform/input_devices.hpp"

#include <glm/common.hpp>

#include <array>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bramble {
namespace {

class Glfw {
public:
    Glfw() {
        if (!glfwInit())
            throw Error("There is no display to open a window on");
    }
    Glfw(const Glfw&) = delete;
    Glfw& operator=(const Glfw&) = delete;
    // This destroys the window and the cursors too.
    ~Glfw() { glfwTerminate(); }
};

/// A software renderer frees megabytes after each frame, and would fault them in again, page by page, in the next.
void keep_freed_memory() {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
}

IRect work_area(GLFWmonitor* monitor) {
    IRect area;
    if (monitor)
        glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    return area;
}

IRect area_of(GLFWwindow* window) {
    IRect area;
    glfwGetWindowPos(window, &area.x, &area.y);
    glfwGetWindowSize(window, &area.width, &area.height);
    return area;
}

GLFWmonitor* monitor_under(GLFWwindow* window) {
    int count = 0;
    GLFWmonitor** const monitors = glfwGetMonitors(&count);
    const IVec2 centre = area_of(window).centre();
    for (GLFWmonitor* const monitor : std::span(monitors, count))
        if (work_area(monitor).contains(centre))
            return monitor;
    return glfwGetPrimaryMonitor();
}

IVec2 first_size(const WindowSettings& settings, GLFWmonitor* monitor) {
    if (settings.exact_size || !monitor)
        return settings.size;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    const IVec2 wanted(Vec2(settings.size) * scale);
    return glm::max(glm::min(wanted, work_area(monitor).size()), settings.least_size);
}

GLFWwindow* open_window(const WindowSettings& settings) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    for (const int unused : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS})
        glfwWindowHint(unused, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, settings.desktop_name.c_str());
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, settings.desktop_name.c_str());

    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    const IVec2 size = first_size(settings, monitor);
    GLFWwindow* const window = glfwCreateWindow(size.x, size.y, settings.title.c_str(), nullptr, nullptr);
    if (!window)
        throw Error("This display cannot draw with OpenGL 3.3, which a window needs");

    const IVec2 least = glm::min(settings.least_size, size);
    glfwSetWindowSizeLimits(window, least.x, least.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
    const IRect screen = work_area(monitor);
    const IVec2 corner = glm::max(screen.centre() - size / 2, screen.position());
    glfwSetWindowPos(window, corner.x, corner.y);
    return window;
}

} // namespace

struct Window::Native {
    EventQueue queue;
    Glfw glfw;
    GLFWwindow* window = nullptr;
    std::optional<Gamepads> gamepads;
    /// Where the window was before it filled the screen.
    IRect windowed;
    bool vsync = true;
    Cursor cursor = Cursor::Arrow;
    std::array<GLFWcursor*, static_cast<int>(Cursor::ResizeUpDown) + 1> cursors{};
};

Window::Window(const WindowSettings& settings) : native_(std::make_unique<Native>()) {
    keep_freed_memory();
    native_->window = open_window(settings);
    native_->vsync = settings.vsync;
    report_events(native_->window, native_->queue);
    glfwMakeContextCurrent(native_->window);
    glfwSwapInterval(settings.vsync ? 1 : 0);
    glfwShowWindow(native_->window);
}

Window::~Window() = default;

GlLoader Window::gl_loader() {
    return glfwGetProcAddress;
}

std::span<const Event> Window::events(double wait_seconds) {
    std::vector<Event>& queued = native_->queue.events;
    queued.clear();
    if (wait_seconds > 0)
        glfwWaitEventsTimeout(wait_seconds);
    else
        glfwPollEvents();
    if (native_->gamepads)
        native_->gamepads->poll(queued);
    return queued;
}

void Window::use_gamepads() {
    if (!native_->gamepads)
        native_->gamepads.emplace();
}

void Window::present() {
    glfwSwapBuffers(native_->window);
}

IVec2 Window::size() const {
    IVec2 pixels{};
    glfwGetFramebufferSize(native_->window, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

float Window::scale() const {
    float scale = 1;
    glfwGetWindowContentScale(native_->window, &scale, nullptr);
    return scale;
}

int Window::refresh_rate() const {
    constexpr int usual_rate = 60;
    GLFWmonitor* const monitor = monitor_under(native_->window);
    const GLFWvidmode* const mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
    return mode && mode->refreshRate > 0 ? mode->refreshRate : usual_rate;
}

bool Window::fullscreen() const {
    return glfwGetWindowMonitor(native_->window) != nullptr;
}

void Window::set_fullscreen(bool on) {
    if (on == fullscreen())
        return;
    GLFWwindow* const window = native_->window;
    if (!on) {
        const IRect back = native_->windowed;
        glfwSetWindowMonitor(window, nullptr, back.x, back.y, back.width, back.height, GLFW_DONT_CARE);
    } else if (GLFWmonitor* const monitor = monitor_under(window)) {
        native_->windowed = area_of(window);
        const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(window, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
    }
    // Some drivers forget the interval when the window changes its monitor.
    glfwSwapInterval(native_->vsync ? 1 : 0);
}

void Window::set_title(const std::string& title) {
    glfwSetWindowTitle(native_->window, title.c_str());
}

void Window::set_icon(IVec2 size, const unsigned char* rgba) {
    const GLFWimage icon{size.x, size.y, const_cast<unsigned char*>(rgba)};
    glfwSetWindowIcon(native_->window, 1, &icon);
}

void Window::set_cursor(Cursor cursor) {
    static_assert(GLFW_ARROW_CURSOR + static_cast<int>(Cursor::ResizeUpDown) == GLFW_VRESIZE_CURSOR);
    if (std::exchange(native_->cursor, cursor) == cursor)
        return;
    GLFWcursor*& shape = native_->cursors[static_cast<int>(cursor)];
    if (!shape)
        shape = glfwCreateStandardCursor(GLFW_ARROW_CURSOR + static_cast<int>(cursor));
    glfwSetCursor(native_->window, shape);
}

std::string Window::clipboard() const {
    const char* const text = glfwGetClipboardString(native_->window);
    return text ? text : "";
}

void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(native_->window, text.c_str());
}

} // namespace bramble
