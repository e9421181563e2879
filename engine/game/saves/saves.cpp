#include "engine/game/saves/saves.hpp"

#include "engine/content/record.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/places.hpp"
#include "engine/game/saves/save_matching.hpp"
#include "engine/sim/saving/capture.hpp"
#include "engine/sim/saving/snapshot.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

constexpr std::size_t longest_folder_name = 40;

Fields save_fields() {
    using enum FieldKind;
    const auto needed = [](std::string_view key, FieldKind kind) {
        return Field{.key = key, .kind = kind, .least = -1e19, .most = 1e19, .required = true};
    };
    static const std::vector<Field> fields{
        needed("sequence", Int), needed("place", String), {"playthrough", Int, "", {}, -1e19, 1e19},
        {"renamed", Any},        {"origins", Any},        {"size", Any},
        {"anchor", Any},         {"strays", Any},         needed("world", Any)};
    return fields;
}

SaveSlot read_slot(const Path& folder, int slot) {
    const Path path = join_path(folder, slot_name(slot) + ".json");
    SaveSlot content;
    if (!stamp_of(path))
        return content;
    try {
        Node save = load_file(path, FileKind::Data).root;
        content.newer = save["format"].as_double() > save_format.number();
        content.save = std::make_shared<const Node>(checked_save(std::move(save), path));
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
    if (slot > last_own_slot)
        return fmt::format("autosave-{}", slot - last_own_slot + 1);
    return slot == autosave_slot ? "autosave" : fmt::format("slot-{}", slot);
}

std::optional<int> latest_slot(const SaveSlots& slots) {
    std::optional<int> latest;
    const auto rank = [&](int slot) {
        return std::pair(!slots[slot].foreign, (*slots[slot].save)["sequence"].as_int64());
    };
    for (int slot = 0; slot < static_cast<int>(slots.size()); ++slot)
        if (slots[slot].save && (!latest || rank(slot) > rank(*latest)))
            latest = slot;
    return latest;
}

Lineage lineage_of(const Node& save) {
    return {save["playthrough"].as_int64(save["sequence"].as_int64()), save["strays"].as_list()};
}

std::optional<int> autosave_slot_for(const SaveSlots& slots, const Lineage& lineage) {
    enum Cost { ItsOwn, Free, Damaged, Another };
    const auto cost_of = [&](int slot) -> std::pair<Cost, std::int64_t> {
        const std::shared_ptr<const Node>& save = slots[slot].save;
        if (!save)
            return {slots[slot].empty() ? Free : Damaged, 0};
        const bool is_own = lineage.playthrough != 0 && lineage_of(*save).playthrough == lineage.playthrough;
        return {is_own ? ItsOwn : Another, (*save)["world"]["tick"].as_int64()};
    };
    std::optional<int> best;
    for (int slot = 0; slot < static_cast<int>(slots.size()); ++slot)
        if (is_autosave(slot) && !slots[slot].newer && !slots[slot].foreign &&
            (!best || cost_of(slot) < cost_of(*best)))
            best = slot;
    return best;
}

Node make_save(const World& world, const SaveSlots& slots, const Lineage& lineage) {
    std::int64_t sequence = 1;
    for (const SaveSlot& slot : slots)
        if (slot.save)
            sequence = std::max(sequence, std::int64_t{(*slot.save)["sequence"].as_int()} + 1);
    Node save{{"format", save_format.number()},
              {"sequence", sequence},
              {"playthrough", lineage.playthrough != 0 ? lineage.playthrough : sequence},
              {"place", world.game_map().shown_name()}};
    note_edition(save, world);
    if (!lineage.strays.empty())
        save.set("strays", lineage.strays);
    save.set("world", save_world(world));
    return save;
}

Node checked_save(Node save, const Path& file) {
    save = save_format.upgraded(std::move(save), file);
    check_record(save, save_fields(), file, "", "format");
    try {
        check_snapshot(save["world"].as_node());
    } catch (const Error& error) {
        throw Error(file, "world", error.cause());
    }
    return save;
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
