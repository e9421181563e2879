#include "engine/audio/mixer.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/alc.h>
#include <AL/alext.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace bramble {
namespace {

constexpr std::size_t most_effects = 24;

} // namespace

class Mixer::Device {
public:
    explicit Device(std::optional<int> capture_rate)
        : device_(capture_rate ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr)) {
        const std::array<int, 7> format{ALC_FORMAT_CHANNELS_SOFT,
                                        ALC_STEREO_SOFT,
                                        ALC_FORMAT_TYPE_SOFT,
                                        ALC_FLOAT_SOFT,
                                        ALC_FREQUENCY,
                                        capture_rate.value_or(0),
                                        0};
        if (device_)
            context_ = alcCreateContext(device_, capture_rate ? format.data() : nullptr);
        if (context_)
            alcMakeContextCurrent(context_);
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() {
        if (context_) {
            alcMakeContextCurrent(nullptr);
            alcDestroyContext(context_);
        }
        if (device_)
            alcCloseDevice(device_);
    }

    bool works() const { return context_ != nullptr; }
    void capture(std::span<float> samples) const {
        alcRenderSamplesSOFT(device_, samples.data(), static_cast<int>(samples.size() / 2));
    }

private:
    ALCdevice* device_;
    ALCcontext* context_ = nullptr;
};

Mixer::Mixer(Complain complain, std::optional<int> capture_rate)
    : complain_(std::move(complain)), device_(std::make_unique<Device>(capture_rate)) {}

Mixer::~Mixer() = default;

void Mixer::try_to(const Path& path, const std::function<void()>& start) {
    try {
        if (device_->works() && !path.empty() && !unplayable_.contains(path))
            start();
    } catch (const Error& error) {
        unplayable_.insert(path);
        complain_(error);
    }
}

void Mixer::play(const SoundCues& cues) {
    for (const Path& effect : std::span(cues.effects).last(std::min(cues.effects.size(), most_effects))) {
        try_to(effect, [&] { effects_.emplace_back(effect, false).set_gain(cues.effects_volume); });
        if (effects_.size() > most_effects)
            effects_.pop_front();
    }
    music_volume_ = cues.music_volume;
    if (music_ != cues.music) {
        music_ = cues.music;
        // One that is still fading out comes back from where it is.
        if (std::ranges::none_of(tunes_, [&](const Tune& tune) { return tune.voice.path() == music_; }))
            try_to(music_, [&] { tunes_.emplace_back(music_).faded_in = tunes_.empty() ? 1 : 0; });
    }
    advance(0);
}

void Mixer::advance(float seconds) {
    effects_.remove_if([](Voice& effect) { return !effect.feed(); });
    tunes_.remove_if([&](Tune& tune) {
        const bool wanted = tune.voice.path() == music_;
        tune.faded_in = std::clamp(tune.faded_in + (wanted ? seconds : -seconds) / cross_fade_seconds, 0.0F, 1.0F);
        // Along a quarter circle, so that the two together stay as loud as one.
        tune.voice.set_gain(music_volume_ * std::sin(tune.faded_in * std::numbers::pi_v<float> / 2));
        return !tune.voice.feed() || (!wanted && tune.faded_in == 0);
    });
}

void Mixer::capture(std::span<float> samples) {
    device_->capture(samples);
}

} // namespace bramble
