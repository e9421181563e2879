#pragma once

#include "engine/audio/sound_file.hpp"

#include <array>

namespace bramble {

/// One sound streaming through the current OpenAL context.
class Voice {
public:
    /// Throws Error. It is silent until `feed`.
    Voice(const Path& path, bool loop);
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice();

    const Path& path() const { return path_; }
    void set_gain(float gain) const;

    /// Decodes what will be needed soon. Gives false once all has been heard.
    bool feed();

private:
    Path path_;
    SoundFile file_;
    bool loop_;
    unsigned source_ = 0;
    std::array<unsigned, 6> buffers_{};
    /// Those of `buffers_` that are not queued.
    std::vector<unsigned> spare_;
    std::vector<float> samples_;
};

} // namespace bramble
