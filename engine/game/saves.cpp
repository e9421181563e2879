#include "engine/game/saves.hpp"

#include "engine/content/record.hpp"
#include "engine/core/files.hpp"
#include "engine/core/places.hpp"
#include "engine/sim/world.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

constexpr std::size_t longest_folder_name = 40;

Fields save_fields() {
    using enum FieldKind;
    const auto needed = [](std::string_view key, FieldKind kind, std::vector<Field> members = {}) {
        return Field{
            .key = key, .kind = kind, .least = -1e19, .most = 1e19, .required = true, .members = std::move(members)};
    };
    static const std::vector<Field> fields{
        needed("sequence", Int), needed("place", String),
        needed("world", Record,
               {needed("tick", Int), needed("random", Int), needed("map", String), needed("hero", Any),
                needed("standing_in", Any), needed("flags", Any), needed("items", Any), needed("done", Any),
                needed("ended", Bool), needed("music", String), needed("poses", Any), needed("npcs", Any)})};
    return fields;
}

SaveSlot read_slot(const Path& folder, int slot) {
    const Path path = join_path(folder, slot_name(slot) + ".json");
    SaveSlot content;
    if (!stamp_of(path))
        return content;
    try {
        Node save = load_file(path, FileKind::Data).root;
        content.newer = save["format"].as_double() > current_format;
        check_save(save, path);
        content.save = std::make_shared<const Node>(std::move(save));
        const Path picture = join_path(folder, slot_name(slot) + ".png");
        content.thumbnail = std::make_shared<const Image>(decode_image(read_file(picture), picture));
    } catch (const Error& error) {
        // A save is good without its thumbnail.
        if (!content.save)
            content.trouble = error.what();
    }
    return content;
}

} // namespace

std::string slot_name(int slot) {
    return slot == autosave_slot ? "autosave" : fmt::format("slot-{}", slot);
}

std::optional<int> latest_slot(const SaveSlots& slots) {
    std::optional<int> latest;
    const auto sequence = [&](int slot) { return (*slots[slot].save)["sequence"].as_int64(); };
    for (int slot = 0; slot < static_cast<int>(slots.size()); ++slot)
        if (slots[slot].save && (!latest || sequence(slot) > sequence(*latest)))
            latest = slot;
    return latest;
}

Node make_save(const World& world, const SaveSlots& slots) {
    const std::optional<int> latest = latest_slot(slots);
    Node save{{"format", current_format},
              {"sequence", latest ? std::int64_t{(*slots[*latest].save)["sequence"].as_int()} + 1 : 1},
              {"place", world.stage().shown_name()}};
    save.set("world", world.snapshot());
    return save;
}

void check_save(const Node& save, const Path& file) {
    check_format(save, file);
    check_record(save, save_fields(), file, "", "format");
    const Value& world = save["world"];
    if (world["hero"]["at"].as_list().size() != 2 || !world["flags"].is(Value::Kind::Node) ||
        !world["items"].is(Value::Kind::Node) || !world["done"].is(Value::Kind::List))
        throw Error(file, "world", "the hero or the story is damaged");
}

Path default_save_folder(const Game& game) {
    // The name is for people; the number keeps apart ids that differ only in what a folder's name cannot hold.
    std::string name;
    for (const char letter : game.lone ? game.title : game.id) {
        if (std::isalnum(static_cast<unsigned char>(letter)) && name.size() < longest_folder_name)
            name += static_cast<char>(std::tolower(letter));
        else if (!name.empty() && name.back() != '-' && name.size() < longest_folder_name)
            name += '-';
    }
    const char* const dash = name.empty() || name.back() == '-' ? "" : "-";
    return join_path(data_folder(), fmt::format("saves/{}{}{:08x}", name, dash, hash_of(game.id) >> 32));
}

SaveSlots read_saves(const Path& folder) {
    SaveSlots slots;
    for (int slot = 0; slot < static_cast<int>(slots.size()); ++slot)
        slots[slot] = read_slot(folder, slot);
    return slots;
}

void write_save(const Path& folder, int slot, const SaveSlot& content) {
    make_folders(folder);
    save_file({join_path(folder, slot_name(slot) + ".json"), FileKind::Data, *content.save});
    if (content.thumbnail)
        write_file(join_path(folder, slot_name(slot) + ".png"), encode_png(*content.thumbnail));
}

} // namespace bramble
