#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace bramble {

/// Whole numbers by name, each 0 until set. Zeros are not stored, so equal counters compare equal.
class Counters {
public:
    using Entries = std::map<std::string, int, std::less<>>;

    int get(std::string_view name) const;
    void set(std::string_view name, int value);
    /// Stops at the ends of `int`, and at `least`.
    void add(std::string_view name, int amount, int least = -2147483647);

    /// Those that are not 0, by name.
    const Entries& entries() const { return entries_; }

    bool operator==(const Counters&) const = default;

private:
    Entries entries_;
};

/// All that decides what a player can do next, apart from where everyone stands.
struct Story {
    Counters flags;
    Counters items;
    /// Items taken, chests and doors opened and triggers spent, by `Entity::key`.
    std::set<std::string, std::less<>> done;
    bool ended = false;

    bool operator==(const Story&) const = default;
};

/// `text` with each `{flag:NAME}` and `{item:NAME}` replaced by its number.
std::string fill_in(std::string_view text, const Story& story);

} // namespace bramble
