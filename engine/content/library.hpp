#pragma once

#include "engine/core/files/path.hpp"
#include "engine/tiled/file.hpp"

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <typeindex>
#include <vector>

namespace bramble {

/// The path of a file from assets/builtin, or of the default font, which are part of the program.
Path builtin_path(std::string_view name);
bool is_builtin(const Path& path);

/// Loads each thing once and shares it. It notes which files went into each, so that a change to one file drops
/// just what was made from it. Paths are absolute. It belongs to one thread; a copy is cheap and may go to another.
class Library {
public:
    /// Gives a file that is open in the editor, with its unsaved changes; null for any other.
    using OpenFiles = std::function<std::shared_ptr<const File>(const Path&)>;

    void set_open_files(OpenFiles open_files) { open_files_ = std::move(open_files); }

    /// The T made from the file at `path` by `static T T::load(Library&, const Path&)`, which may throw Error.
    template <class T>
    std::shared_ptr<const T> get(const Path& path) {
        return get<T>(path, "", [&] { return T::load(*this, path); });
    }

    /// The same for a T that needs more than its path to be made; `variant` tells such apart.
    template <class T, class Make>
    std::shared_ptr<const T> get(const Path& path, const std::string& variant, const Make& make) {
        const auto shared = [&]() -> Held { return std::make_shared<const T>(make()); };
        return std::static_pointer_cast<const T>(find_or_make({path, typeid(T), variant}, shared));
    }

    // What loaders read through, so that the library sees it. Neither is kept.
    std::shared_ptr<const File> file(const Path& path, FileKind kind);
    std::string bytes(const Path& path);
    bool exists(const Path& path);

    /// Drops everything that was made from `path`, directly or not. Those who hold such a thing keep the old one.
    void forget(const Path& path);

    /// Puts `thing`, which was brought up to date more cheaply than by loading, in place of the T from `path`.
    /// Call it after `forget(path)`, with what `sources_of` gave before.
    template <class T>
    void put(const Path& path, std::shared_ptr<const T> thing, std::set<Path> sources) {
        entries_.insert_or_assign({path, typeid(T), ""}, Entry{std::move(thing), std::move(sources)});
    }

    /// Every file that went into the things now held from `path`, or that they looked for in vain.
    std::set<Path> sources_of(const Path& path) const;
    /// The same for all that is held.
    std::set<Path> sources() const;

    /// Counts the calls of `forget`, for those who must look again after one.
    std::uint64_t revision() const { return revision_; }

private:
    using Held = std::shared_ptr<const void>;
    using Key = std::tuple<Path, std::type_index, std::string>;
    struct Entry {
        Held thing;
        std::set<Path> sources;
    };

    Held find_or_make(const Key& key, const std::function<Held()>& make);
    void note_source(const Path& path);

    OpenFiles open_files_;
    std::map<Key, Entry> entries_;
    /// The sources so far of each load under way, outermost first.
    std::vector<std::set<Path>> loading_;
    std::uint64_t revision_ = 0;
};

} // namespace bramble
