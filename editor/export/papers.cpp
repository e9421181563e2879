#include "editor/export/papers.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/export/game_files.hpp"
#include "editor/project/art/credits.hpp"
#include "editor/project/art/licence_files.hpp"
#include "editor/project/project.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/links.hpp"
#include "engine/core/text.hpp"
#include "engine/core/version.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

std::string section(std::string_view heading, std::string_view text) {
    return fmt::format("== {} ==\n\n{}\n\n", heading, trimmed(text));
}

/// The game's folders that hold any of the files, at any depth.
std::set<Path> folders_of(const Path& home, const std::set<Path>& files) {
    std::set<Path> folders;
    for (const Path& file : files)
        for (Path folder = folder_of(file); is_inside(home, folder) && folders.insert(folder).second;)
            folder = folder_of(folder);
    std::erase_if(folders, [&](const Path& folder) { return !really_inside(home, folder); });
    return folders;
}

/// Says what has become of art that was imported with its credits.
class ArtFinder {
public:
    ArtFinder(Library& library, const Path& game_file, const std::set<Path>& packed)
        : project_(library, game_file), packed_(packed) {
        std::set<Path> all = packed;
        all.insert(project_.files().begin(), project_.files().end());
        std::ranges::copy(files_in(resolve_reference(game_file, trash_folder_name)), std::inserter(all, all.end()));
        for (const Path& file : all)
            by_size_.emplace(stamp_of(file).value_or(FileStamp{}).size, file);
    }

    /// Lines that name it for the reader. None if nothing of it is in the export.
    std::set<std::string> lines_for(const CreditedArt& art) const {
        const std::vector<Path> files = files_of(art);
        std::set<std::string> lines;
        for (const Path& file : files)
            if (packed_.contains(file))
                lines.insert("game/" + packed_name(project_.game_file(), file));
        // A credit too many does less harm than one too few.
        if (files.empty() && is_inside(project_.folder(), art.file))
            lines.insert(name_of(art.file) + ", which may be in the game under another name");
        if (lines.empty() && std::ranges::any_of(files, [&](const Path& file) { return may_be_cut_up(file); }))
            lines.insert(name_of(art.file) + ", from which pictures in the game may have been cut");
        return lines;
    }

private:
    /// Those with its bytes, wherever they have been moved; and unless they tell its fate, the one in its place, which
    /// has been edited.
    std::vector<Path> files_of(const CreditedArt& art) const {
        std::vector<Path> files;
        for (auto [entry, end] = by_size_.equal_range(art.size); entry != end; ++entry)
            if (is_same_art(art, entry->second))
                files.push_back(entry->second);
        const auto tells_fate = [&](const Path& file) { return packed_.contains(file) || is_trashed(file); };
        if (std::ranges::none_of(files, tells_fate) && is_file(art.file))
            files.push_back(art.file);
        return files;
    }

    /// Props and terrains are pictures of their own, which outlast the tileset that they were made from.
    bool may_be_cut_up(const Path& file) const {
        const auto is_worn = [&](const Use& use) {
            return use.name == file && role_of(project_.library(), use.file) == Role::Sprite;
        };
        return is_of_kind(file, FieldKind::ImageFile) && !is_trashed(file) && project_.uses(is_worn).empty();
    }

    Project project_;
    const std::set<Path>& packed_;
    std::multimap<std::uint64_t, Path> by_size_;
};

/// Gathers the texts. One that came with several imports is given once.
class Quotes {
public:
    explicit Quotes(Path home) : home_(std::move(home)) {}

    void add(const Path& file, std::string heading, const std::set<std::string>& art) {
        try {
            if (!really_inside(home_, file))
                throw Error(file, "", "it leads out of the game's folder");
            std::string text = read_text(file);
            // One that lies with the art is known by its place, so it stands alone.
            auto same = std::ranges::find_if(
                quotes_, [&](const Quote& quote) { return !art.empty() && !quote.art.empty() && quote.text == text; });
            if (same == quotes_.end()) {
                same = quotes_.insert(same, {std::move(heading), std::move(text)});
                made_.sources.push_back(file);
            }
            same->art.insert(art.begin(), art.end());
        } catch (const Error& error) {
            note(error);
        }
    }

    void note(const Error& error) {
        made_.troubles.emplace_back(error.file(), error.place(), "it is left out of CREDITS.txt: " + error.cause());
    }

    CreditsText finish() && {
        for (const Quote& quote : quotes_) {
            std::string lead = quote.art.empty() ? "" : "This text came with:\n";
            for (const std::string& line : quote.art)
                lead += fmt::format("  {}\n", line);
            made_.text += section(quote.heading, lead + '\n' + quote.text);
        }
        return std::move(made_);
    }

private:
    struct Quote {
        std::string heading;
        std::string text;
        std::set<std::string> art;
    };

    Path home_;
    std::vector<Quote> quotes_;
    CreditsText made_;
};

CreditsText quote_licences(Library& library, const Path& game_file, const std::set<Path>& files) {
    const Path home = folder_of(game_file);
    Quotes quotes(home);
    for (const Path& folder : folders_of(home, files))
        for (const Path& file : files_in(folder))
            if (is_licence_file(file))
                quotes.add(file, relative_path(home, file), {});

    const Credits credits = credits_of(game_file);
    for (const Error& trouble : credits.troubles)
        quotes.note(trouble);
    const ArtFinder finder(library, game_file, files);
    for (const Credit& credit : credits.all) {
        std::set<std::string> lines;
        for (const CreditedArt& art : credit.art)
            lines.merge(finder.lines_for(art));
        for (const Path& text : credit.texts)
            if (!lines.empty())
                quotes.add(text, name_of(text), lines);
    }
    return std::move(quotes).finish();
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

std::string own_credits(std::string credits) {
    constexpr std::string_view old_line = "Made for Bramble, and free for anyone to use (CC0)";
    if (const std::size_t at = credits.find(old_line); at != std::string::npos)
        credits.replace(at, old_line.size(), "Those from Bramble's demo are free for anyone to use");
    return credits;
}

CreditsText credits_text(Library& library, const Game& game, const std::set<Path>& files,
                         std::string_view engine_licence) {
    CreditsText credits = quote_licences(library, game.file, files);
    const std::string_view scope =
        credits.text.empty() ? "" : "Each licence below covers only the work that it came with.";
    credits.text =
        section(game.title, fmt::format("{}\n\n{}", trimmed(own_credits(game.credits)), scope)) + credits.text;
    credits.text += section(fmt::format("Made with Bramble {}", version()),
                            fmt::format("The program that runs this game is Bramble's player. The licence below is "
                                        "that program's alone.\nIt does not cover the game's story, maps, pictures, "
                                        "sounds or fonts, which are their makers'.\n\n{}",
                                        engine_licence));
    credits.text += section("The program's libraries and font",
                            "licences/NOTICES.md lists them, and their licences lie beside it.");
    return credits;
}

} // namespace bramble::editor
