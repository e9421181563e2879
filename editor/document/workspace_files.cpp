// Every way in which documents reach their files.

#include "editor/document/journal.hpp"
#include "editor/document/merge.hpp"
#include "editor/document/workspace.hpp"
#include "engine/core/files/places.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

bool is_current(const Document& document, const Path& path) {
    return document.reloads_undone == 0 && stamp_of(path) == document.stamp;
}

/// The one test of whether a document's file, which is at `path`, may be written or moved.
void require_current(const Document& document, const Path& path) {
    if (is_current(document, path))
        return;
    throw Error(path, "",
                stamp_of(path) ? "another program has changed it; reload it or save it first"
                               : "another program has removed it; close it or save it first");
}

bool changes_content(const StepPart& part) {
    return !std::ranges::all_of(part.edits, [](const Edit& edit) { return std::holds_alternative<SetPath>(edit); });
}

/// What a step that moves files does to the file of one document.
class FileTurn {
public:
    /// Call it before the step is turned in the document. `part` is null if the step does not change that.
    FileTurn(const Document& document, StepPart* part, Path path)
        : document_(&document), part_(part), path_(std::move(path)), alike_(!document.modified()) {}

    /// For a document with unsaved changes, the step is made on a copy of its file.
    void prepare(const FollowMove& follow, const std::vector<FileMove>& moves) {
        const bool edited = part_ && changes_content(*part_);
        if (alike_ || (!edited && !follow))
            return;
        const auto followed = [&](File file) {
            for (const FileMove& move : moves)
                if (follow)
                    file.root = follow(file, move);
            return std::move(file.root);
        };
        saved_ = load_file(path_, document_->file().kind);
        turned_ = followed(*saved_);
        if (edited)
            before_ = followed(document_->file());
    }

    /// Call it once the step is turned. Nothing if the file's content stays.
    std::optional<FileWrite> write() {
        if (before_)
            merge_change(*before_, document_->root(), turned_);
        if (alike_ ? !changes_content(*part_) : !saved_ || turned_ == saved_->root)
            return std::nullopt;
        require_current(*document_, path_);
        const Path& path = document_->path();
        return FileWrite{path, read_file(path_),
                         alike_ ? format_file(document_->file()) : format_file({path, saved_->kind, turned_})};
    }

    /// What the document's file will then hold. `unused` names no state of the document.
    std::uint64_t saved_state(bool written, std::uint64_t unused) const {
        if (alike_ || !written)
            return alike_ ? document_->state : document_->saved_state;
        const bool goes_back = part_ && part_->saved_states && part_->saved_states->second == document_->saved_state;
        return goes_back ? part_->saved_states->first : unused;
    }

    const Document& document() const { return *document_; }

private:
    const Document* document_;
    StepPart* part_;
    /// Where the file is now.
    Path path_;
    /// Whether the file holds just what the document did.
    bool alike_;
    std::optional<File> saved_;
    Node turned_;
    /// The document before the step, but with its paths as they are after it.
    std::optional<Node> before_;
};

} // namespace

bool Workspace::changed_outside(DocumentId document) const {
    const Document* const open = find(document);
    return open && !is_current(*open, open->path());
}

void Workspace::require_seen(const Document& document, const Path& path, const Consent& consent) const {
    if (const auto given = consent.find(path); given != consent.end() && given->second == stamp_of(path))
        return;
    if (path == document.path())
        require_current(document, path);
    else if (find(path) || stamp_of(path))
        throw Error(path, "", "there is already a file of that name");
}

void Workspace::note_saved(Document& document) {
    document.stamp = stamp_of(document.path());
    document.saved_state = document.state;
    document.saved_next_object_id = std::max(document.saved_next_object_id, document.root()["nextobjectid"].as_int());
    document.reloads_undone = 0;
    document.tied = false;
    for (auto& [serial, tie] : ties_)
        tie.partly_saved = tie.unsaved.erase(document.id()) > 0 || tie.partly_saved;
    std::erase_if(ties_, [](const auto& entry) { return entry.second.unsaved.empty(); });
    journal_->note_status(document.id());
}

void Workspace::save(DocumentId document, const Path& path, const Consent& consent) {
    Document& saved = this->document(document);
    const Path old_path = saved.path();
    const std::string old_title = saved.title();
    const Path new_path = absolute_path(path);
    if (new_path != old_path && find(new_path))
        throw Error(new_path, "", "it is open here too; close it first");
    require_seen(saved, new_path, consent);
    if (new_path != old_path)
        apply(document, SetPath{new_path});
    try {
        make_folders(folder_of(new_path));
        save_file(saved.file());
    } catch (...) {
        if (new_path != old_path)
            amend(document, SetPath{old_path});
        throw;
    }
    if (new_path != old_path && saved.stamp)
        history_.block_moves(document, old_title + " has been saved under another name since");
    note_saved(saved);
    flush();
}

void Workspace::save_together(const std::vector<DocumentId>& documents, const Consent& consent) {
    DiskChange change;
    std::map<DocumentId, std::uint64_t> saved_states;
    for (const DocumentId id : reported("Saving", documents)) {
        const Document& saved = document(id);
        const Path& path = saved.path();
        require_seen(saved, path, consent);
        change.writes.push_back(
            {path, stamp_of(path) ? std::optional(read_file(path)) : std::nullopt, format_file(saved.file())});
        // In the journal they stay unsaved for now, in case the change cannot be finished after a crash.
        saved_states[id] = saved.saved_state;
    }
    change_disk(change, std::move(saved_states), [] {});
    for (const DocumentId id : documents)
        note_saved(document(id));
    flush();
}

void Workspace::change_disk(const DiskChange& change, std::map<DocumentId, std::uint64_t> saved_states,
                            FunctionRef<void()> take_back) {
    forbid_cancelling();
    const auto swap_states = [&] {
        for (auto& [id, state] : saved_states) {
            std::swap(document(id).saved_state, state);
            journal_->note_status(id);
        }
    };
    // A file that is overwritten with consent is still another program's if it has to be put back.
    std::vector<DocumentId> own;
    for (const auto& [id, state] : saved_states) {
        const Path& path = document(id).path();
        const auto move = std::ranges::find(change.moves, path, &FileMove::to);
        if (is_current(document(id), move == change.moves.end() ? path : move->from))
            own.push_back(id);
    }
    // One record holds the change and the documents as they are after it, so a crash leaves both or neither.
    swap_states();
    flush(&change);
    journal_->wait();
    const auto settle = [&] {
        for (const DocumentId id : own) {
            if (const std::optional<FileStamp> stamp = stamp_of(document(id).path()))
                document(id).stamp = stamp;
            journal_->note_status(id);
        }
        const DiskChange over;
        flush(&over);
        journal_->wait();
    };
    try {
        change.make();
    } catch (const Error&) {
        swap_states();
        take_back();
        settle();
        throw;
    }
    settle();
}

void Workspace::turn_with_files(UndoStep& step, std::vector<FileMove> moves, const std::vector<FileMove>& made) {
    check_moves(moves);
    for (const FileMove& move : moves)
        if (find(move.to))
            throw Error(move.to, "", "it is open here; close it first");
    std::vector<FileTurn> turns;
    for (const auto& [id, document] : documents_) {
        const auto part = std::ranges::find(step.parts, id, &StepPart::document);
        const bool is_part = part != step.parts.end();
        Path path = document.path();
        for (const FileMove& move : made)
            path = path == move.from ? move.to : path;
        if (!document.stamp || is_inside(assets_folder(), path) || !(is_part || (document.modified() && is_file(path))))
            continue;
        if (is_part)
            require_current(document, path);
        turns.emplace_back(document, is_part ? &*part : nullptr, path).prepare(step.follow, moves);
    }

    turn_parts(step);
    DiskChange change{std::move(moves)};
    std::map<DocumentId, std::uint64_t> saved_states;
    std::map<DocumentId, std::uint64_t> states_before;
    try {
        for (FileTurn& turn : turns) {
            std::optional<FileWrite> write = turn.write();
            if (!write && !step.changes(turn.document().id()))
                continue;
            states_before[turn.document().id()] = turn.document().saved_state;
            saved_states[turn.document().id()] = turn.saved_state(write.has_value(), ++last_state_);
            if (write)
                change.writes.push_back(std::move(*write));
        }
    } catch (const Error&) {
        turn_parts(step);
        throw;
    }
    change_disk(change, saved_states, [&] { turn_parts(step); });
    for (StepPart& part : step.parts)
        part.saved_states = {states_before[part.document], saved_states[part.document]};
    for (const FileMove& move : step.moves) {
        library_.forget(move.from);
        library_.forget(move.to);
    }
}

void Workspace::note_tie(const UndoStep& step, bool turned) {
    if (step.parts.size() < 2 || !step.moves.empty())
        return;
    Tie& tie = ties_[step.serial];
    tie.label = step.label;
    for (const StepPart& part : step.parts) {
        // A file that lacked the step is right again once that is undone.
        if (turned && tie.unsaved.erase(part.document) > 0)
            continue;
        Document& changed = document(part.document);
        tie.unsaved[part.document] = {part.state, changed.state};
        changed.tied = true;
    }
    tie.partly_saved = tie.unsaved.size() < step.parts.size();
    if (tie.unsaved.empty())
        ties_.erase(step.serial);
}

std::vector<Tie> Workspace::ties() const {
    std::vector<Tie> found;
    for (auto [serial, tie] : ties_) {
        std::erase_if(tie.unsaved,
                      [&](const auto& entry) { return !find(entry.first) || !find(entry.first)->modified(); });
        if (!tie.unsaved.empty())
            found.push_back(std::move(tie));
    }
    return found;
}

} // namespace bramble::editor
