#include "editor/cli/command_line.hpp"

#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"
#include "engine/core/version.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

namespace bramble::editor {
namespace {

constexpr const char* program = "bramble-editor";

std::vector<Subcommand> subcommands() {
    return {
        new_subcommand(), convert_subcommand(), render_subcommand(), check_subcommand(), export_subcommand(),
    };
}

void declare(CLI::App& app, const Subcommand& subcommand) {
    CLI::App& parser = *app.add_subcommand(subcommand.name, subcommand.summary);
    for (const auto& [name, help, value_name] : subcommand.parameters) {
        if (!name.starts_with('-'))
            parser.add_option(name)->description(help)->required();
        else if (value_name.empty())
            parser.add_flag(name)->description(help)->disable_flag_override();
        else
            parser.add_option(name)->description(help)->type_name(value_name);
    }
}

Arguments arguments_of(const CLI::App& parser, const Subcommand& subcommand) {
    Arguments given;
    for (const auto& [name, help, value_name] : subcommand.parameters)
        if (const CLI::Option& option = *parser.get_option(name); option.count() > 0)
            given[name] = name.starts_with('-') && value_name.empty() ? "" : option.results().back();
    return given;
}

/// A first word that is no file, and looks like no file's name, was meant to be a subcommand.
void refuse_misspelling(std::string_view word, const std::vector<Subcommand>& table) {
    if (word.empty() || word.starts_with('-') || word.find_first_of("./") != std::string_view::npos ||
        stamp_of(Path(word)))
        return;
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const Subcommand& subcommand : table)
        names.push_back(subcommand.name);
    if (const std::string_view nearest = nearest_word(word, names); nearest != word && edit_distance(word, nearest) < 3)
        throw UsageError(unknown_word("subcommand", word, names));
}

int parse_and_run(int count, const char* const* words, FunctionRef<int(const Path&)> open_editor) {
    const std::vector<Subcommand> table = subcommands();
    CLI::App app("Bramble's editor. The subcommands need no display.", program);
    app.set_version_flag("--version", fmt::format("{} {}", program, version()));
    Path opened;
    const CLI::Option& path =
        *app.add_option("PATH", opened, "A game (its folder or game.json) or a map to open")->type_name("");
    for (const Subcommand& subcommand : table)
        declare(app, subcommand);
    app.require_subcommand(0, 1);

    refuse_misspelling(count > 1 ? words[1] : "", table);
    try {
        app.parse(count, words);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& fault) {
        throw UsageError(fault.what());
    }
    for (const Subcommand& subcommand : table) {
        if (!app.got_subcommand(subcommand.name))
            continue;
        if (path.count() > 0)
            throw UsageError(fmt::format("\"{}\" is not an argument of {}", opened, subcommand.name));
        return subcommand.run(arguments_of(*app.get_subcommand(subcommand.name), subcommand));
    }
    return open_editor(opened);
}

} // namespace

int run_command_line(int count, const char* const* words, FunctionRef<int(const Path&)> open_editor) {
    try {
        return parse_and_run(count, words, open_editor);
    } catch (const UsageError& fault) {
        fmt::print(stderr, "{0}: {1}\nRun {0} --help to see how it is used.\n", program, fault.what());
        return BadUsage;
    } catch (const std::bad_alloc&) {
        fmt::print(stderr, "{}: there is not enough memory\n", program);
    } catch (const std::exception& fault) {
        fmt::print(stderr, "{}: {}\n", program, fault.what());
    }
    return BadInput;
}

} // namespace bramble::editor
