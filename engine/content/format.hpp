#pragma once

#include "engine/core/files/path.hpp"
#include "engine/data/value.hpp"

#include <span>

namespace bramble {

/// The history of one kind of Bramble's files. Each kind counts its `format` on its own.
struct Format {
    using Migration = void (*)(Node& root);

    /// The first turns format 1 into format 2, and so on.
    std::span<const Migration> migrations;

    /// The one that this release writes.
    constexpr int number() const { return static_cast<int>(migrations.size()) + 1; }

    /// Throws an Error unless `root` has a `format` that this release can read.
    void check(const Node& root, const Path& file) const;
    /// Checks that, and gives the file as this release would have written it.
    Node upgraded(Node root, const Path& file) const;
};

inline constexpr Format game_format;
inline constexpr Format sprite_format;
inline constexpr Format script_format;
inline constexpr Format licence_format;
inline constexpr Format save_format;
inline constexpr Format options_format;
inline constexpr Format recording_format;

} // namespace bramble
