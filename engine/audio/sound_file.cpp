#include "engine/audio/sound_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

#include <sndfile.h>

namespace bramble {

SoundFile::SoundFile(const Path& path) : file_(nullptr, sf_close) {
    if (!is_file(path))
        throw Error(path, "", "there is no such sound file");
    SF_INFO info{};
    file_.reset(sf_open(path.c_str(), SFM_READ, &info));
    if (!file_)
        throw Error(path, "", "it is not a sound that Bramble can play: Ogg Vorbis, Opus, FLAC, MP3 or WAV");
    rate_ = info.samplerate;
    channels_ = info.channels;
}

void SoundFile::read(int frames, bool loop, std::vector<float>& samples) {
    samples.clear();
    decoded_.resize(static_cast<std::size_t>(frames) * channels_);
    // Nothing to read straight after going back to the start means that the file is empty or cut short.
    for (bool rewound = false; frames > 0;) {
        const sf_count_t got = sf_readf_float(file_.get(), decoded_.data(), frames);
        for (sf_count_t frame = 0; frame < got; ++frame)
            samples.insert(samples.end(),
                           {decoded_[frame * channels_], decoded_[frame * channels_ + (channels_ > 1 ? 1 : 0)]});
        frames -= static_cast<int>(got);
        if (got <= 0 && (rewound || !loop || sf_seek(file_.get(), 0, SEEK_SET) != 0))
            return;
        rewound = got <= 0;
    }
}

} // namespace bramble
