// How edits reach documents, and become steps of the history.

#include "editor/document/journal.hpp"
#include "editor/document/workspace.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

/// Makes them last to first, all or none. Gives those that take them back.
std::vector<FileMove> make_moves(std::vector<FileMove> moves) {
    std::vector<FileMove> made;
    try {
        for (; !moves.empty(); moves.pop_back())
            made.push_back(moves.back().make());
    } catch (const Error&) {
        for (; !made.empty(); made.pop_back())
            made.back().make();
        throw;
    }
    return made;
}

} // namespace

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

void Workspace::flush() {
    const Indivisible whole;
    std::vector<const Document*> all;
    all.reserve(documents_.size());
    for (const auto& [id, document] : documents_)
        all.push_back(&document);
    journal_->write(all);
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
            std::get<FileMove>(last.change).make();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the file is safe where it is; the rest must roll back
        }
    }
}

void Workspace::finish_step(std::string label, std::uint64_t merge) {
    forbid_cancelling();
    Step step{.label = std::move(label), .home = active, .merge = merge};
    for (Undoing& undoing : std::exchange(open_edits_, {})) {
        if (FileMove* const move = std::get_if<FileMove>(&undoing.change)) {
            step.moves.push_back(std::move(*move));
            continue;
        }
        auto part = std::ranges::find(step.parts, undoing.document, &StepPart::document);
        if (part == step.parts.end())
            part = step.parts.insert(part, {undoing.document, {}, undoing.state, document(undoing.document).path()});
        part->edits.push_back(std::move(std::get<Edit>(undoing.change)));
    }
    if (!step.parts.empty() || !step.moves.empty())
        history_.add(std::move(step));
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

const Step* Workspace::take_step(Direction direction) {
    const Step* const next = busy() ? nullptr : history_.next(active, direction);
    if (!next)
        return nullptr;
    forbid_cancelling();
    Progress progress(direction == Direction::Undo ? "Undoing" : "Redoing", 2);
    std::vector<FileMove> moves_back = make_moves(next->moves);
    Step& step = history_.turn(*next, direction);
    step.moves = std::move(moves_back);
    for (StepPart& part : step.parts)
        turn_part(part);
    progress.advance();
    flush();
    return &step;
}

} // namespace bramble::editor
