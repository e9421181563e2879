#include "editor/project/art/credits.hpp"

#include "editor/project/new_files.hpp"
#include "editor/project/new_game.hpp"
#include "engine/content/record.hpp"
#include "engine/core/random.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

Path licences_folder(const Path& game_file) {
    return resolve_reference(game_file, "licences");
}

std::string checksum_of(const Path& file) {
    return fmt::format("{:016x}", hash_of(read_file(file)));
}

Credit read_credit(const Path& file) {
    const Node root = load_file(file, FileKind::Data).root;
    Credit credit{file};
    for (const Value& art : root["art"].as_list())
        if (const std::string& name = art["file"].as_string(); !name.empty())
            credit.art.push_back({resolve_reference(file, name),
                                  static_cast<std::uint64_t>(std::max(art["size"].as_int(), 0)),
                                  art["checksum"].as_string()});
    for (const Value& text : root["texts"].as_list())
        credit.texts.push_back(resolve_reference(file, text.as_string()));
    return credit;
}

/// Named after where the pack lay, and shared only by texts that do not clash.
Path folder_for_pack(const Path& game_file, const std::vector<Path>& texts) {
    const Path& highest = *std::ranges::min_element(texts, {}, [](const Path& text) { return folder_of(text).size(); });
    const std::string name = plain_name(name_of(folder_of(highest)));
    for (int number = 1;; ++number) {
        Path folder = join_path(licences_folder(game_file),
                                (name.empty() ? "pack" : name) + (number == 1 ? "" : fmt::format("-{}", number)));
        const auto is_there = [&](const Path& text) {
            const Path copy = join_path(folder, name_of(text));
            return is_file(copy) && read_file(copy) == read_file(text);
        };
        if (files_in(folder).empty() || std::ranges::all_of(texts, is_there))
            return folder;
    }
}

} // namespace

Credits credits_of(const Path& game_file) {
    Credits credits;
    for (const Path& file : files_below(licences_folder(game_file))) {
        try {
            if (extension_of(file) == ".json")
                credits.all.push_back(read_credit(file));
        } catch (const Error& error) {
            credits.troubles.push_back(error);
        }
    }
    return credits;
}

bool is_same_art(const CreditedArt& art, const Path& file) {
    const std::optional<FileStamp> stamp = stamp_of(file);
    return stamp && stamp->size == art.size && is_file(file) && art.checksum == checksum_of(file);
}

bool has_credit(const Credits& credits, const Path& file) {
    return std::ranges::any_of(credits.all, [&](const Credit& credit) {
        return std::ranges::all_of(credit.texts, is_file) &&
               std::ranges::any_of(credit.art, [&](const CreditedArt& art) { return is_same_art(art, file); });
    });
}

void bring_in_credits(Editor& editor, const Path& game_file, const std::vector<Path>& art,
                      const std::vector<Path>& texts) {
    if (art.empty() || texts.empty())
        return;
    const Path folder = folder_for_pack(game_file, texts);
    const std::string stem = "for-" + plain_name(stem_of(art.front()));
    Path path = join_path(folder, stem + ".json");
    for (int number = 2; stamp_of(path); ++number)
        path = join_path(folder, fmt::format("{}-{}.json", stem, number));

    Transaction transaction(editor.workspace, "Bring in the credits of " + name_of(art.front()));
    List covered;
    for (const Path& file : art)
        covered.emplace_back(Node{{"file", make_reference(path, file)},
                                  {"size", stamp_of(file).value_or(FileStamp{}).size},
                                  {"checksum", checksum_of(file)}});
    List copies;
    for (const Path& text : texts)
        copies.emplace_back(make_reference(path, add_copy(transaction, game_file, text, folder)));
    add_document(transaction, game_file,
                 {path,
                  FileKind::Data,
                  {{"format", licence_format.number()}, {"art", std::move(covered)}, {"texts", std::move(copies)}}});
    commit_moves(editor, transaction);
    editor.status = "Copied the licence and credits to " + make_reference(game_file, folder);
}

} // namespace bramble::editor
