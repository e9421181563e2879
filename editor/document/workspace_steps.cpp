// How edits reach documents, and become steps of the history.

#include "editor/document/journal.hpp"
#include "editor/document/workspace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble::editor {

Edit Workspace::apply(DocumentId document, Edit edit) {
    const Indivisible whole;
    Document& changed = this->document(document);
    note_stale(changed, edit);
    const std::size_t noted = journal_->note_edit(document, edit);
    try {
        return changed.apply(std::move(edit));
    } catch (const Error&) {
        journal_->take_back(noted);
        throw;
    }
}

void Workspace::amend(DocumentId document, Edit edit) {
    apply(document, std::move(edit));
    flush();
}

void Workspace::flush(const DiskChange* change) {
    const Indivisible whole;
    std::vector<const Document*> all;
    all.reserve(documents_.size());
    for (const auto& [id, document] : documents_)
        all.push_back(&document);
    journal_->write(all, change);
    update_library();
}

void Workspace::roll_back(std::size_t start) {
    const Indivisible whole;
    Progress progress("Taking it back", open_edits_.size() - std::min(start, open_edits_.size()));
    for (; open_edits_.size() > start; open_edits_.pop_back(), progress.advance()) {
        Undoing& last = open_edits_.back();
        if (Edit* const edit = std::get_if<Edit>(&last.change)) {
            apply(last.document, std::move(*edit));
            document(last.document).state = last.state;
            continue;
        }
        try {
            if (const FileMove* const move = std::get_if<FileMove>(&last.change))
                move->make();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the file is safe where it is; the rest must roll back
        }
    }
}

void Workspace::finish_step(std::string label, std::uint64_t merge) {
    forbid_cancelling();
    UndoStep step{.label = std::move(label), .home = active, .merge = merge, .serial = ++last_state_};
    std::vector<FileMove> made;
    std::vector<FileMove> planned;
    for (Undoing& undoing : std::exchange(open_edits_, {})) {
        const auto add_edit = [&](Edit& edit) {
            auto part = std::ranges::find(step.parts, undoing.document, &StepPart::document);
            if (part == step.parts.end())
                part =
                    step.parts.insert(part, {undoing.document, {}, undoing.state, document(undoing.document).path()});
            part->edits.push_back(std::move(edit));
        };
        std::visit(Overloaded{add_edit,
                              [&](FileMove& back) {
                                  made.push_back({back.to, back.from});
                                  step.moves.push_back(std::move(back));
                              },
                              [&](PlannedMove& plan) {
                                  planned.push_back(plan.move);
                                  step.moves.push_back({plan.move.to, plan.move.from});
                                  step.follow = std::move(plan.follow);
                              },
                              [&](StepCheck& check) { step.check = std::move(check); }},
                   undoing.change);
    }
    if (!step.moves.empty()) {
        // From here on, making such a step is redoing it.
        turn_parts(step);
        try {
            turn_with_files(step, std::move(planned), made);
        } catch (const Error&) {
            for (const FileMove& move : made)
                open_edits_.push_back({0, FileMove{move.to, move.from}});
            roll_back(0);
            flush();
            throw;
        }
    }
    if (!step.parts.empty() || !step.moves.empty())
        note_tie(history_.add(std::move(step)), false);
    flush();
}

void Workspace::turn_part(StepPart& part) {
    Document& changed = document(part.document);
    // After Save As into another folder, the paths in older edits mean something only from the old place.
    const Path here = changed.path();
    const bool visit_base =
        folder_of(part.base) != folder_of(here) &&
        !std::ranges::all_of(part.edits, [](const Edit& edit) { return std::holds_alternative<SetCells>(edit); });
    if (visit_base)
        apply(part.document, SetPath{part.base});
    std::ranges::reverse(part.edits);
    for (Edit& edit : reported({}, part.edits))
        edit = apply(part.document, std::move(edit));
    part.base = changed.path();
    if (visit_base)
        apply(part.document, SetPath{here});
    std::swap(changed.state, part.state);
}

void Workspace::turn_parts(UndoStep& step) {
    for (StepPart& part : step.parts)
        turn_part(part);
}

void Workspace::refuse_if_blocked(const UndoStep& next, Direction direction) {
    const bool is_undo = direction == Direction::Undo;
    std::string obstacle = next.obstacle;
    // Only somebody who is looking at a file may take another program's work out of it.
    if (next.from_outside && is_undo && !next.changes(active))
        obstacle = document(next.parts.front().document).title() + " has been changed by another program since";
    if (obstacle.empty())
        return;
    const std::vector<const UndoStep*> own = history_.steps(active, direction);
    std::string message = fmt::format("\"{}\" cannot be {}, because {}.", (is_undo ? own.back() : own.front())->label,
                                      is_undo ? "undone" : "redone", obstacle);
    if (history_.set_aside(active, direction))
        message += fmt::format(" That step did not touch {}, so the next {} here passes over it.",
                               document(active).title(), is_undo ? "undo" : "redo");
    throw Error(message);
}

const UndoStep* Workspace::take_step(Direction direction) {
    UndoStep* const next = busy() ? nullptr : history_.next(active, direction);
    if (!next)
        return nullptr;
    refuse_if_blocked(*next, direction);
    if (next->check)
        next->check(*next, direction);
    forbid_cancelling();
    Progress progress(direction == Direction::Undo ? "Undoing" : "Redoing", 2);
    if (next->moves.empty())
        turn_parts(*next);
    else
        turn_with_files(*next, {next->moves.rbegin(), next->moves.rend()});
    UndoStep& step = history_.turn(*next, direction);
    std::ranges::reverse(step.moves);
    for (FileMove& move : step.moves)
        std::swap(move.from, move.to);
    if (step.from_outside) {
        int& undone = document(step.parts.front().document).reloads_undone;
        undone = std::max(undone + (direction == Direction::Undo ? 1 : -1), 0);
    }
    note_tie(step, true);
    progress.advance();
    flush();
    return &step;
}

} // namespace bramble::editor
