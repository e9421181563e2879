#include "engine/audio/voice.hpp"

#include <AL/al.h>
#include <AL/alext.h>

namespace bramble {
namespace {

/// With six buffers, half a second at the usual rates.
constexpr int frames_a_buffer = 4096;

int source_value(unsigned source, int name) {
    int value = 0;
    alGetSourcei(source, name, &value);
    return value;
}

} // namespace

Voice::Voice(const Path& path, bool loop) : path_(path), file_(path), loop_(loop) {
    alGenSources(1, &source_);
    alGenBuffers(static_cast<int>(buffers_.size()), buffers_.data());
    // Left goes to the left speaker as it is, without being placed in a room.
    alSourcei(source_, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    spare_.assign(buffers_.begin(), buffers_.end());
}

Voice::~Voice() {
    alDeleteSources(1, &source_);
    alDeleteBuffers(static_cast<int>(buffers_.size()), buffers_.data());
}

void Voice::set_gain(float gain) const {
    alSourcef(source_, AL_GAIN, gain);
}

bool Voice::feed() {
    // Asked first: a source that stopped later than this would be started again on what it has just played.
    const bool playing = source_value(source_, AL_SOURCE_STATE) == AL_PLAYING;
    for (int heard = source_value(source_, AL_BUFFERS_PROCESSED); heard > 0; --heard)
        alSourceUnqueueBuffers(source_, 1, &spare_.emplace_back());
    for (; !spare_.empty(); spare_.pop_back()) {
        file_.read(frames_a_buffer, loop_, samples_);
        if (samples_.empty())
            break;
        alBufferData(spare_.back(), AL_FORMAT_STEREO_FLOAT32, samples_.data(),
                     static_cast<int>(samples_.size() * sizeof(float)), file_.rate());
        alSourceQueueBuffers(source_, 1, &spare_.back());
    }
    const bool has_more = spare_.size() < buffers_.size();
    if (has_more && !playing)
        alSourcePlay(source_);
    return has_more;
}

} // namespace bramble
