#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/sim/saving/game_changes.hpp"
#include "engine/story/story.hpp"

#include <limits>

namespace bramble {

/// One place in a save, which is being either written or read. A piece of state lists its members once, as calls like
/// `archive["timer"].number(timer)`, and that list serves saving, loading, the hash, checking and renaming.
/// What is read is brought into range, and follows the names and places that have changed since.
class Archive {
public:
    using Describe = FunctionRef<void(Archive&)>;

    static Node write(const Path& game_file, Describe describe);
    /// The same without what is `unhashed`.
    static Node write_for_hash(const Path& game_file, Describe describe);
    static void read(const Node& node, const Path& game_file, const GameChanges& since, Describe describe);
    /// Throws an Error that has only a cause if a member of `node` itself is unknown, lacking or of the wrong kind.
    static void check(const Node& node, Describe describe);

    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive();

    bool is_reading() const { return in_ != nullptr; }

    // Members are written in the order of these calls, and each must be finished before the next is begun.

    Archive operator[](std::string_view key) { return {*this, key, Presence::Always}; }
    /// Left out while it is false, 0 or empty, so that adding one changes no hash of a game that does not use it.
    Archive optional(std::string_view key) { return {*this, key, Presence::Optional}; }
    /// The same, and never part of the hash.
    Archive unhashed(std::string_view key) { return {*this, key, Presence::Unhashed}; }
    /// Whether the member is there to be read or, when writing, `is_wanted`.
    bool has(std::string_view key, bool is_wanted) const;

    /// Gives the value, since bit fields cannot be passed.
    bool flag(bool value);
    template <class Number>
    void number(Number& value, std::int64_t least = std::numeric_limits<std::int64_t>::min(),
                std::int64_t most = std::numeric_limits<std::int64_t>::max()) {
        value = static_cast<Number>(whole(static_cast<std::int64_t>(value), least, most));
    }
    /// From 0 to a limit that keeps sums in range.
    void count(int& value) { number(value, 0, 1 << 24); }
    void tick(std::int64_t& value) { number(value, 0, latest_tick); }
    void text(std::string& value);
    /// Anything, as it is.
    void any(Value& value);
    void record(Node& value);
    void vector(IVec2& value);
    /// On the map that `on_map` has named, here or further out.
    void position(IVec2& value);
    void on_map(const std::string& map);

    // `kind` is as in a Renaming.
    void name(std::string_view kind, std::string& value);
    void file(std::string_view kind, Path& value);
    /// An entity's key, or `hero_name`.
    void key(std::string& value);
    void keys(std::vector<std::string>& values);
    void counters(std::string_view kind, Counters& values);

    template <class T, class Each>
    void list(std::vector<T>& items, const Each& each) {
        items.resize(begin_list(items.size()));
        for (std::size_t index = 0; index < items.size(); ++index) {
            Archive item(*this, index);
            each(item, items[index]);
        }
    }

    /// `each` gets an entry's name too. `kind` says what the names are; `key_kind` stands for entities' keys.
    template <class Entries, class Each>
    void table(std::string_view kind, Entries& entries, const Each& each) {
        begin_table();
        if (!in_) {
            for (auto& [entry_name, value] : entries) {
                Archive entry(*this, entry_name, Presence::Always);
                each(entry, entry_name, value);
            }
            return;
        }
        read_table(kind, [&](Archive& entry, const std::string& entry_name) {
            typename Entries::value_type::second_type value{};
            each(entry, entry_name, value);
            entries.insert(entries.end(), {entry_name, std::move(value)});
        });
    }
    static constexpr std::string_view key_kind = "key";

private:
    /// A century of play.
    static constexpr std::int64_t latest_tick = std::int64_t{1} << 38;

    enum class Presence { Always, Optional, Unhashed };
    struct Context;

    Archive(Context& context, const Value* in, Value* out, IVec2 shift = {})
        : context_(context), in_(in), out_(out), shift_(shift) {}
    Archive(Archive& parent, std::string_view key, Presence presence);
    Archive(Archive& parent, std::size_t index);

    static Node write(Context& context, Describe describe);
    void expect(bool is_right_kind, std::string_view wanted) const;
    std::string follow(std::string_view kind, std::string_view old) const;
    std::int64_t whole(std::int64_t value, std::int64_t least, std::int64_t most);
    std::size_t begin_list(std::size_t size);
    void begin_table();
    void read_table(std::string_view kind, FunctionRef<void(Archive&, const std::string&)> each);

    Context& context_;
    /// One of the two is null.
    const Value* in_ = nullptr;
    Value* out_ = nullptr;
    IVec2 shift_{};
    /// For a member that may be left out: the node that it is the last of.
    Node* holder_ = nullptr;
    Presence presence_ = Presence::Always;
    /// Set while checking one of the outermost members.
    std::string_view checked_key_;
};

/// As saves and reports hold them.
Node counters_to_node(const Counters& counters);
Value point_to_value(IVec2 point);
IVec2 point_from_value(const Value& value);

} // namespace bramble
