#include "engine/host/loading.hpp"

#include "engine/core/progress.hpp"
#include "engine/game/painter.hpp"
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

void draw_progress(const Painter& painter, const std::string& what, float share) {
    constexpr Color ink{200, 204, 214};
    const Rect bar{200, 186, 240, 4};
    painter.text(what + "...", {120, 160, 400, 20}, {ink, 1, Align::Centre});
    painter.fill(bar, ink.faded(0.2F));
    painter.fill({bar.x, bar.y, bar.width * share, bar.height}, ink);
}

} // namespace

Loaded load(const PlayOptions& options) {
    const double start = seconds_now();
    auto playthrough = std::make_unique<Playthrough>(options);
    return {std::move(playthrough), seconds_now() - start};
}

Loading::Loading(const PlayOptions& options) {
    loaded_ = std::async(std::launch::async, [this, &options] {
        const ProgressListener listener([this](const ProgressReport& report) {
            const std::scoped_lock lock(mutex_);
            const bool is_new = !report.what.empty() && what_ != report.what;
            if (is_new)
                what_ = report.what;
            share_ = std::max(is_new ? 0 : share_, report.share.value_or(0));
            return !cancelled_;
        });
        const Cancellable cancellable;
        return load(options);
    });
}

Loading::~Loading() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
}

bool Loading::wait_in(Window& window) {
    if (loaded_.wait_for(400ms) == std::future_status::ready)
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
        {
            const std::scoped_lock lock(mutex_);
            draw_progress(Painter(list, skin), what_, share_);
        }
        renderer.draw(list);
        window.present();
    } while (loaded_.wait_for(100ms) != std::future_status::ready);
    return true;
}

} // namespace bramble
