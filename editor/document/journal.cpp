#include "editor/document/journal.hpp"

#include "engine/core/files/places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <random>
#include <thread>
#include <utility>

namespace bramble::editor {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// A record is written at once, which is all that a crash of the editor calls for. Against a power cut it is also
/// synced, but no more often than this, so that a stroke does not keep the disk busy.
constexpr auto sync_interval = std::chrono::milliseconds(300);
/// Past this many bytes of edits, the journal starts again from snapshots, so that it stays quick to replay.
constexpr std::size_t most_edit_bytes = std::size_t{64} << 20;

constexpr std::string_view journal_ending = ".journal";
constexpr std::string_view draft_ending = ".draft";

Path new_journal_path() {
    const auto now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::seconds(1);
    return join_path(journal_folder(), fmt::format("{}-{:08x}{}", now, std::random_device()(), journal_ending));
}

/// A crash can fall between a save and the record of it.
bool is_on_disk(const LostDocument& lost) {
    const Path& path = lost.file.path;
    try {
        return stamp_of(path) != lost.stamp && read_file(path) == format_file(lost.file);
    } catch (const Error&) {
        return false;
    }
}

/// Under its own name a journal is always locked, and the old one stays until the new one is whole.
LockedFile start_journal(const Path& path, const JournalRecord& record, bool replaces) {
    make_folders(journal_folder());
    LockedFile draft = LockedFile::create(path + Path(draft_ending));
    try {
        draft.append(journal_header());
        draft.append(record.bytes());
        if (replaces)
            draft.sync();
        draft.rename(path);
    } catch (const Error&) {
        draft.remove();
        throw;
    }
    return draft;
}

/// Also takes the change out of the journal, which may be kept for later, so that it is never made twice.
Interrupted finish(const DiskChange& change, LostWork& work) {
    Interrupted outcome{change.moves};
    try {
        change.finish();
    } catch (const Error& error) {
        outcome.failure = error;
    }
    std::erase_if(work.documents, is_on_disk);
    JournalRecord record;
    for (DocumentId id = 0; LostDocument & lost : work.documents) {
        if (change.has_written(lost.file.path))
            lost.stamp = stamp_of(lost.file.path);
        Document document(++id, lost.file);
        document.state = 1;
        document.stamp = lost.stamp;
        document.tied = lost.tied;
        record.add_snapshot(document);
        record.add_status(document);
    }
    work.journal = start_journal(Path(work.journal.path()), record, true);
    return outcome;
}

} // namespace

class Journal::Writer {
public:
    struct Job {
        JournalRecord record;
        /// The record stands alone, and replaces all that came before.
        bool afresh = false;
    };

    ~Writer() { stop(); }

    const Path& path() const { return path_; }

    void post(Job job) {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
        unsynced_ = true;
        if (!thread_.joinable())
            thread_ = std::thread([this] { work(); });
        changed_.notify_all();
    }

    void wait() {
        std::unique_lock lock(mutex_);
        hurry_ = true;
        changed_.notify_all();
        changed_.wait(lock, [this] { return !unsynced_; });
        hurry_ = false;
    }

    std::optional<Error> failure() const {
        const std::scoped_lock lock(mutex_);
        return failure_;
    }

    void discard() {
        stop();
        if (file_)
            file_->remove();
    }

private:
    void stop() {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
        }
        changed_.notify_all();
        if (thread_.joinable())
            thread_.join();
    }

    void work() {
        std::unique_lock lock(mutex_);
        for (SteadyClock::time_point next_sync; unsynced_ || !stopping_;) {
            changed_.wait(lock, [this] { return unsynced_ || stopping_; });
            changed_.wait_until(lock, next_sync, [this] { return !jobs_.empty() || hurry_ || stopping_; });
            std::vector<Job> jobs = std::exchange(jobs_, {});
            const bool sync = hurry_ || stopping_ || SteadyClock::now() >= next_sync;
            std::optional<Error> failure = failure_;
            lock.unlock();
            write(std::move(jobs), sync, failure);
            lock.lock();
            failure_ = std::move(failure);
            if (sync) {
                next_sync = SteadyClock::now() + sync_interval;
                unsynced_ = !jobs_.empty();
                changed_.notify_all();
            }
        }
    }

    void write(std::vector<Job> jobs, bool sync, std::optional<Error>& failure) {
        const auto attempt = [&](const auto& action) {
            try {
                action();
                failure.reset();
            } catch (const Error& error) {
                failure = error;
            }
        };
        // Once a record is missing, those after it mean nothing until the file starts afresh.
        for (Job& job : jobs)
            if (job.afresh || !failure)
                attempt([&] { write(std::exchange(job, {})); });
        if (sync && file_ && !failure)
            attempt([&] { file_->sync(); });
    }

    void write(const Job& job) {
        if (!job.afresh)
            return file_->append(job.record.bytes());
        file_ = start_journal(path_, job.record, file_.has_value());
    }

    const Path path_ = new_journal_path();
    /// The thread's own.
    std::optional<LockedFile> file_;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Job> jobs_;
    std::optional<Error> failure_;
    bool unsynced_ = false;
    bool hurry_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

Journal::Journal() : writer_(std::make_unique<Writer>()) {}
Journal::~Journal() = default;

std::size_t Journal::note_edit(DocumentId document, const Edit& edit) {
    const std::size_t before = record_.size();
    touched_.insert(document);
    if (tracked_.contains(document))
        record_.add_edit(document, edit);
    return before;
}

void Journal::drop(DocumentId document) {
    if (tracked_.erase(document) != 0)
        record_.add_closing(document);
}

void Journal::write(std::span<const Document* const> documents, const DiskChange* change) {
    if (touched_.empty() && record_.empty() && !change)
        return;
    const bool had_entries = !record_.empty();
    edit_bytes_ += record_.weight();
    const bool afresh = tracked_.empty() || edit_bytes_ > most_edit_bytes || failure();
    if (afresh) {
        record_ = {};
        tracked_.clear();
        edit_bytes_ = 0;
    }
    for (const Document* const document : documents) {
        const DocumentId id = document->id();
        const bool is_new = document->modified() && tracked_.insert(id).second;
        if (is_new)
            record_.add_snapshot(*document);
        if (is_new || (tracked_.contains(id) && touched_.contains(id)))
            record_.add_status(*document);
    }
    touched_.clear();
    if (change) {
        record_.add_disk_change(*change);
        edit_bytes_ += record_.size();
    }
    if (!record_.empty() || had_entries || failure())
        writer_->post({std::exchange(record_, {}), afresh});
}

void Journal::wait() {
    writer_->wait();
}

std::optional<Error> Journal::failure() const {
    return writer_->failure();
}

void Journal::discard() {
    writer_->discard();
}

const Path& Journal::path() const {
    return writer_->path();
}

Path journal_folder() {
    return join_path(state_folder(), "journals");
}

std::vector<LostWork> find_lost_work(std::vector<Error>& trouble, std::vector<Interrupted>* interrupted) {
    std::vector<LostWork> found;
    std::vector<Path> paths = files_in(journal_folder());
    // Drafts go first, because finishing a change needs the name of its journal's.
    std::ranges::stable_partition(paths, [](const Path& path) { return path.ends_with(draft_ending); });
    for (const Path& path : paths) {
        std::optional<LockedFile> file = LockedFile::claim(path);
        // An empty draft may be one that its editor is about to lock, unless that editor has let go of its journal.
        if (file && path.ends_with(draft_ending) &&
            (stamp_of(path).value_or(FileStamp{}).size > 0 ||
             LockedFile::claim(path.substr(0, path.size() - draft_ending.size()))))
            file->remove();
        if (!file || !path.ends_with(journal_ending))
            continue;
        try {
            DiskChange change;
            LostWork work{std::move(*file), replay_journal(read_file(path), path, &change)};
            if (!change.empty())
                if (Interrupted outcome = finish(change, work); interrupted)
                    interrupted->push_back(std::move(outcome));
            std::erase_if(work.documents, is_on_disk);
            if (work.documents.empty())
                work.journal.remove();
            else
                found.push_back(std::move(work));
        } catch (const Error& error) {
            trouble.push_back(error);
        }
    }
    return found;
}

} // namespace bramble::editor
