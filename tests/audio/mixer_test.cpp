#include "engine/audio/mixer.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/folders.hpp"

#include <cmath>
#include <numbers>

namespace bramble::test {
namespace {

constexpr int rate = 44100;

double wave(int hertz, std::size_t frame) {
    return std::sin(2 * std::numbers::pi * hertz * static_cast<double>(frame) / rate);
}

class Mixing : public testing::Test {
protected:
    /// A mono WAV file of a sine at a quarter of full scale.
    Path tone(std::string_view name, int hertz, int frames) const {
        std::string bytes;
        const auto put = [&](int number, int size) {
            for (int byte = 0; byte < size; ++byte)
                bytes += static_cast<char>(number >> 8 * byte);
        };
        bytes += "RIFF";
        put(36 + 2 * frames, 4);
        bytes += "WAVEfmt ";
        for (const auto& [number, size] : {std::pair{16, 4}, {1, 2}, {1, 2}, {rate, 4}, {2 * rate, 4}, {2, 2}, {16, 2}})
            put(number, size);
        bytes += "data";
        put(2 * frames, 4);
        for (int frame = 0; frame < frames; ++frame)
            put(static_cast<int>(8192 * wave(hertz, frame)), 2);
        return folder.write(name, bytes);
    }

    /// The left channel of the next tenths of a second.
    std::vector<float> listen(int tenths) {
        std::vector<float> left;
        std::vector<float> both(2 * rate / 50);
        for (int piece = 0; piece < 5 * tenths; ++piece) {
            mixer.capture(both);
            mixer.advance(0.02F);
            for (std::size_t i = 0; i < both.size(); i += 2)
                left.push_back(both[i]);
        }
        return left;
    }

    /// 1 for a `tone` at full volume.
    static double strength(const std::vector<float>& samples, int hertz) {
        double in_phase = 0;
        double across = 0;
        for (std::size_t i = 0; i < samples.size(); ++i) {
            in_phase += samples[i] * wave(hertz, i);
            across += samples[i] * std::cos(2 * std::numbers::pi * hertz * static_cast<double>(i) / rate);
        }
        return 8 * std::hypot(in_phase, across) / static_cast<double>(samples.size());
    }

    ScratchFolder folder;
    std::vector<std::string> complaints;
    Mixer mixer{[this](const Error& error) { complaints.emplace_back(error.what()); }, rate};
};

TEST_F(Mixing, AnEffectPlaysOnceAtItsVolumeOverTheMusic) {
    mixer.play({{tone("bell.wav", 880, rate / 5)}, tone("tune.wav", 220, rate), 0.5F, 1});
    const std::vector<float> during = listen(2);
    EXPECT_NEAR(strength(during, 880), 0.5, 0.03);
    EXPECT_NEAR(strength(during, 220), 1, 0.03);
    EXPECT_NEAR(strength(listen(10), 880), 0, 0.01);
}

TEST_F(Mixing, MusicLoopsWithoutAGap) {
    // Thirty whole waves, which is no whole number of buffers.
    mixer.play({.music = tone("tune.wav", 441, 3000)});
    const std::vector<float> heard = listen(30);
    for (std::size_t i = 1000; i + 100 < heard.size(); ++i)
        ASSERT_NEAR(heard[i], heard[i + 100], 0.001) << i;
    EXPECT_NEAR(strength(heard, 441), 1, 0.02);
}

TEST_F(Mixing, MusicCrossFadesAndThenFadesToSilence) {
    mixer.play({.music = tone("village.wav", 220, rate)});
    listen(3);
    mixer.play({.music = tone("cave.wav", 660, rate)});
    listen(4);
    const std::vector<float> midway = listen(2);
    EXPECT_NEAR(strength(midway, 220), 0.7, 0.06);
    EXPECT_NEAR(strength(midway, 660), 0.7, 0.06);
    listen(5);
    const std::vector<float> after = listen(2);
    EXPECT_NEAR(strength(after, 220), 0, 0.01);
    EXPECT_NEAR(strength(after, 660), 1, 0.02);
    mixer.play({});
    listen(11);
    EXPECT_NEAR(strength(listen(2), 660), 0, 0.001);
}

TEST_F(Mixing, AFileThatIsNoSoundIsNamedOnceAndAnEmptyOneEnds) {
    const SoundCues cues{{folder.write("bad.ogg", "text")}, tone("empty.wav", 220, 0)};
    mixer.play(cues);
    mixer.play(cues);
    EXPECT_NEAR(strength(listen(1), 220), 0, 0.001);
    ASSERT_EQ(complaints.size(), 1);
    EXPECT_TRUE(mentions(complaints.front(), {"bad.ogg", "not a sound"}));
}

} // namespace
} // namespace bramble::test
