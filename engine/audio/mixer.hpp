#pragma once

#include "engine/audio/voice.hpp"
#include "engine/content/sound_cues.hpp"
#include "engine/core/error.hpp"

#include <functional>
#include <list>
#include <optional>
#include <set>
#include <span>

namespace bramble {

/// Plays effects, and music that loops without a gap and cross-fades when it changes. One at a time.
class Mixer {
public:
    static constexpr float cross_fade_seconds = 1;

    using Complain = std::function<void(const Error&)>;

    /// Plays through the speakers, or stays silent if there are none. With `capture_rate`, the mix goes to `capture`
    /// instead. `complain` hears once of each file that cannot be played.
    explicit Mixer(Complain complain, std::optional<int> capture_rate = std::nullopt);
    ~Mixer();

    void play(const SoundCues& cues);
    /// Moves the fades on and keeps the streams fed. Call it at least five times a second.
    void advance(float seconds);

    /// The next frames of the mix, left and right in turn.
    void capture(std::span<float> samples);

private:
    class Device;
    struct Tune {
        explicit Tune(const Path& path) : voice(path, true) {}

        Voice voice;
        /// From 0 to 1.
        float faded_in = 0;
    };

    void try_to(const Path& path, const std::function<void()>& start);

    Complain complain_;
    std::unique_ptr<Device> device_;
    std::list<Voice> effects_;
    std::list<Tune> tunes_;
    Path music_;
    float music_volume_ = 1;
    std::set<Path> unplayable_;
};

} // namespace bramble
