#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct pcre2_real_code_8;

namespace bramble {

/// A regular expression as Tiled takes it: PCRE's, over UTF-8.
class NamePattern {
public:
    /// Throws an Error that has only a cause.
    explicit NamePattern(std::string_view pattern);

    int capture_count() const;
    /// What the groups hold at the first match in `name`; nothing if there is none.
    /// Throws Error if the search takes more work than any sensible pattern needs.
    std::optional<std::vector<std::string>> search(std::string_view name) const;

private:
    std::shared_ptr<pcre2_real_code_8> code_;
};

} // namespace bramble
