#include "editor/project/new_game.hpp"

#include "editor/commands/files/assets.hpp"
#include "engine/content/game.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files/new_folder.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <random>

namespace bramble::editor {
namespace {

/// Two games of one title must not share their saves.
std::string unique_id(const std::string& title) {
    const std::string name = plain_name(encode_utf8(decode_utf8(title).substr(0, 32)));
    return fmt::format("{}-{:08x}", name.empty() ? "game" : name, std::random_device()());
}

} // namespace

std::string plain_name(std::string_view title) {
    std::string name;
    for (const unsigned char letter : lower_case(title)) {
        if (letter >= 0x80 || std::isalnum(letter) || letter == '_')
            name += static_cast<char>(letter);
        else if (letter != '\'' && !name.empty() && !name.ends_with('-'))
            name += '-';
    }
    return name.ends_with('-') ? name.substr(0, name.size() - 1) : name;
}

Path demo_game() {
    return join_path(join_path(assets_folder(), "demo"), game_file_name);
}

Path copy_game(const Path& model, const Path& folder, const std::string& title) {
    const Path whole = absolute_path(folder);
    if (is_borrowed(whole))
        throw Error(whole, "", "that folder is Bramble's own; choose another");
    File game = load_file(join_path(model, game_file_name), FileKind::Data);
    game.root.erase("id");
    game.root.set("title", encode_utf8(decode_utf8(title)));
    std::vector<Member>& members = game.root.members;
    members.insert(std::ranges::find(members, "title", &Member::key) + 1, {"id", unique_id(title)});
    std::vector<NewFile> files;
    for (const Path& file : files_below(model))
        files.push_back({relative_path(model, file), file == game.path ? format_file(game) : read_file(file)});
    write_folder(whole, files);
    return join_path(whole, game_file_name);
}

Path new_game(const Path& folder, const std::string& title) {
    return copy_game(starter_folder(), folder, title.empty() ? name_of(absolute_path(folder)) : title);
}

} // namespace bramble::editor
