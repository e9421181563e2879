#include "editor/export/export.hpp"

#include "editor/commands/files/game_id.hpp"
#include "editor/export/game_files.hpp"
#include "editor/export/papers.hpp"
#include "editor/project/project.hpp"
#include "engine/check/check.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/links.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/text.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// At four bytes each, these fit in a file's name.
constexpr std::size_t longest_name = 60;
// How much of the whole each phase stands for.
constexpr float checked = 0.3F;
constexpr float gathered = 0.4F;

/// The player, and what cmake/bundle.cmake has gathered for it.
struct Player {
    Path program;
    Path bundle;

    std::string text(std::string_view name) const { return read_file(join_path(bundle, name)); }
};

Player find_player() {
    const Path prefix = folder_of(folder_of(program_path()));
    Player player{join_path(prefix, "bin/bramble-player"), join_path(prefix, "lib/bramble/player")};
    for (const Path& file : {player.program, join_path(player.bundle, "systems.txt")})
        if (!is_file(file))
            throw Error(file, "", "this part of Bramble is missing; build or install it again");
    return player;
}

std::optional<ExportOutcome> objection(const CheckReport& check, bool anyway) {
    const auto spoils_files = [](const Finding& finding) {
        return finding.severity == Severity::Error && is_about_files(finding.kind);
    };
    if (check.cancelled)
        return ExportOutcome::Cancelled;
    if (std::ranges::any_of(check.findings, spoils_files))
        return ExportOutcome::FileErrors;
    return check.has_errors() && !anyway ? std::optional(ExportOutcome::StoryErrors) : std::nullopt;
}

/// One of them may only lack its warp, or hold the ending.
void note_left_out(const Project& project, const std::set<Path>& used, ExportReport& report) {
    for (const Role role : {Role::Map, Role::Script})
        for (const Path& file : project.files(role))
            if (!used.contains(file))
                report.findings.push_back({Severity::Warning, FindingKind::Unreachable, file, "",
                                           "it is left out, as play never comes to it"});
}

std::vector<Packed> gather(const Path& game_file, const Player& player, ExportReport& report) {
    // A library of its own, because what it has loaded is what is packed.
    Library library;
    const GameRef game = library.get<Game>(game_file);
    report.program = program_name(game->title);
    report.systems = player.text("systems.txt");

    const std::set<Path> used = files_in_play(library, game_file);
    std::vector<Packed> files = pack_game(library, game_file, used);
    for (Packed& file : files)
        file.name.insert(0, "game/");
    files.push_back({.name = report.program, .source = player.program, .executable = true});
    files.push_back({.name = "README.txt", .bytes = readme_text(*game, report.program, report.systems)});
    CreditsText credits = credits_text(library, *game, used, player.text("licences/bramble.txt"));
    files.push_back({.name = "CREDITS.txt", .bytes = std::move(credits.text)});
    report.credited = std::move(credits.sources);
    for (const Error& trouble : credits.troubles)
        report.findings.push_back(
            {Severity::Warning, FindingKind::BadFile, trouble.file(), trouble.place(), trouble.cause()});
    std::ranges::copy_if(used, std::back_inserter(report.outside),
                         [&](const Path& file) { return !really_inside(folder_of(game_file), file); });
    note_left_out(Project(library, game_file), used, report);
    for (const char* const folder : {"lib", "licences"})
        for (const Path& file : files_below(join_path(player.bundle, folder)))
            files.push_back({relative_path(player.bundle, file), file});
    for (Packed& file : files)
        file.name.insert(0, report.program + '/');
    return files;
}

} // namespace

std::string program_name(std::string_view title) {
    std::u32string name;
    for (const char32_t letter : decode_utf8(title)) {
        const bool is_gap = letter <= U' ' || std::u32string_view(U"/\\:*?\"<>|\x7f").find(letter) != name.npos;
        if (!is_gap && !(name.empty() && (letter == U'.' || letter == U'-')))
            name += letter;
        else if (!name.empty() && name.back() != U' ')
            name += U' ';
    }
    name.resize(std::min(name.size(), longest_name));
    name.erase(name.find_last_not_of(U". ") + 1);
    // What follows a dot in the last word would be taken for the kind of file.
    std::replace(name.begin() + static_cast<std::ptrdiff_t>(name.rfind(U' ') + 1), name.end(), U'.', U'-');

    constexpr std::string_view taken[] = {"", "game", "lib", "licences"};
    const std::string text = encode_utf8(name);
    return std::ranges::count(taken, lower_case(text)) > 0 ? std::string(trimmed("Play " + text)) : text;
}

ExportReport export_game(const Path& game_file, const Path& zip, const ExportOptions& options) {
    if (!is_folder(folder_of(absolute_path(zip))))
        throw Error(zip, "", "cannot be written: its folder is missing");
    const Player player = find_player();

    Library library;
    Phases phases("Checking");
    CheckReport check = check_game(library, {game_file}, {.only_played = true});
    const std::optional<ExportOutcome> refusal = objection(check, options.anyway);
    ExportReport report{refusal.value_or(ExportOutcome::Written), std::move(check.findings)};
    if (refusal)
        return report;
    try {
        const Cancellable cancellable;
        phases.begin("Gathering the files", checked);
        const std::vector<Packed> files = gather(game_file, player, report);
        phases.begin("Packing", gathered);
        write_zip(zip, files, phases);
    } catch (const Cancelled&) {
        report.outcome = ExportOutcome::Cancelled;
        return report;
    }
    // The next export must name the same saves, whatever its title.
    Workspace workspace;
    give_game_id(workspace, game_file);
    return report;
}

} // namespace bramble::editor
