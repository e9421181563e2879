#include "engine/story/script_run.hpp"

#include "engine/core/random.hpp"
#include "engine/story/game_content.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// Those of a frame that only says whose script this is.
const std::vector<Step> no_steps;

/// Where `before[index]` is among the edited steps; nothing if it has gone.
std::optional<std::size_t> follow_step(const std::vector<Step>& before, std::size_t index,
                                       const std::vector<Step>& edited) {
    const Step& old = before[index];
    const auto is_alike = [&](const Step& step) { return step.kind->name == old.kind->name; };
    const auto only = [&](const auto& fits) -> std::optional<std::size_t> {
        if (std::ranges::count_if(edited, fits) != 1)
            return std::nullopt;
        return std::ranges::find_if(edited, fits) - edited.begin();
    };
    if (const auto same = only([&](const Step& step) { return step.node == old.node && is_alike(step); });
        same && old.node)
        return same;
    // Files that are not open in the editor, and objects' own steps, have no ids.
    if (edited.size() == before.size() && is_alike(edited[index]))
        return index;
    return only([&](const Step& step) { return is_alike(step) && step.arguments == old.arguments; });
}

/// Without its paths, which differ from one machine to the next.
std::string digest_of(const Step& step) {
    Node arguments{{"do", step.kind->name}};
    for (const Field& field : step.kind->fields)
        if (step.arguments.has(field.key))
            arguments.set(field.key, is_file_kind(field.kind) ? Value(name_of(step.text(field.key))) : step[field.key]);
    return fmt::format("{:08x}", hash_of(format_json(arguments)) >> 32);
}

std::vector<int> steps_with(const std::vector<Step>& steps, std::string_view kind, std::string_view digest) {
    std::vector<int> found;
    for (int index = 0; index < std::ssize(steps); ++index)
        if (steps[index].kind->name == kind && digest_of(steps[index]) == digest)
            found.push_back(index);
    return found;
}

/// How many of the edited steps count as begun; nothing if that cannot be told.
std::optional<int> begun_among(const std::vector<Step>& steps, const SavedFrame& saved) {
    if (saved.begun == 0)
        return 0;
    const std::vector<int> twins = steps_with(steps, saved.last, saved.digest);
    if (std::ssize(twins) == saved.twins && saved.twins_before < saved.twins)
        return twins[saved.twins_before] + 1;
    // It has been edited where it stands.
    if (std::ssize(steps) == saved.steps && saved.begun <= saved.steps &&
        steps[saved.begun - 1].kind->name == saved.last)
        return saved.begun;
    return std::nullopt;
}

} // namespace

void ScriptRun::call(ScriptRef script, const Story& story, std::string self) {
    Frame frame{.script = std::move(script), .self = std::move(self)};
    if (frame.self.empty() && frame.script->subject)
        frame.self = frame.script->subject->key;
    frame.steps = &frame.script->steps;
    int depth = 0;
    for (const Frame& outer : std::span(frames_).subspan(std::min(depth_at_choice_, frames_.size()))) {
        if (outer.branch >= 0)
            continue;
        const bool same = outer.script == frame.script;
        if (same && !frame.story_at_call)
            frame.story_at_call = std::make_shared<const Story>(story);
        const bool loops = same && outer.story_at_call && *outer.story_at_call == story;
        if (loops || ++depth >= deepest_call)
            throw error(fmt::format("the script \"{}\" is called again and again, without end",
                                    name_of(frame.script->subject ? this->script().file : frame.script->file)));
    }
    frames_.push_back(std::move(frame));
}

ScriptRun ScriptRun::for_same_object() const {
    ScriptRun run;
    if (const Frame* const owned = owner())
        run.frames_.push_back({.script = owned->script, .steps = &no_steps, .self = owned->self});
    return run;
}

void ScriptRun::enter(int branch) {
    frames_.push_back({frames_.back().script, branch, &step().branches[branch].steps});
}

std::optional<Cue> ScriptRun::advance(Story& story, GameContent& content) {
    while (!frames_.empty() && !story.ended) {
        Frame& frame = frames_.back();
        if (frame.next >= frame.steps->size()) {
            frames_.pop_back();
            depth_at_choice_ = std::min(depth_at_choice_, frames_.size());
            continue;
        }
        ++frame.next;
        if (++steps_since_choice_ > most_steps_without_a_choice)
            throw error(fmt::format("the script has run {} steps without the player getting a turn",
                                    most_steps_without_a_choice));
        StepCall call(*this, story, content);
        const StepKind& kind = *call.step().kind;
        if (kind.run)
            kind.run(call);
        if (call.cue_)
            return std::move(call.cue_);
        if (kind.act)
            return ActCue{};
    }
    *this = {};
    return std::nullopt;
}

void ScriptRun::choose(int option, const Story& story) {
    const std::vector<Branch>& branches = step().branches;
    for (std::size_t i = 0; i < branches.size(); ++i) {
        if (branches[i].when.holds(story) && option-- == 0) {
            enter(static_cast<int>(i));
            break;
        }
    }
    note_turn();
}

void ScriptRun::drop_finished_callers() {
    const auto is_finished = [](const Frame& frame) { return frame.next >= frame.steps->size(); };
    // The frames of one script are its top one, and the branches after that.
    for (std::size_t first = 0, end = 1; end < frames_.size(); ++end) {
        if (frames_[end].branch >= 0)
            continue;
        const std::span<const Frame> caller = std::span(frames_).subspan(first, end - first);
        if (!caller.front().script->subject && std::ranges::all_of(caller, is_finished)) {
            frames_.erase(frames_.begin() + static_cast<std::ptrdiff_t>(first),
                          frames_.begin() + static_cast<std::ptrdiff_t>(end));
            end = first;
        }
        first = end;
    }
}

void ScriptRun::note_turn() {
    depth_at_choice_ = frames_.size();
    steps_since_choice_ = 0;
}

const Step& ScriptRun::step() const {
    return (*frames_.back().steps)[frames_.back().next - 1];
}

const ScriptRun::Frame* ScriptRun::owner() const {
    const auto owned = std::find_if(frames_.rbegin(), frames_.rend(),
                                    [](const Frame& frame) { return frame.branch < 0 && frame.script->subject; });
    return owned == frames_.rend() || owned->self.empty() ? nullptr : &*owned;
}

const Subject* ScriptRun::subject() const {
    return owner() ? &*owner()->script->subject : nullptr;
}

std::string_view ScriptRun::self() const {
    return owner() ? std::string_view(owner()->self) : std::string_view();
}

Error ScriptRun::error(std::string cause) const {
    return {script().file, step().place, std::move(cause)};
}

bool ScriptRun::reload(const std::function<ScriptRef(const ScriptRef&)>& newer, bool again) {
    std::vector<Frame> reloaded;
    for (Frame frame : frames_) {
        // `frames_` keeps these alive.
        const std::vector<Step>& before = *frame.steps;
        if (frame.branch < 0) {
            frame.script = newer(frame.script);
            frame.steps = before.empty() ? &no_steps : &frame.script->steps;
        } else {
            const std::vector<Branch>& branches = (*reloaded.back().steps)[reloaded.back().next - 1].branches;
            if (static_cast<std::size_t>(frame.branch) >= branches.size())
                return false;
            frame.script = reloaded.back().script;
            frame.steps = &branches[frame.branch].steps;
        }
        if (frame.next > 0 && frame.steps != &before) {
            const std::optional<std::size_t> last = follow_step(before, frame.next - 1, *frame.steps);
            if (!last)
                return false;
            frame.next = *last + 1;
        }
        reloaded.push_back(std::move(frame));
    }
    frames_ = std::move(reloaded);
    if (again && !frames_.empty() && frames_.back().next > 0)
        --frames_.back().next;
    return true;
}

std::vector<const Step*> ScriptRun::steps_ahead() const {
    std::vector<const Step*> ahead;
    for (const Frame& frame : frames_)
        if (frame.next < frame.steps->size())
            ahead.push_back(&(*frame.steps)[frame.next]);
    return ahead;
}

std::string ScriptRun::position() const {
    std::string text;
    for (const Frame& frame : frames_)
        text += fmt::format("{}/{}/{};", name_of(frame.script->file), frame.branch, frame.next);
    return text;
}

std::vector<SavedFrame> ScriptRun::save() const {
    std::vector<SavedFrame> saved;
    saved.reserve(frames_.size());
    for (const Frame& frame : frames_) {
        SavedFrame& one = saved.emplace_back(SavedFrame{frame.branch < 0 ? address_of(*frame.script) : ScriptAddress{},
                                                        frame.self, frame.branch, static_cast<int>(frame.next),
                                                        static_cast<int>(frame.steps->size())});
        if (frame.next == 0)
            continue;
        const Step& last = (*frame.steps)[frame.next - 1];
        one.last = last.kind->name;
        one.digest = digest_of(last);
        const std::vector<int> twins = steps_with(*frame.steps, one.last, one.digest);
        one.twins_before = static_cast<int>(std::ranges::find(twins, one.begun - 1) - twins.begin());
        one.twins = static_cast<int>(twins.size());
    }
    return saved;
}

std::optional<ScriptRun> ScriptRun::load(const std::vector<SavedFrame>& saved, GameContent& content) {
    ScriptRun run;
    for (const SavedFrame& frame : saved) {
        if (frame.branch < 0) {
            const ScriptRef script = content.script_at(frame.script);
            if (!script)
                return std::nullopt;
            run.frames_.push_back(
                {.script = script, .steps = frame.steps == 0 ? &no_steps : &script->steps, .self = frame.self});
        } else if (run.has_begun() && frame.branch < std::ssize(run.step().branches)) {
            run.enter(frame.branch);
        } else {
            return std::nullopt;
        }
        const std::optional<int> begun = begun_among(*run.frames_.back().steps, frame);
        if (!begun)
            return std::nullopt;
        run.frames_.back().next = *begun;
    }
    run.note_turn();
    return run;
}

GameRef StepCall::game() const {
    return content_.game();
}

void StepCall::call(const Path& script) const {
    run_.call(content_.sound_script(script), story_);
}

} // namespace bramble
