#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace bramble {

struct Story;

enum class Comparison { Equal, NotEqual, Less, AtMost, More, AtLeast };

/// One test of a flag or of an item's count. A bare `met` is `met != 0`.
struct Term {
    bool item = false;
    std::string name;
    Comparison comparison = Comparison::NotEqual;
    int value = 0;

    bool accepts(int count) const;
    bool holds(const Story& story) const;

    bool operator==(const Term&) const = default;
};

/// Terms that must all hold. With none, it always does.
struct Condition {
    std::vector<Term> terms;

    bool holds(const Story& story) const;

    bool operator==(const Condition&) const = default;
};

/// Throws an Error that has only a cause.
Condition parse_condition(std::string_view text);

/// The shortest text that `parse_condition` reads as the same.
std::string format_condition(const Condition& condition);

/// Whether a flag or item of this name can be written in a condition.
bool fits_in_condition(std::string_view name);

} // namespace bramble
