#pragma once

#include "engine/data/value.hpp"

// Single values as text, the same in every locale.
namespace bramble {

/// An Int or a Float; Null if `text` is not a finite number.
Value parse_number(std::string_view text);

/// Reads 1, 0, true and false; Null for anything else.
Value parse_bool(std::string_view text);

/// The shortest text that reads back as the same number.
void append_number(std::string& out, const Value& number);

/// What `text` means in a property of that type. Text that does not fit the type stays text.
Value parse_property_value(std::string_view text, std::string_view type);

/// The type of a property that states none.
std::string_view property_type_for(const Value& value);

std::string without_spaces(std::string_view text);

bool is_utf8(std::string_view text);

} // namespace bramble
