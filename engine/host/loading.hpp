#pragma once

#include "engine/host/playthrough.hpp"
#include "engine/platform/window.hpp"

#include <future>
#include <mutex>

namespace bramble {

struct Loaded {
    std::unique_ptr<Playthrough> playthrough;
    double seconds = 0;
};

/// Throws Error.
Loaded load(const PlayOptions& options);

/// Loads a game on another thread, and gives that up if this goes first.
class Loading {
public:
    /// `options` must outlive this.
    explicit Loading(const PlayOptions& options);
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading();

    /// If it takes long, shows in `window` how it goes. Gives false if the player closes that or presses Esc.
    bool wait_in(Window& window);
    /// Waits for it. Throws Error.
    Loaded take() { return loaded_.get(); }

private:
    std::mutex mutex_;
    std::string what_;
    float share_ = 0;
    bool cancelled_ = false;
    /// Last, because it waits for the thread as it goes.
    std::future<Loaded> loaded_;
};

} // namespace bramble
