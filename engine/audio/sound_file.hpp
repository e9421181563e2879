#pragma once

#include "engine/core/files/path.hpp"

#include <memory>
#include <vector>

struct sf_private_tag;

namespace bramble {

/// Decodes a sound file bit by bit, as stereo.
class SoundFile {
public:
    /// Throws Error.
    explicit SoundFile(const Path& path);

    /// Frames a second.
    int rate() const { return rate_; }

    /// Fills `samples`, left and right in turn, with up to `frames` frames: fewer only at the end of one that does
    /// not `loop`.
    void read(int frames, bool loop, std::vector<float>& samples);

private:
    std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)> file_;
    int rate_ = 0;
    int channels_ = 0;
    std::vector<float> decoded_;
};

/// Throws Error, with the cause, unless the file starts to play. It needs no sound device.
void require_playable_sound(const Path& path);

} // namespace bramble
