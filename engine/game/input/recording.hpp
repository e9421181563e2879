#pragma once

#include "engine/core/input/buttons.hpp"
#include "engine/game/input/options.hpp"
#include "engine/game/saves/saves.hpp"

namespace bramble {

/// Buttons held for some ticks.
struct Hold {
    Buttons buttons;
    std::int64_t ticks = 0;

    bool operator==(const Hold&) const = default;
};

/// What was played, with all else that decides how it goes.
struct Recording {
    /// Two days of play. A longer one is refused.
    static constexpr std::int64_t most_ticks = 10'368'000;

    std::uint64_t seed = 0;
    int text_speed = Options().text_speed;
    /// The saves that it starts with, without thumbnails.
    SaveSlots saves;
    /// The title screen starts on Continue rather than New Game.
    bool continue_selected = false;
    std::vector<Hold> holds;
    /// Values that the report must have at the end.
    Node expect;

    void add(Buttons buttons, std::int64_t ticks = 1);
    std::int64_t ticks() const;
};

/// Throws an Error that names `file`.
Recording recording_from(Node stored, const Path& file);
Recording load_recording(const Path& path);

Node recording_to_node(const Recording& recording);
void save_recording(const Recording& recording, const Path& path);

/// Hands out a recording's buttons a tick at a time. The recording must outlive it.
class Playback {
public:
    explicit Playback(const Recording& recording) : holds_(&recording.holds) {}

    bool finished() const { return hold_ == holds_->size(); }
    Buttons next();

private:
    const std::vector<Hold>* holds_;
    std::size_t hold_ = 0;
    std::int64_t tick_ = 0;
};

/// One line for each value under `expect` that `report` lacks or differs in. A flag or item that is left out is 0.
std::vector<std::string> unmet_expectations(const Node& expect, const Node& report);

} // namespace bramble
