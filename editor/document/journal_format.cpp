#include "editor/document/journal_format.hpp"

#include "engine/core/error.hpp"

#include <fmt/core.h>
#include <libdeflate.h>

#include <charconv>
#include <map>

namespace bramble::editor {
namespace {

constexpr int format = 2;
constexpr std::string_view header_start = "Bramble journal, format ";

enum class Entry { Snapshot, Edit, Status, Closing };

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
    document.state = in.number(1);
    document.stamp.reset();
    if (in.number(1) == 1)
        document.stamp = FileStamp{in.integer(), in.number(), in.number()};
}

void replay_entry(Unpacker& in, std::map<DocumentId, Document>& documents) {
    const auto entry = static_cast<Entry>(in.number(static_cast<int>(Entry::Closing)));
    const auto id = static_cast<DocumentId>(in.number(UINT32_MAX));
    const auto found = documents.find(id);
    if (entry == Entry::Snapshot) {
        File file{Path(in.text()), static_cast<FileKind>(in.number(static_cast<int>(FileKind::Data))), in.node()};
        documents.insert_or_assign(id, Document(id, std::move(file)));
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
    entries_.number(document.modified() ? 1 : 0);
    entries_.number(document.stamp ? 1 : 0);
    if (document.stamp) {
        entries_.integer(document.stamp->modified_ns);
        entries_.number(document.stamp->size);
        entries_.number(document.stamp->inode);
    }
}

void JournalRecord::add_closing(DocumentId document) {
    start_entry(entries_, Entry::Closing, document);
}

std::string JournalRecord::bytes() const {
    std::string body = snapshots_.finished() + entries_.finished();
    Packer frame;
    frame.number(checksum(body));
    frame.number(body.size());
    return std::move(body.insert(0, frame.finished()));
}

std::vector<LostDocument> replay_journal(std::string_view bytes, const Path& path) {
    std::map<DocumentId, Document> documents;
    try {
        Unpacker records(records_of(bytes));
        while (const auto record = next_record(records))
            for (Unpacker entries(*record); !entries.done(); report_progress())
                replay_entry(entries, documents);
    } catch (const Error& error) {
        throw Error(path, "", error.cause());
    }
    std::vector<LostDocument> lost;
    for (const auto& [id, document] : documents)
        if (document.modified())
            lost.push_back({document.file(), document.stamp});
    return lost;
}

} // namespace bramble::editor
