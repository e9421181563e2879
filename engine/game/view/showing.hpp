#pragma once

#include "engine/content/record.hpp"
#include "engine/game/session.hpp"
#include "engine/game/ui/painter.hpp"

namespace bramble {

/// What a step's `draw` sees, in one frame.
class Showing {
public:
    Showing(const Session& shown_in, Painter& drawn_with, const StepKind& kind, const Show& show, double time)
        : session(shown_in), painter(drawn_with), progress(show.ramp.at(time)),
          arguments_(show.arguments, kind.fields) {}

    /// The step's value for one of its kind's fields, or the default.
    const Value& operator[](std::string_view key) const { return arguments_[key]; }
    const std::string& text(std::string_view key) const { return arguments_[key].as_string(); }
    /// Null if the field is empty.
    ImageRef picture(std::string_view key) const {
        return session.picture(resolve_reference(session.game().file, text(key)));
    }

    const Session& session;
    Painter& painter;
    /// From 0 to 1.
    float progress;

private:
    Record arguments_;
};

} // namespace bramble
