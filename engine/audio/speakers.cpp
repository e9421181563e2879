#include "engine/audio/speakers.hpp"

#include "engine/audio/mixer.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace bramble {

class Speakers::Worker {
public:
    explicit Worker(Mixer::Complain complain) : complain_(std::move(complain)) {}

    void post(const SoundCues& cues) {
        if (!thread_.joinable() && cues.effects.empty() && cues.music.empty())
            return;
        const std::scoped_lock lock(mutex_);
        waiting_.effects.insert(waiting_.effects.end(), cues.effects.begin(), cues.effects.end());
        waiting_.music = cues.music;
        waiting_.effects_volume = cues.effects_volume;
        waiting_.music_volume = cues.music_volume;
        if (!thread_.joinable())
            thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
        if (!cues.effects.empty())
            wake_.notify_one();
    }

private:
    void run(const std::stop_token& stop) {
        using Time = std::chrono::steady_clock;
        constexpr std::chrono::milliseconds interval(25);
        Mixer mixer(complain_);
        SoundCues cues;
        for (Time::time_point before = Time::now(); !stop.stop_requested();) {
            {
                std::unique_lock lock(mutex_);
                wake_.wait_for(lock, stop, interval, [&] { return !waiting_.effects.empty(); });
                cues = waiting_;
                waiting_.effects.clear();
            }
            mixer.play(cues);
            const Time::time_point now = Time::now();
            mixer.advance(std::chrono::duration<float>(now - before).count());
            before = now;
        }
    }

    Mixer::Complain complain_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    SoundCues waiting_;
    /// Last, so that it stops before what it uses goes.
    std::jthread thread_;
};

Speakers::Speakers(std::function<void(const Error&)> complain)
    : worker_(std::make_unique<Worker>(std::move(complain))) {}

Speakers::~Speakers() = default;

void Speakers::play(const SoundCues& cues) {
    worker_->post(cues);
}

} // namespace bramble
