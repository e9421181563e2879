#pragma once

#include "engine/game/input/replay.hpp"
#include "engine/host/play.hpp"

namespace bramble {

class Renderer;
class SaveWriter;

/// A session and the files round it: its game, its saves, the user's options, and what it replays or records.
class Playthrough {
public:
    /// Loads all that play can come to. Throws Error.
    explicit Playthrough(const PlayOptions& options);
    Playthrough(const Playthrough&) = delete;
    Playthrough& operator=(const Playthrough&) = delete;
    ~Playthrough();

    Session& session() { return *session_; }
    Library& library() { return library_; }

    /// For saves' thumbnails; null if there is none.
    void set_renderer(Renderer* renderer) { renderer_ = renderer; }

    /// A person is at the controls, rather than a recording or a benchmark.
    bool is_live() const { return live_; }
    bool is_over() const;

    /// One tick, with `held` or else with the recording's buttons.
    void tick(Buttons held);

    /// Reads the game's files again. If one is bad, play goes on as it was, with a notice.
    void reload();

    /// Writes the recording, if one is being made. If play `failed`, nothing is expected of it.
    void write_recording(bool failed);
    /// Prints the report if this is a replay, and gives whether all that was expected holds.
    bool report() const;

private:
    SessionSetup live_setup(const Rules& rules, const Path& map);
    void use_save_folder(SessionSetup& setup, const Path& folder);
    ImageRef thumbnail_of(const Session& session) const;
    void store_options();

    const PlayOptions& options_;
    bool live_;
    Library library_;
    Recording replayed_;
    Playback playback_{replayed_};
    std::optional<Recording> recorded_;
    std::unique_ptr<SaveWriter> saves_;
    /// As the options file has them; nothing if that must be left alone.
    std::optional<Options> stored_options_;
    Renderer* renderer_ = nullptr;
    std::optional<Session> session_;
};

} // namespace bramble
