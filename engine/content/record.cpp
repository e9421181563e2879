#include "engine/content/record.hpp"

#include "engine/content/library.hpp"
#include "engine/core/color.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace bramble {
namespace {

using Kind = Value::Kind;

std::optional<std::string> unless(bool fine, std::string_view wanted, const Value& value) {
    return fine ? std::nullopt : std::optional(fmt::format("must be {}, not {}", wanted, in_a_message(value)));
}

std::optional<std::string> fault_in_number(const Field& field, const Value& value) {
    const double number = value.as_double();
    if (!value.is_number() || (field.kind == FieldKind::Int && number != std::floor(number)))
        return unless(false, field.kind == FieldKind::Int ? "a whole number" : "a number", value);
    if (number < field.least)
        return unless(false, fmt::format("at least {}", field.least), value);
    return unless(number <= field.most, fmt::format("at most {}", field.most), value);
}

std::string below(const std::string& place, std::string_view key) {
    return place.empty() ? std::string(key) : fmt::format("{}.{}", place, key);
}

void check_members(const Field& field, const Value& value, const Path& file, const std::string& place) {
    const auto check_entry = [&](const Value& entry, const std::string& entry_place) {
        if (const auto fault = unless(entry.is(Kind::Node), "an object in { }", entry))
            throw Error(file, entry_place, *fault);
        check_record(entry.as_node(), field.members, file, entry_place);
    };
    if (field.kind == FieldKind::Record)
        check_entry(value, place);
    if (field.kind == FieldKind::Dictionary)
        for (const Member& member : value.as_node().members)
            check_entry(member.value, below(place, member.key));
    if (field.kind == FieldKind::Records)
        for (std::size_t i = 0; i < value.as_list().size(); ++i)
            check_entry(value.as_list()[i], fmt::format("{} {}", place, i + 1));
}

} // namespace

std::string in_a_message(const Value& value) {
    if (value.is(Kind::List))
        return "a list";
    return value.is(Kind::Node) ? "an object" : format_json(value);
}

std::optional<std::string> fault_in(const Field& field, const Value& value) {
    switch (field.kind) {
    case FieldKind::Any:
        return std::nullopt;
    case FieldKind::Bool:
        return unless(value.is(Kind::Bool), "true or false", value);
    case FieldKind::Int:
    case FieldKind::Float:
        return fault_in_number(field, value);
    case FieldKind::Color:
        return unless(value == "" || parse_color(value.as_string()), "a colour such as #40a060", value);
    case FieldKind::Choice:
        if (value.is(Kind::String) && std::ranges::find(field.choices, value.as_string()) == field.choices.end())
            return "has the " + unknown_word("value", value.as_string(), field.choices);
        return unless(value.is(Kind::String), "text in quotes", value);
    case FieldKind::Steps:
    case FieldKind::Records:
        return unless(value.is(Kind::List), "a list in [ ]", value);
    case FieldKind::Record:
    case FieldKind::Dictionary:
        return unless(value.is(Kind::Node), "an object in { }", value);
    default:
        return unless(value.is(Kind::String), "text in quotes", value);
    }
}

void check_record(const Node& node, Fields fields, const Path& file, const std::string& place,
                  std::string_view also_known) {
    for (const Member& member : node.members)
        if (!find_field(fields, member.key) && member.key != "comment" && member.key != also_known)
            throw Error(file, place, unknown_word("key", member.key, keys_of(fields)));
    for (const Field& field : fields) {
        const Value& value = node[field.key];
        if (value.is_null()) {
            if (field.required)
                throw Error(file, place, fmt::format("\"{}\" is missing", field.key));
            continue;
        }
        if (const auto fault = fault_in(field, value))
            throw Error(file, place, fmt::format("\"{}\" {}", field.key, *fault));
        check_members(field, value, file, below(place, field.key));
    }
}

std::shared_ptr<const File> load_record(Library& library, const Path& path, const Format& format, Fields fields) {
    auto file = library.file(path, FileKind::Data);
    if (file->root["format"] != Value(format.number()))
        file = std::make_shared<const File>(File{path, FileKind::Data, format.upgraded(file->root, path)});
    check_record(file->root, fields, path, "", "format");
    return file;
}

const Field& Record::field(std::string_view key) const {
    const Field* const found = find_field(fields_, key);
    assert(found);
    return *found;
}

const Value& Record::operator[](std::string_view key) const {
    return field(key).in(*node_);
}

Record Record::entry(std::string_view key, const Value& value) const {
    return {value.as_node(), field(key).members};
}

std::vector<std::string_view> keys_of(Fields fields) {
    std::vector<std::string_view> keys;
    for (const Field& field : fields)
        keys.push_back(field.key);
    return keys;
}

} // namespace bramble
