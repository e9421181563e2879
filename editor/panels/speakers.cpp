#include "editor/panels/speakers.hpp"

#include <mutex>

namespace bramble::editor {
namespace {

struct Sound {
    std::mutex mutex;
    std::string complaint;
    /// Last, so that its thread ends first.
    std::optional<Speakers> speakers;
};

} // namespace

Speakers& speakers_of(Shell& shell) {
    Sound& sound = shell.state<Sound>();
    if (!sound.speakers)
        sound.speakers.emplace([&sound](const Error& error) {
            const std::scoped_lock lock(sound.mutex);
            sound.complaint = error.what();
        });
    if (const std::scoped_lock lock(sound.mutex); !sound.complaint.empty())
        shell.editor.status = std::exchange(sound.complaint, {});
    return *sound.speakers;
}

void hush(Shell& shell) {
    shell.state<Sound>().speakers.reset();
}

} // namespace bramble::editor
