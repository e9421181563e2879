#pragma once

#include "editor/panels/shell.hpp"
#include "engine/audio/speakers.hpp"

namespace bramble::editor {

/// The editor's one set of speakers. What cannot be played is reported in the status bar.
Speakers& speakers_of(Shell& shell);

/// Stops all sound and lets the device go, whose threads would keep the editor from sleeping.
void hush(Shell& shell);

} // namespace bramble::editor
