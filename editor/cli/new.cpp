#include "editor/cli/subcommand.hpp"
#include "editor/project/new_game.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

ExitStatus make_new(const Arguments& arguments) {
    const Path& folder = arguments.at("FOLDER");
    if (folder.empty())
        throw UsageError("FOLDER is empty");
    const auto title = arguments.find("--title");
    fmt::print("{}\n", shown_path(new_game(folder, title == arguments.end() ? "" : title->second)));
    return Done;
}

} // namespace

Subcommand new_subcommand() {
    return {"new",
            "Makes a small playable game, with the starter art",
            {{"FOLDER", "Where it goes: a new or an empty folder"},
             {"--title", "The game's title; the folder's name by default", "TEXT"}},
            make_new};
}

} // namespace bramble::editor
