#pragma once

#include "engine/game/saves/saves.hpp"

#include <future>

namespace bramble {

/// Writes saves to their folder, one after another. Autosaves go on another thread, so that crossing to another map
/// never waits for the disk.
class SaveWriter {
public:
    explicit SaveWriter(Path folder) : folder_(std::move(folder)) {}
    SaveWriter(const SaveWriter&) = delete;
    SaveWriter& operator=(const SaveWriter&) = delete;
    ~SaveWriter();

    /// Throws Error, unless it is an autosave.
    void write(int slot, const SaveSlot& content);

    /// Why an autosave failed, once; standard error has had it in full.
    std::optional<std::string> take_failure();

private:
    Path folder_;
    std::future<void> autosave_;
};

} // namespace bramble
