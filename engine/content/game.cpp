#include "engine/content/game.hpp"

#include "engine/content/library.hpp"
#include "engine/content/record.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace bramble {
namespace {

const std::vector<std::string_view>& renamed_kinds() {
    static const std::vector<std::string_view> kinds = [] {
        std::vector all{Renaming::map, Renaming::sound, Renaming::flag};
        for (const Table& table : game_tables)
            all.push_back(table.noun);
        return all;
    }();
    return kinds;
}

Field group(std::string_view key, std::string_view help, std::vector<Field> members, bool required = false) {
    return {.key = key, .kind = FieldKind::Record, .help = help, .required = required, .members = std::move(members)};
}

std::vector<Field> theme_fields() {
    using enum FieldKind;
    return {
        {"font", FontFile, "A TrueType or OpenType font for all of the game's text."},
        {"font_size", Float, "On a screen of 640 by 360 units.", 15, 8, 24},
        {"skin", ImageFile, "A picture for boxes, cut into three by three equal parts."},
        {"box", Color, "Fills boxes that have no skin.", "#f01c2038"},
        {"border", Color, "Frames boxes that have no skin.", "#e8dcc0"},
        {"text", Color, "Ordinary text.", "#f6efdc"},
        {"accent", Color, "Names, headings and the chosen line.", "#f5c451"},
        {"dim", Color, "Hints, and what cannot be chosen.", "#8f93a8"},
        {"background", Color, "Behind pictures and small maps.", "#0e0f1a"},
    };
}

std::vector<Field> sound_fields() {
    using enum FieldKind;
    return {
        {"cursor", SoundFile, "Moving through a menu."}, {"confirm", SoundFile, "Choosing in a menu."},
        {"cancel", SoundFile, "Backing out of a menu."}, {"text", SoundFile, "Repeats while text is typed out."},
        {"item", SoundFile, "Getting an item."},         {"chest", SoundFile, "Opening a chest."},
        {"door", SoundFile, "Opening a door."},          {"locked", SoundFile, "Trying a lock without its key."},
        {"warp", SoundFile, "Going through a warp."},    {"save", SoundFile, "Saving the game."},
    };
}

Theme read_theme(const Record& theme, const Path& file) {
    const auto colour = [&](std::string_view key) {
        const auto usual =
            parse_color(find_field(find_field(game_fields(), "theme")->members, key)->fallback.as_string());
        return parse_color(theme[key].as_string()).value_or(*usual);
    };
    return {resolve_reference(file, theme["font"].as_string()),
            static_cast<float>(theme["font_size"].as_double()),
            resolve_reference(file, theme["skin"].as_string()),
            colour("box"),
            colour("border"),
            colour("text"),
            colour("accent"),
            colour("dim"),
            colour("background")};
}

std::string or_else(const std::string& text, const std::string& otherwise) {
    return text.empty() ? otherwise : text;
}

Game read_game(const Node& root, const Path& file) {
    const Record record(root, game_fields());
    const auto path = [&](const Value& reference) { return resolve_reference(file, reference.as_string()); };
    const auto poster = [&](const Value& of) {
        return Poster{path(of["picture"]), of["text"].as_string(), path(of["music"])};
    };

    Game game{.file = file};
    game.title = or_else(record["title"].as_string(), name_of(folder_of(file)));
    game.id = id_of_game(root, file);
    game.start_map = path(record["start"]["map"]);
    game.start_spawn = record["start"]["spawn"].as_string();
    for (const auto& [id, item] : record["items"].as_node().members)
        game.items.push_back(
            {id, or_else(item["name"].as_string(), id), item["description"].as_string(), path(item["icon"])});
    game.hero_sprite = or_else(path(record["hero"]["sprite"]), builtin_path("hero.json"));
    game.hero_speed = record.record("hero")["speed"].as_double();
    game.npc_sprite = or_else(path(record["npc"]["sprite"]), builtin_path("npc.json"));
    game.view = {record["view"]["width"].as_int(), record["view"]["height"].as_int()};
    game.intro = poster(record["intro"]);
    game.title_screen = poster(record["title_screen"]);
    game.show_title = record.record("title_screen")["show_title"].as_bool();
    game.ending = poster(record["ending"]);
    game.credits = record["credits"].as_string();
    game.theme = read_theme(record.record("theme"), file);
    for (const auto& [occasion, sound] : record["sounds"].as_node().members)
        if (occasion != "comment" && !sound.as_string().empty())
            game.sounds[occasion] = path(sound);
    for (const Table& table : game_tables)
        for (const Member& row : record[table.key].as_node().members)
            game.rows[table.key].push_back(row.key);
    game.renamed = renamings_in(record["renamed"].as_list());
    return game;
}

} // namespace

Fields game_fields() {
    using enum FieldKind;
    static const Field picture{"picture", ImageFile, "Fills the screen."};
    static const Field words{"text", Text, "A blank line starts a new page."};
    static const Field music{"music", SoundFile, "Loops while this screen shows."};
    static const std::vector<Field> fields{
        {"title", String, "Shown on the title screen and the window."},
        {"id", String, "Names the folder of saves, so that the title can change. The title by default."},
        group("start", "Where a new game begins.",
              {{.key = "map", .kind = MapFile, .help = "The first map.", .required = true},
               {"spawn", Spawn, "The spawn there; its first by default."}},
              true),
        {.key = "items",
         .kind = Dictionary,
         .help = "What the hero can carry, by the name that scripts use.",
         .members = {{"name", String, "What players read."},
                     {"description", Text, "Shown in the inventory."},
                     {"icon", ImageFile, "Shown in the inventory, and on the ground."}}},
        group("hero", "Whom the player steers.",
              {{"sprite", SpriteFile, "How the hero looks."}, {"speed", Float, "In tiles a second.", 5, 0.1, 10000}}),
        group("npc", "Defaults for NPCs.", {{"sprite", SpriteFile, "For NPCs that name none."}}),
        group("view", "How much of a map must fit in the window.",
              {{"width", Int, "In map pixels; 0 is 20 tiles.", 0, 0, 16384},
               {"height", Int, "In map pixels; 0 is 11 tiles.", 0, 0, 16384}}),
        group("intro", "Shown before the title screen.", {picture, words}),
        group("title_screen", "Behind the first menu.",
              {picture, music, {"show_title", Bool, "Turn it off if the picture has the title in it.", true}}),
        group("ending", "Shown after an end step, before the credits.", {picture, words, music}),
        {"credits", Text, "A line that starts with \"# \" is a heading."},
        group("theme", "How menus and text look.", theme_fields()),
        group("sounds", "Played by the game itself.", sound_fields()),
        {.key = "renamed",
         .kind = Records,
         .help = "What has been renamed, oldest first, so that players' saves can follow.",
         .members = {{.key = "kind", .kind = Choice, .required = true, .choices = renamed_kinds()},
                     {.key = "from", .required = true},
                     {.key = "to"}}},
    };
    return fields;
}

std::string id_of_game(const Node& root, const Path& file) {
    return or_else(root["id"].as_string(), or_else(root["title"].as_string(), name_of(folder_of(file))));
}

std::vector<Renaming> renamings_in(const List& lines) {
    std::vector<Renaming> renamings;
    for (const Value& line : lines)
        if (const auto kind = std::ranges::find(renamed_kinds(), line["kind"].as_string());
            kind != renamed_kinds().end())
            renamings.push_back({*kind, line["from"].as_string(), line["to"].as_string()});
    return renamings;
}

Node renaming_to_node(const Renaming& renaming) {
    Node node{{"kind", renaming.kind}, {"from", renaming.from}};
    if (!renaming.to.empty())
        node.set("to", renaming.to);
    return node;
}

Table table_for(std::string_view key) {
    const auto* const found = std::ranges::find(game_tables, key, &Table::key);
    return found == game_tables.end() ? Table{key, key, key} : *found;
}

std::optional<std::string> Game::unknown_row(std::string_view table, std::string_view name) const {
    const auto found = rows.find(table);
    if (lone || (found != rows.end() && std::ranges::count(found->second, name) > 0))
        return std::nullopt;
    if (found == rows.end())
        return fmt::format("{}; game.json lists no {}", unknown_word(table_for(table).noun, name, {}), table);
    return unknown_word(table_for(table).noun, name,
                        std::vector<std::string_view>(found->second.begin(), found->second.end()));
}

const Item* Game::item(std::string_view item_id) const {
    const auto found = std::ranges::find(items, item_id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

Path Game::sound(std::string_view occasion) const {
    const auto found = sounds.find(occasion);
    return found == sounds.end() ? Path() : found->second;
}

Game Game::load(Library& library, const Path& path) {
    if (name_of(path) == game_file_name)
        return read_game(load_record(library, path, game_format, game_fields())->root, path);
    // Lone maps of the same name in different folders must not share their saves.
    Game game = read_game({{"title", stem_of(path)}, {"id", path}}, path);
    game.lone = true;
    game.start_map = path;
    return game;
}

Path game_file_above(Library& library, const Path& file) {
    for (Path below = file; folder_of(below) != below; below = folder_of(below))
        if (Path candidate = resolve_reference(below, game_file_name); library.exists(candidate))
            return candidate;
    return {};
}

GameChoice choose_game(Library& library, const Path& argument) {
    const Path path = absolute_path(argument);
    if (is_folder(path)) {
        const Path file = join_path(path, game_file_name);
        if (!library.exists(file))
            throw Error(path, "", "this folder holds no game.json");
        return {file};
    }
    if (!library.exists(path))
        throw Error(path, "", "there is no such file or folder");
    if (name_of(path) == game_file_name)
        return {path};
    return {or_else(game_file_above(library, path), path), path};
}

} // namespace bramble
