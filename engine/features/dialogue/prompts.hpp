#pragma once

#include "engine/features/kit.hpp"

namespace bramble {

inline Field speaker_field() {
    return {"speaker", FieldKind::String, "The name over the text, if it is not the script's own object that speaks."};
}

inline Field portrait_field() {
    return {"portrait", FieldKind::ImageFile, "A picture beside the text."};
}

/// For a step with a `text` and those two fields.
inline PromptCue prompt_of(const StepCall& call) {
    PromptCue prompt{fill_in(call.text("text"), call.story()), call.text("speaker"), call.text("portrait")};
    if (const Subject* const subject = call.subject(); subject && call["speaker"].is_null()) {
        prompt.speaker = subject->speaker;
        if (call["portrait"].is_null())
            prompt.portrait = subject->portrait;
    }
    return prompt;
}

} // namespace bramble
