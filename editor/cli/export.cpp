#include "editor/export/export.hpp"
#include "editor/cli/findings.hpp"
#include "editor/cli/subcommand.hpp"
#include "engine/content/game.hpp"
#include "engine/content/library.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files/links.hpp"
#include "engine/core/function_ref.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

Path whole_game(const Path& argument) {
    Library library;
    const GameChoice choice = choose_game(library, argument);
    if (!choice.map.empty())
        throw Error(argument, "", "is not a game; name the folder that holds game.json");
    return choice.game;
}

void list_files(std::string_view heading, const std::vector<Path>& files, FunctionRef<Path(const Path&)> shown) {
    if (!files.empty())
        fmt::print("{}\n", heading);
    for (const Path& file : files)
        fmt::print("  {}\n", shown(file));
}

ExitStatus run_export(const Arguments& arguments) {
    const Path& zip = arguments.at("OUT");
    if (extension_of(zip) != ".zip")
        throw UsageError(fmt::format("{}: OUT must end in .zip", zip));
    const Path game = whole_game(arguments.at("GAME"));
    const ExportReport report = export_game(game, zip, {.anyway = arguments.contains("--anyway")});
    for (const Finding& finding : report.findings)
        fmt::print(stderr, "{}\n", describe(finding));
    if (report.outcome == ExportOutcome::StoryErrors)
        throw Error(zip, "", "not written, as the game has errors; --anyway exports it for playtesters all the same");
    if (report.outcome != ExportOutcome::Written)
        throw Error(zip, "", "not written, as a file of the game is missing or cannot be read");
    list_files("From outside the game's folder it took what play needs, and no licence or credits:", report.outside,
               [](const Path& file) { return real_path(file); });
    list_files("CREDITS.txt quotes:", report.credited, [&](const Path& file) { return make_reference(game, file); });
    fmt::print("Wrote {}. Unzip it and start \"{}\".\nIt runs on {}.\n", zip, report.program, report.systems);
    return Done;
}

} // namespace

Subcommand export_subcommand() {
    return {"export",
            "Check a game, and pack it with the player for others to play",
            {{"GAME", "A game's folder, or its game.json"},
             {"OUT", "The .zip to write"},
             {"--anyway", "Go on in spite of errors in the story, but never of a missing file"}},
            run_export};
}

} // namespace bramble::editor
