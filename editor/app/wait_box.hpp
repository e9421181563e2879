#pragma once

#include "editor/widgets/gui.hpp"
#include "engine/core/progress.hpp"

namespace bramble::editor {

/// The box that shows how long work is going, and offers to cancel it. The work holds up one of the editor's passes,
/// so the box has a Gui of its own, and lies over the editor's last picture.
class WaitBox {
public:
    explicit WaitBox(Renderer& renderer) : gui_(renderer, {}) {}

    /// Takes the events that have come meanwhile. Gives false if they cancel the work.
    bool frame(const ProgressReport& report, const ui::FrameInput& input);
    /// For when the work is over; `last` came while the box still showed. Gives the events that the editor has yet to
    /// hear, which are all but those meant for the box.
    std::vector<Event> close(std::span<const Event> last);

    ui::Gui& gui() { return gui_; }

private:
    bool show(const ProgressReport& report);
    void hold(std::span<const Event> events, bool is_seen);

    ui::Gui gui_;
    bool is_open_ = false;
    std::string what_;
    /// The most so far, since a bar should not run backwards.
    float share_ = 0;
    std::vector<Event> held_;
};

} // namespace bramble::editor
