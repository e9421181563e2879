#include "engine/audio/sound_file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/native_path.hpp"

#include <sndfile.h>

#include <fstream>

namespace bramble {
namespace {

/// For a file that libsndfile has just refused, whose own words say little to an author.
std::string why_unplayable(const Path& path) {
    const int failure = sf_error(nullptr);
    std::string detail = sf_strerror(nullptr);
    std::ifstream file(to_native(path), std::ios::binary);
    if (!file)
        return "it cannot be opened for reading";
    std::string head(64, '\0');
    head.resize(file.read(head.data(), std::ssize(head)).gcount());
    const auto holds = [&](std::size_t at, std::string_view mark) {
        return head.size() > at && head.compare(at, mark.size(), mark) == 0;
    };
    const std::string formats = "Bramble plays Ogg Vorbis, Opus, FLAC, MP3 and WAV";
    if (head.empty())
        return "it is empty";
    if (holds(0, "version https://git-lfs"))
        return "it is a Git LFS pointer, not the sound itself; \"git lfs pull\" fetches that";
    if (holds(0, "MThd") || holds(8, "RMID"))
        return "it is a MIDI file, which holds notes and no sound; " + formats;
    if (holds(4, "ftyp"))
        return "it is an MP4 or AAC file; " + formats;
    const bool is_ours =
        holds(0, "OggS") || holds(0, "fLaC") || holds(0, "ID3") || holds(0, "\xff") || holds(8, "WAVE");
    if (!is_ours)
        return "it is not a sound that Bramble can play: Ogg Vorbis, Opus, FLAC, MP3 or WAV";
    const std::string cause = "it is cut short or damaged, or its codec or number of channels is not supported";
    return failure == SF_ERR_UNRECOGNISED_FORMAT ? cause : cause + " (" + detail + ")";
}

} // namespace

SoundFile::SoundFile(const Path& path) : file_(nullptr, sf_close) {
    if (!is_file(path))
        throw Error(path, "", "there is no such sound file");
    SF_INFO info{};
    file_.reset(sf_open(path.c_str(), SFM_READ, &info));
    if (!file_)
        throw Error(path, "", why_unplayable(path));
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

void require_playable_sound(const Path& path) {
    std::vector<float> samples;
    SoundFile(path).read(1, false, samples);
    if (samples.empty())
        throw Error(path, "", "it holds no sound: it is empty after its header, cut short or damaged");
}

} // namespace bramble
