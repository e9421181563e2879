#pragma once

#include "engine/core/function_ref.hpp"
#include "engine/data/field.hpp"

#include <optional>

// Names that stand inside larger values. Each function visits them, and gives the value with those replaced for which
// the visitor gives another. The rest stays as it was typed.
namespace bramble::editor {

/// `kind` is Flag or Item. Giving "" takes the whole term or placeholder out.
using Respell = FunctionRef<std::optional<std::string>(FieldKind kind, std::string_view name)>;

std::string respell_condition(std::string_view condition, Respell respell);
std::string respell_text(std::string_view text, Respell respell);

} // namespace bramble::editor
