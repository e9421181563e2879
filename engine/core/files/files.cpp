#include "engine/core/files/files.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/descriptor.hpp"
#include "engine/core/files/native_path.hpp"
#include "engine/core/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace bramble {
namespace {

namespace fs = std::filesystem;

/// The file that a chain of symbolic links ends at, which need not exist yet.
Path link_target(const Path& path) {
    constexpr int most_links = 40;
    fs::path target = to_native(path);
    std::error_code failure;
    for (int links = 0; links < most_links && fs::is_symlink(target, failure); ++links)
        target = target.parent_path() / fs::read_symlink(target, failure);
    return from_native(target);
}

/// A hidden file beside the one it will replace. It is removed unless it has been renamed.
class Draft {
public:
    explicit Draft(const Path& target) {
        static std::atomic<unsigned> count;
        path_ = from_native(to_native(target).replace_filename(fmt::format(".bramble-{}-{}.tmp", getpid(), count++)));
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { unlink(path_.c_str()); }

    const char* path() const { return path_.c_str(); }

private:
    Path path_;
};

void keep_owner_and_permissions(const Path& shown, const Path& target, const Descriptor& draft) {
    struct stat old{};
    if (stat(target.c_str(), &old) != 0)
        return;
    if (!S_ISREG(old.st_mode))
        throw Error(shown, "", "cannot be written: it is not an ordinary file");
    if (access(target.c_str(), W_OK) != 0)
        throw_system_error(shown, "cannot be written");
    // Only root may give a file away; anyone else keeps at least the group, if they belong to it.
    if (fchown(draft.get(), old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(draft.get(), static_cast<uid_t>(-1), old.st_gid);
    fchmod(draft.get(), old.st_mode & 07777);
}

template <class Iterator>
std::vector<Path> visible_files(const Path& folder, bool (*wanted)(const Path&) = is_file) {
    std::vector<Path> files;
    std::error_code failure;
    for (Iterator entry(to_native(folder), fs::directory_options::skip_permission_denied, failure);
         !failure && entry != Iterator(); entry.increment(failure)) {
        const Path path = from_native(entry->path());
        if (!name_of(path).starts_with('.')) {
            if (wanted(path))
                files.push_back(path);
        } else if constexpr (std::is_same_v<Iterator, fs::recursive_directory_iterator>) {
            entry.disable_recursion_pending();
        }
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

std::string read_file(const Path& path) {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0)
        throw_system_error(path, "cannot be read");
    if (!S_ISREG(status.st_mode))
        throw Error(path, "", S_ISDIR(status.st_mode) ? "is a folder, not a file" : "is not an ordinary file");
    if (static_cast<std::uint64_t>(status.st_size) > max_file_bytes)
        throw Error(path, "", fmt::format("is larger than the {} GiB allowed", max_file_bytes >> 30));

    constexpr std::size_t piece = 1 << 20;
    const std::size_t size = status.st_size;
    std::string bytes;
    bytes.reserve(size);
    for (Progress progress("Reading", size); bytes.size() < size; progress.reach(bytes.size())) {
        const std::size_t done = bytes.size();
        bytes.resize(std::min(size, done + piece));
        const ssize_t got = read(file.get(), bytes.data() + done, bytes.size() - done);
        if (got < 0 && errno != EINTR)
            throw_system_error(path, "cannot be read");
        bytes.resize(done + std::max<ssize_t>(got, 0));
        if (got == 0)
            break;
    }
    return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
    write_file(path, [bytes](const ByteSink& sink) { sink(bytes); });
}

void write_file(const Path& path, const std::function<void(const ByteSink&)>& produce) {
    // Past a limit on the size of files the write must fail, where by default the program would be killed.
    std::signal(SIGXFSZ, SIG_IGN);
    const Path target = link_target(path);
    const Draft draft(target);
    const Descriptor file(open(draft.path(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (!file)
        throw_system_error(path, "cannot be written");
    keep_owner_and_permissions(path, target, file);
    std::uint64_t written = 0;
    produce([&](std::string_view bytes) {
        file.write_all(bytes, path);
        written += bytes.size();
    });
    report_during(written, [&] {
        if (fsync(file.get()) != 0)
            throw_system_error(path, "cannot be written");
    });
    report_progress();
    forbid_cancelling();
    // Giving up the old file's blocks takes time too.
    report_during(written, [&] {
        if (rename(draft.path(), target.c_str()) != 0)
            throw_system_error(path, "cannot be written");
    });
    // The rename itself outlives a power cut only once its folder is on the disk too.
    if (const Descriptor folder(open(folder_of(absolute_path(target)).c_str(), O_RDONLY | O_CLOEXEC)); folder)
        fsync(folder.get());
}

bool is_file(const Path& path) {
    std::error_code ignored;
    return fs::is_regular_file(to_native(path), ignored);
}

bool is_folder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(to_native(path), ignored);
}

void make_folders(const Path& path) {
    std::error_code failure;
    fs::create_directories(to_native(path), failure);
    if (failure)
        throw Error(path, "", "the folder cannot be made: " + failure.message());
}

std::vector<Path> files_in(const Path& folder) {
    return visible_files<fs::directory_iterator>(folder);
}

std::vector<Path> folders_in(const Path& folder) {
    return visible_files<fs::directory_iterator>(folder, is_folder);
}

std::vector<Path> files_below(const Path& folder) {
    return visible_files<fs::recursive_directory_iterator>(folder);
}

std::optional<FileStamp> stamp_of(const Path& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return std::nullopt;
    return FileStamp{status.st_mtim.tv_sec * 1'000'000'000 + status.st_mtim.tv_nsec,
                     static_cast<std::uint64_t>(status.st_size), status.st_ino};
}

} // namespace bramble
