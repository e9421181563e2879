#pragma once

#include "editor/cli/subcommand.hpp"
#include "engine/core/files/path.hpp"
#include "engine/core/function_ref.hpp"

namespace bramble::editor {

/// Runs the subcommand that the arguments name. Without one it calls `open_editor` with the game or map that was
/// given, or with an empty path. Whatever either throws is printed.
int run_command_line(int count, const char* const* words, FunctionRef<int(const Path&)> open_editor);

} // namespace bramble::editor
