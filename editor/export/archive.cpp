#include "editor/export/archive.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <memory>

namespace bramble::editor {
namespace {

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using ZipFile = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// Higher levels take twice as long, for a file that is a few percent smaller.
constexpr int deflate_level = 4;
// An ordinary file's type and permissions, as Unix numbers them.
constexpr zip_uint32_t plain_mode = 0100644;
constexpr zip_uint32_t executable_mode = 0100755;

bool is_compressed(const Path& name) {
    constexpr std::string_view endings[] = {".png", ".jpg", ".jpeg", ".ogg", ".opus", ".flac", ".mp3"};
    return std::ranges::count(endings, extension_of(name)) > 0;
}

void add(zip_t* archive, const Packed& file) {
    Source source(file.source.empty() ? zip_source_buffer(archive, file.bytes.data(), file.bytes.size(), 0)
                                      : zip_source_file(archive, file.source.c_str(), 0, 0),
                  zip_source_free);
    const zip_int64_t index = source ? zip_file_add(archive, file.name.c_str(), source.get(), ZIP_FL_ENC_GUESS) : -1;
    if (index < 0)
        throw Error(file.source, "", fmt::format("cannot be packed as \"{}\": {}", file.name, zip_strerror(archive)));
    std::ignore = source.release();
    if (is_compressed(file.name))
        zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    else
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, deflate_level);
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                     (file.executable ? executable_mode : plain_mode) << 16);
}

/// libzip reports progress and asks whether to stop in separate calls, which nothing may be thrown through.
struct Watch {
    Phases& phases;
    float start = phases.share.value_or(0);
    std::exception_ptr thrown;

    void attach(zip_t* archive) {
        const auto note = [](zip_t*, double part, void* state) {
            Watch& watch = *static_cast<Watch*>(state);
            watch.phases.share = watch.start + static_cast<float>(part) * (1 - watch.start);
        };
        const auto ask = [](zip_t*, void* state) {
            Watch& watch = *static_cast<Watch*>(state);
            try {
                report_progress();
            } catch (...) {
                watch.thrown = std::current_exception();
            }
            return watch.thrown ? 1 : 0;
        };
        zip_register_progress_callback_with_state(archive, 0.005, note, nullptr, this);
        zip_register_cancel_callback_with_state(archive, ask, nullptr, this);
    }
};

void store(zip_source_t* memory, const Path& path) {
    write_file(path, [&](const ByteSink& sink) {
        std::array<char, 1 << 16> piece{};
        zip_int64_t got = zip_source_open(memory);
        while (got >= 0 && (got = zip_source_read(memory, piece.data(), piece.size())) > 0)
            sink({piece.data(), static_cast<std::size_t>(got)});
        if (got < 0)
            throw Error(path, "", fmt::format("cannot be written: {}", zip_error_strerror(zip_source_error(memory))));
    });
}

} // namespace

void write_zip(const Path& path, const std::vector<Packed>& files, Phases& phases) {
    // It is made in memory, because libzip would replace the old file without waiting for the disk.
    const Source memory(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    Watch watch{phases};
    ZipFile archive(memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr, zip_discard);
    if (!archive)
        throw std::bad_alloc();
    zip_source_keep(memory.get());
    for (const Packed& file : files)
        add(archive.get(), file);
    watch.attach(archive.get());
    if (zip_close(archive.get()) == 0)
        std::ignore = archive.release();
    else if (!watch.thrown)
        throw Error(path, "", fmt::format("cannot be written: {}", zip_strerror(archive.get())));
    if (watch.thrown)
        std::rethrow_exception(watch.thrown);
    store(memory.get(), path);
}

} // namespace bramble::editor
