#include "editor/document/journal_format.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

#include <charconv>
#include <map>

namespace bramble::editor {
namespace {

constexpr int format = 3;
constexpr std::string_view header_start = "Bramble journal, format ";

enum class Entry { Snapshot, Edit, Status, Closing, DiskChange };
enum class Status { Saved, Modified, Tied };

void start_entry(Packer& packer, Entry entry, DocumentId document) {
    packer.number(static_cast<int>(entry));
    packer.number(document);
}

std::uint32_t checksum(std::string_view bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

/// Nothing at the end of the journal, or where a crash cut it short.
std::optional<std::string_view> next_record(Unpacker& records) {
    try {
        const std::uint64_t stated = records.number();
        const std::string_view record = records.text();
        return !record.empty() && checksum(record) == stated ? std::optional(record) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void read_status(Unpacker& in, Document& document) {
    document.state = in.number(static_cast<int>(Status::Tied));
    document.tied = document.state == static_cast<int>(Status::Tied);
    document.stamp.reset();
    if (in.number(1) == 1)
        document.stamp = FileStamp{in.integer(), in.number(), in.number()};
}

DiskChange read_disk_change(Unpacker& in) {
    DiskChange change;
    for (std::uint64_t left = in.number(); left > 0; --left)
        change.moves.push_back({Path(in.text()), Path(in.text())});
    for (std::uint64_t left = in.number(); left > 0; --left) {
        FileWrite& write = change.writes.emplace_back(FileWrite{Path(in.text())});
        if (in.number(1) == 1)
            write.before = in.text();
        write.after = in.text();
    }
    return change;
}

void replay_entry(Unpacker& in, std::map<DocumentId, Document>& documents, DiskChange& change) {
    const auto entry = static_cast<Entry>(in.number(static_cast<int>(Entry::DiskChange)));
    const auto id = static_cast<DocumentId>(in.number(UINT32_MAX));
    const auto found = documents.find(id);
    if (entry == Entry::Snapshot) {
        File file{Path(in.text()), static_cast<FileKind>(in.number(static_cast<int>(FileKind::Data))), in.node()};
        documents.insert_or_assign(id, Document(id, std::move(file)));
    } else if (entry == Entry::DiskChange) {
        change = read_disk_change(in);
    } else if (found == documents.end()) {
        throw Error("the journal is damaged");
    } else if (entry == Entry::Edit) {
        found->second.apply(in.edit());
    } else if (entry == Entry::Status) {
        read_status(in, found->second);
    } else {
        documents.erase(found);
    }
}

/// What follows the header; nothing if the journal was cut inside that.
std::string_view records_of(std::string_view bytes) {
    const std::size_t end = bytes.find('\n');
    if (end == std::string_view::npos && journal_header().starts_with(bytes))
        return {};
    int stated = 0;
    if (end != std::string_view::npos && bytes.starts_with(header_start))
        std::from_chars(bytes.data() + header_start.size(), bytes.data() + end, stated);
    if (stated > format)
        throw Error(fmt::format("it has format {}, from a newer Bramble; this one reads format {}", stated, format));
    if (stated < 1)
        throw Error("it is not a journal of Bramble's");
    return bytes.substr(end + 1);
}

} // namespace

std::string journal_header() {
    return fmt::format("{}{}\n", header_start, format);
}

void JournalRecord::add_snapshot(const Document& document) {
    start_entry(snapshots_, Entry::Snapshot, document.id());
    snapshots_.text(document.path());
    snapshots_.number(static_cast<int>(document.file().kind));
    snapshots_.node(document.root());
}

void JournalRecord::add_edit(DocumentId document, const Edit& edit) {
    start_entry(entries_, Entry::Edit, document);
    entries_.edit(edit);
}

void JournalRecord::add_status(const Document& document) {
    start_entry(entries_, Entry::Status, document.id());
    const Status unsaved = document.tied ? Status::Tied : Status::Modified;
    entries_.number(static_cast<int>(document.modified() ? unsaved : Status::Saved));
    // No file has the empty stamp, so after a recovery too a save asks before it overwrites the other program's work.
    const std::optional<FileStamp> stamp = document.reloads_undone > 0 ? FileStamp{} : document.stamp;
    entries_.number(stamp ? 1 : 0);
    if (stamp) {
        entries_.integer(stamp->modified_ns);
        entries_.number(stamp->size);
        entries_.number(stamp->inode);
    }
}

void JournalRecord::add_closing(DocumentId document) {
    start_entry(entries_, Entry::Closing, document);
}

void JournalRecord::add_disk_change(const DiskChange& change) {
    start_entry(entries_, Entry::DiskChange, 0);
    entries_.number(change.moves.size());
    for (const FileMove& move : change.moves) {
        entries_.text(move.from);
        entries_.text(move.to);
    }
    entries_.number(change.writes.size());
    for (const FileWrite& write : change.writes) {
        entries_.text(write.path);
        entries_.number(write.before ? 1 : 0);
        if (write.before)
            entries_.text(*write.before);
        entries_.text(write.after);
    }
}

std::string JournalRecord::bytes() const {
    std::string body = snapshots_.finished() + entries_.finished();
    Packer frame;
    frame.number(checksum(body));
    frame.number(body.size());
    return std::move(body.insert(0, frame.finished()));
}

std::vector<LostDocument> replay_journal(std::string_view bytes, const Path& path, DiskChange* unfinished) {
    std::map<DocumentId, Document> documents;
    DiskChange change;
    try {
        Unpacker records(records_of(bytes));
        while (const auto record = next_record(records))
            for (Unpacker entries(*record); !entries.done(); report_progress())
                replay_entry(entries, documents, change);
    } catch (const Error& error) {
        throw Error(path, "", error.cause());
    }
    std::vector<LostDocument> lost;
    for (const auto& [id, document] : documents)
        if (document.modified())
            lost.push_back({document.file(), document.stamp, document.tied});
    if (unfinished)
        *unfinished = std::move(change);
    return lost;
}

} // namespace bramble::editor
