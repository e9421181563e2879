#pragma once

#include "engine/content/sound_cues.hpp"
#include "engine/core/error.hpp"

#include <functional>
#include <memory>

namespace bramble {

/// A Mixer on a thread of its own, so that neither opening the device nor decoding ever holds up a frame.
/// The device is left alone until there is something to hear.
class Speakers {
public:
    /// `complain` is called on that thread.
    explicit Speakers(std::function<void(const Error&)> complain);
    ~Speakers();

    void play(const SoundCues& cues);

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

} // namespace bramble
