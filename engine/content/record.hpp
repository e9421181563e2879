#pragma once

#include "engine/content/format.hpp"
#include "engine/core/error.hpp"
#include "engine/data/field.hpp"

#include <memory>
#include <optional>

namespace bramble {

class Library;
struct File;

/// A value as a message shows it: as JSON, but a list or an object by that word.
std::string in_a_message(const Value& value);

/// Why `value` will not do for `field`, as in `must be true or false, not 3`. It does not look inside members.
std::optional<std::string> fault_in(const Field& field, const Value& value);

/// Throws an Error for the first key of `node` that is unknown, lacking or wrong, at any depth but inside steps.
/// `place` says where the node is. `also_known` is one more key to let through.
void check_record(const Node& node, Fields fields, const Path& file, const std::string& place,
                  std::string_view also_known = {});

/// One of Bramble's own files, brought up to its present format, and with its fields checked. Throws Error.
std::shared_ptr<const File> load_record(Library& library, const Path& path, const Format& format, Fields fields);

/// A node read through its fields, so that absent keys have their defaults.
class Record {
public:
    Record(const Node& node, Fields fields) : node_(&node), fields_(fields) {}

    const Value& operator[](std::string_view key) const;
    bool has(std::string_view key) const { return !(*node_)[key].is_null(); }

    /// The Record under `key`.
    Record record(std::string_view key) const { return entry(key, (*node_)[key]); }
    /// `value`, which is one of the Records or of the Dictionary under `key`.
    Record entry(std::string_view key, const Value& value) const;

private:
    const Field& field(std::string_view key) const;

    const Node* node_;
    Fields fields_;
};

std::vector<std::string_view> keys_of(Fields fields);

} // namespace bramble
