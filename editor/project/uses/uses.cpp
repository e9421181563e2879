// The uses in Bramble's own files and in worlds.

#include "editor/project/uses/spelling.hpp"
#include "editor/project/uses/use_finder.hpp"
#include "engine/content/game.hpp"
#include "engine/content/sprite.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/scripts/step_kind.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

std::string within(const std::string& outer, std::string_view inner) {
    return fmt::format("{}{}{}", outer, outer.empty() ? "" : ", ", inner);
}

void add_maps(std::vector<Path>& to, const std::vector<Path>& more) {
    for (const Path& map : more)
        if (std::ranges::count(to, map) == 0)
            to.push_back(map);
}

void find_in_record(UseFinder& finder, const Node& node, Fields fields, const std::string& place);

void find_in_steps(UseFinder& finder, const List& steps, const std::string& outer) {
    int number = 0;
    for (const Value& step : steps) {
        const std::string place = within(outer, fmt::format("step {}", ++number));
        if (const StepKind* const kind = find_step_kind(standard_steps(), step["do"].as_string())) {
            find_in_record(finder, step.as_node(), kind->fields, place);
            if (std::ranges::count(kind->fields, FieldKind::Spawn, &Field::kind) > 0)
                finder.maps = finder.destination(step["map"]);
        }
    }
}

void find_in_record(UseFinder& finder, const Node& node, Fields fields, const std::string& place) {
    // Each branch starts where the step does, and the script goes on from where any of them ends.
    const std::vector<Path> before = finder.maps;
    std::vector<Path> after;
    const auto branched = [&] { add_maps(after, std::exchange(finder.maps, before)); };
    for (const Field& field : fields) {
        const Value& value = node[field.key];
        if (field.kind == FieldKind::Steps) {
            find_in_steps(finder, value.as_list(), field.key == "steps" ? place : within(place, field.key));
            branched();
        } else if (field.kind == FieldKind::Records) {
            for (int number = 0; const Value& item : value.as_list()) {
                find_in_record(finder, item.as_node(), field.members,
                               within(place, fmt::format("option {}", ++number)));
                branched();
            }
        } else if (field.kind == FieldKind::Record) {
            find_in_record(finder, value.as_node(), field.members, within(place, field.key));
        } else if (field.kind == FieldKind::Dictionary) {
            for (const Member& entry : value.as_node().members)
                find_in_record(finder, entry.value.as_node(), field.members, within(std::string(field.key), entry.key));
        } else {
            finder.place = place.empty() ? std::string(field.key) : place;
            finder.value(field, node, field.key, node["map"]);
        }
    }
    if (!after.empty())
        finder.maps = std::move(after);
}

void find_keys(const UseFinder& finder, const Node& names, FieldKind kind, bool declares,
               std::string_view table = item_table) {
    for (const Member& member : names.members) {
        Use use = finder.use(kind, member.key, Spelling::Key);
        use.declares = declares;
        use.table = table;
        finder.visit(use, names, member.key);
    }
}

void find_in_recording(UseFinder& finder, const Path& game_file) {
    const Node& expect = finder.file.root["expect"].as_node();
    finder.place = "expect";
    find_keys(finder, expect["flags"].as_node(), FieldKind::Flag, false);
    find_keys(finder, expect["items"].as_node(), FieldKind::Item, false);
    if (const std::string& map = expect["map"].as_string(); !map.empty())
        finder.visit(finder.use(FieldKind::MapFile, resolve_reference(game_file, map)), expect, "map");
}

void find_in_world(UseFinder& finder) {
    for (int number = 0; const Value& entry : finder.file.root["maps"].as_list()) {
        finder.place = fmt::format("map {}", ++number);
        finder.value({.kind = FieldKind::MapFile}, entry.as_node(), "fileName", {});
    }
}

} // namespace

Use UseFinder::use(FieldKind kind, std::string_view name, Spelling spelling) const {
    return {kind, std::string(name), file.path, place, maps, spelling, false, object};
}

std::vector<Path> UseFinder::destination(const Value& map) const {
    const std::string_view text = trimmed(map.as_string());
    return text.empty() ? maps : std::vector{resolve_reference(file.path, text)};
}

void UseFinder::value(const Field& field, const Node& holder, std::string_view key, const Value& map_beside) const {
    const FieldKind kind = field.kind;
    const Value& held = holder[key];
    // The game reads a property such as `to: 2` as text; a number in a route is an object's id, not its name.
    const std::string text = held.is_number() && kind != FieldKind::Object ? format_json(held) : held.as_string();
    const std::string_view name = trimmed(text);
    if (name.empty() || (kind == FieldKind::Object && name == "hero"))
        return;
    const auto inside = [&](FieldKind named, std::string_view which) {
        visit(use(named, which, kind == FieldKind::Text ? Spelling::InText : Spelling::InCondition), holder, key);
        return std::optional<std::string>();
    };
    if (kind == FieldKind::Text) {
        respell_text(text, inside);
    } else if (kind == FieldKind::Condition) {
        respell_condition(text, inside);
    } else if (is_file_kind(kind)) {
        visit(use(kind, resolve_reference(file.path, name)), holder, key);
    } else if (kind >= FieldKind::Row && kind <= FieldKind::Object) {
        Use found = use(kind, name);
        found.table = field.table;
        if (kind == FieldKind::Spawn)
            found.maps = destination(map_beside);
        visit(found, holder, key);
    }
}

void for_each_use(Library& library, const Path& game_file, const File& file, UseVisitor visit) {
    UseFinder finder{library, file, visit};
    switch (role_of(file)) {
    case Role::Game:
        for (const Table& table : game_tables) {
            finder.place = table.key;
            find_keys(finder, file.root[table.key].as_node(), FieldKind::Row, true, table.key);
        }
        return find_in_record(finder, file.root, game_fields(), "");
    case Role::Sprite:
        return find_in_record(finder, file.root, sprite_fields(), "");
    case Role::Script:
        return find_in_steps(finder, file.root["steps"].as_list(), "");
    case Role::Recording:
        return find_in_recording(finder, game_file);
    case Role::World:
        return find_in_world(finder);
    default:
        if (file.kind != FileKind::Data)
            find_in_tiled_file(finder);
    }
}

std::shared_ptr<const Survey> survey(Library& library, const Path& game_file, const Path& file) {
    return library.get<Survey>(file, game_file, [&] {
        Survey made;
        const Role role = role_of(library, file);
        // Reading a .json that has no role says what is wrong with it.
        const auto kind =
            extension_of(file) == ".json" ? file_kind_for(role).value_or(FileKind::Data) : file_kind_for(role);
        try {
            if (kind)
                for_each_use(library, game_file, *library.file(file, *kind),
                             [&](const Use& use, const Node&, std::string_view) { made.uses.push_back(use); });
        } catch (const Error& error) {
            made.trouble = error;
        }
        return made;
    });
}

} // namespace bramble::editor
