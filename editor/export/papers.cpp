#include "editor/export/papers.hpp"

#include "engine/core/files.hpp"
#include "engine/core/text.hpp"
#include "engine/core/version.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

bool is_licence(const Path& file) {
    constexpr std::string_view starts[] = {"license", "licence", "copying", "credits", "attribution", "ofl"};
    const std::string name = lower_case(name_of(file));
    const std::string ending = extension_of(file);
    return (ending.empty() || ending == ".txt" || ending == ".md") &&
           std::ranges::any_of(starts, [&](std::string_view start) { return name.starts_with(start); });
}

/// Those that hold the files and, inside the game, those above.
std::set<Path> folders_of(const Game& game, const std::set<Path>& files) {
    std::set<Path> folders;
    for (const Path& file : files)
        for (Path folder = folder_of(file);
             folders.insert(folder).second && is_inside(folder_of(game.file), folder_of(folder));)
            folder = folder_of(folder);
    return folders;
}

std::string section(std::string_view heading, std::string_view text) {
    return fmt::format("== {} ==\n\n{}\n\n", heading, trimmed(text));
}

} // namespace

std::string readme_text(const Game& game, std::string_view program, std::string_view systems) {
    return fmt::format("{}\n\n"
                       "Unzip this whole folder anywhere, and double-click \"{}\".\n\n"
                       "It runs on {}.\nIt does not run on Windows or macOS.\n\n"
                       "If nothing happens, allow the file to run as a program (in its Properties, or with chmod +x),\n"
                       "or start it in a terminal to see why.\n\n"
                       "The arrow keys walk and Enter confirms. Options, on the title screen, lists the other keys.\n"
                       "Saves are kept in ~/.local/share/bramble/saves, so this folder can be replaced or removed.\n",
                       game.title, program, systems);
}

std::string credits_text(const Game& game, const std::set<Path>& files, std::string_view engine_licence) {
    std::string text = section(game.title, game.credits);
    for (const Path& folder : folders_of(game, files))
        for (const Path& file : files_in(folder))
            if (is_licence(file))
                text += section(join_path(name_of(folder), name_of(file)), read_file(file));
    text += section(fmt::format("Made with Bramble {}", version()), engine_licence);
    return text + section("Libraries and fonts", "licences/NOTICES.md lists them, and their licences lie beside it.");
}

} // namespace bramble::editor
