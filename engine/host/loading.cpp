#include "engine/host/loading.hpp"

#include "engine/game/ui/painter.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/pacer.hpp"

#include <algorithm>

namespace bramble {
namespace {

using namespace std::chrono_literals;

bool gives_up(const Event& event) {
    const auto* const key = std::get_if<KeyEvent>(&event);
    return std::holds_alternative<CloseEvent>(event) || (key && key->down && key->key == Key::Escape);
}

void draw_progress(const Painter& painter, const TaskProgress& progress) {
    constexpr Color ink{200, 204, 214};
    const Rect bar{200, 186, 240, 4};
    painter.text(progress.what + "...", {120, 160, 400, 20}, {ink, 1, Align::Centre});
    painter.fill(bar, ink.faded(0.2F));
    painter.fill({bar.x, bar.y, bar.width * progress.share, bar.height}, ink);
}

} // namespace

Loaded load(const PlayOptions& options) {
    const double start = seconds_now();
    auto playthrough = std::make_unique<Playthrough>(options);
    return {std::move(playthrough), seconds_now() - start};
}

bool wait_for_loading(const Task<Loaded>& loading, Window& window) {
    if (loading.is_over(400ms))
        return true;
    // The game's own theme is not known yet.
    Library library;
    const Skin skin{{.font_size = 11}, default_font(library)};
    Renderer renderer(Window::gl_loader());
    DrawList list;
    do {
        if (std::ranges::any_of(window.events(0), gives_up))
            return false;
        list.reset(window.size(), black);
        draw_progress(Painter(list, skin), loading.progress());
        renderer.draw(list);
        window.present();
    } while (!loading.is_over(100ms));
    return true;
}

} // namespace bramble
