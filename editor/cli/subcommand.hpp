#pragma once

#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace bramble::editor {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

/// Arguments that make no sense, whatever the files hold. The program ends with BadUsage.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// `MAP` is positional and required. `--scale` is an option if it has a `value_name`, and a flag if not.
struct Parameter {
    std::string name;
    std::string help;
    std::string value_name;
};

/// What was given, by the parameter's name. A flag's text is empty.
using Arguments = std::map<std::string, std::string, std::less<>>;

struct Subcommand {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;
    /// May throw Error or UsageError, which are printed and set the status.
    ExitStatus (*run)(const Arguments&) = nullptr;
};

// Each has a file of its own, and a place in the table in command_line.cpp.
Subcommand new_subcommand();
Subcommand check_subcommand();
Subcommand convert_subcommand();
Subcommand export_subcommand();
Subcommand render_subcommand();

} // namespace bramble::editor
