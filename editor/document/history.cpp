#include "editor/document/history.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace bramble::editor {
namespace {

StepPart* part_for(UndoStep& step, DocumentId document) {
    const auto found = std::ranges::find(step.parts, document, &StepPart::document);
    return found == step.parts.end() ? nullptr : &*found;
}

bool can_merge(UndoStep& earlier, const UndoStep& later) {
    const auto same_base = [&](const StepPart& part) {
        const StepPart* const before = part_for(earlier, part.document);
        return !before || before->base == part.base;
    };
    return later.merge != 0 && earlier.merge == later.merge && earlier.home == later.home && later.moves.empty() &&
           std::ranges::all_of(later.parts, same_base);
}

void merge(UndoStep& earlier, UndoStep later) {
    for (StepPart& part : later.parts) {
        if (StepPart* const before = part_for(earlier, part.document))
            std::ranges::move(part.edits, std::back_inserter(before->edits));
        else
            earlier.parts.push_back(std::move(part));
    }
    if (later.check) {
        earlier.check = std::move(later.check);
        earlier.witnesses = std::move(later.witnesses);
    }
}

void add_documents(UndoStep& to, const UndoStep& from) {
    const auto add = [&](DocumentId document) {
        if (!to.involves(document))
            to.parts.push_back({.document = document});
    };
    add(from.home);
    std::ranges::for_each(from.witnesses, add);
    for (const StepPart& part : from.parts)
        add(part.document);
}

void block(UndoStep& step, const std::string& obstacle) {
    step.merge = 0;
    if (step.obstacle.empty())
        step.obstacle = obstacle;
}

void leave_home(UndoStep& step) {
    step.home = step.parts.empty() ? 0 : step.parts.front().document;
}

bool is_in_no_history(const UndoStep& step) {
    return step.parts.empty() && (step.moves.empty() || step.home == 0);
}

} // namespace

bool UndoStep::changes(DocumentId document) const {
    return std::ranges::find(parts, document, &StepPart::document) != parts.end();
}

bool UndoStep::involves(DocumentId document) const {
    return home == document || changes(document) || std::ranges::count(witnesses, document) > 0;
}

bool UndoStep::overlaps(const UndoStep& other) const {
    return other.involves(home) ||
           std::ranges::any_of(witnesses, [&](DocumentId one) { return other.involves(one); }) ||
           std::ranges::any_of(parts, [&](const StepPart& part) { return other.involves(part.document); });
}

const UndoStep& History::add(UndoStep step) {
    if (step.check)
        step.witnesses = documents_with_steps();
    // An undone step is lost if it shares a document with the new one, or with an earlier step that is lost.
    UndoStep spoiled{.home = step.home};
    add_documents(spoiled, step);
    std::vector<UndoStep> kept;
    std::ranges::reverse(undone_);
    for (UndoStep& undone : undone_) {
        if (undone.overlaps(spoiled))
            add_documents(spoiled, undone);
        else
            kept.push_back(std::move(undone));
    }
    std::ranges::reverse(kept);
    undone_ = std::move(kept);

    if (!done_.empty() && can_merge(done_.back(), step))
        merge(done_.back(), std::move(step));
    else
        done_.push_back(std::move(step));
    return done_.back();
}

std::vector<DocumentId> History::documents_with_steps() const {
    std::set<DocumentId> found;
    for (const std::vector<UndoStep>* const steps : {&done_, &undone_}) {
        for (const UndoStep& step : *steps) {
            found.insert(step.home);
            for (const StepPart& part : step.parts)
                found.insert(part.document);
        }
    }
    found.erase(0);
    return {found.begin(), found.end()};
}

const UndoStep* History::next(DocumentId document, Direction direction) const {
    const std::vector<UndoStep>& steps = direction == Direction::Undo ? done_ : undone_;
    auto found =
        std::find_if(steps.rbegin(), steps.rend(), [&](const UndoStep& step) { return step.involves(document); });
    if (found == steps.rend())
        return nullptr;
    for (;;) {
        const auto in_the_way =
            std::find_if(steps.rbegin(), found, [&](const UndoStep& step) { return step.overlaps(*found); });
        if (in_the_way == found)
            return &*found;
        found = in_the_way;
    }
}

UndoStep* History::next(DocumentId document, Direction direction) {
    std::vector<UndoStep>& steps = direction == Direction::Undo ? done_ : undone_;
    const UndoStep* const found = std::as_const(*this).next(document, direction);
    return found ? &steps[found - steps.data()] : nullptr;
}

bool History::set_aside(DocumentId document, Direction direction) {
    std::vector<UndoStep>& steps = direction == Direction::Undo ? done_ : undone_;
    const auto own =
        std::find_if(steps.rbegin(), steps.rend(), [&](const UndoStep& step) { return step.involves(document); });
    if (own == steps.rend() || own->changes(document))
        return false;
    std::erase(own->witnesses, document);
    if (own->home == document)
        leave_home(*own);
    std::erase_if(steps, is_in_no_history);
    return true;
}

UndoStep& History::turn(const UndoStep& step, Direction direction) {
    std::vector<UndoStep>& from = direction == Direction::Undo ? done_ : undone_;
    std::vector<UndoStep>& to = direction == Direction::Undo ? undone_ : done_;
    const auto place = from.begin() + (&step - from.data());
    to.push_back(std::move(*place));
    from.erase(place);
    to.back().merge = 0;
    return to.back();
}

std::vector<const UndoStep*> History::steps(DocumentId document, Direction direction) const {
    std::vector<const UndoStep*> found;
    for (const UndoStep& step : direction == Direction::Undo ? done_ : undone_)
        if (step.involves(document))
            found.push_back(&step);
    if (direction == Direction::Redo)
        std::ranges::reverse(found);
    return found;
}

void History::forget(DocumentId document, const std::string& obstacle) {
    for (std::vector<UndoStep>* const steps : {&done_, &undone_}) {
        for (UndoStep& step : *steps) {
            if (std::erase_if(step.parts, [&](const StepPart& part) { return part.document == document; }) > 0)
                block(step, obstacle);
            std::erase(step.witnesses, document);
            if (step.home == document)
                leave_home(step);
        }
        std::erase_if(*steps, is_in_no_history);
    }
}

void History::block_moves(DocumentId document, const std::string& obstacle) {
    for (std::vector<UndoStep>* const steps : {&done_, &undone_})
        for (UndoStep& step : *steps)
            if (!step.moves.empty() && step.changes(document))
                block(step, obstacle);
}

} // namespace bramble::editor
