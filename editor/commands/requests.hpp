#pragma once

#include "engine/core/files/path.hpp"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace bramble::editor {

struct Editor;

struct Answer {
    std::string label;
    /// May be empty, and may throw Error.
    std::function<void(Editor&)> act;
};

/// Enter gives the first answer and Esc the last. An error is a question whose one answer is "OK".
struct Question {
    std::string title;
    std::string text;
    std::vector<Answer> answers;
};

/// Asks for a path in the file browser. The browser need not ask before overwriting: `chosen` does.
struct FileRequest {
    std::string title;
    /// Whether the user types a name, which need not exist.
    bool saving = false;
    Path folder;
    std::string name;
    /// Such as ".tmj". The first is added to a name typed without one.
    std::vector<std::string> extensions;
    std::function<void(Editor&, const Path&)> chosen;
};

/// Forms that the user interface owns, each of which ends by calling a command function.
enum class Dialog { NewMap, ResizeMap, NewTileset, RenameLayer, OpenByName, SearchCommands };

/// What a command needs from the user interface.
using Request = std::variant<Question, FileRequest, Dialog>;

} // namespace bramble::editor
