#pragma once

#include <cstdint>
#include <string_view>

namespace bramble {

/// Spreads every bit of `bits` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/// The same for the same bytes on every machine, which std::hash is not.
constexpr std::uint64_t hash_of(std::string_view bytes) {
    std::uint64_t hash = 0;
    for (const char byte : bytes)
        hash = scramble(hash + 1) ^ static_cast<unsigned char>(byte);
    return scramble(hash);
}

/// Random numbers that are the same with every compiler, which <random>'s distributions are not.
struct Random {
    /// Any value is a good seed.
    std::uint64_t state = 0;

    std::uint64_t next() { return scramble(state += 0x9e3779b97f4a7c15U); }
    /// From 0 to `count` - 1.
    int below(int count) { return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(count) >> 32); }
    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }
    /// From 0 up to, but never, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    bool operator==(const Random&) const = default;
};

} // namespace bramble
