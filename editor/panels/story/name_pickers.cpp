// The pickers for flags, items, spawns and other objects.

#include "editor/commands/story/named_objects.hpp"
#include "editor/panels/story/picker.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "engine/content/game.hpp"
#include "engine/core/text.hpp"
#include "engine/story/condition.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

std::string name_in(const FieldEdit& edit) {
    const Value& value = edit.value();
    return value.is_null() || value.is(Value::Kind::String) ? value.as_string() : format_json(value);
}

Pick pick_for(const std::string& name, icon::Icon icon, const TakeName& take, std::string_view current) {
    return {name, "", icon, [take, name](Editor& editor) { take(editor, name); }, name == current};
}

Picks flag_picks(const Project& project, const TakeName& take, std::string_view current = {}) {
    Picks picks;
    for (const std::string& flag : project.flags())
        if (!flag.empty())
            picks.push_back(pick_for(flag, icon::flag, take, current));
    return picks;
}

/// Null while the game's file is bad.
GameRef game_of(const Project& project) {
    try {
        return project.library().get<Game>(project.game_file());
    } catch (const Error&) {
        return nullptr;
    }
}

Picks row_picks(const Project& project, std::string_view table, const TakeName& take, std::string_view current = {}) {
    const GameRef game = game_of(project);
    Picks picks;
    for (const std::string& id : project.rows(table)) {
        Pick& pick = picks.emplace_back(pick_for(id, icon::item, take, current));
        if (const Item* const item = game && table == item_table ? game->item(id) : nullptr) {
            pick.detail = item->name;
            pick.sample = item->icon;
        }
    }
    return picks;
}

std::string checked_name(const std::string& typed) {
    std::string name(trimmed(typed));
    if (!fits_in_condition(name))
        throw Error("A flag or an item needs a name with none of , < > = ! & | : { } in it");
    return name;
}

/// A flag needs no making: it exists by being used.
Pick new_flag_pick(Shell& shell, const std::string& typed, const TakeName& take) {
    return pick_for_new(shell, "flag", typed,
                        [take](Editor& editor, const std::string& name) { take(editor, checked_name(name)); });
}

Pick new_row_pick(Shell& shell, const Path& holder, const Table& table, const std::string& typed,
                  const TakeName& take) {
    return pick_for_new(shell, table.noun, typed, [holder, table, take](Editor& editor, const std::string& name) {
        const std::string id = checked_name(name);
        Transaction transaction(editor.workspace, "New " + std::string(table.noun));
        if (const Project project = project_of(editor, holder); !project.lone())
            add_row(editor, project.game_file(), table.key, id);
        take(editor, id);
        transaction.commit();
    });
}

void flag_widget(Shell& shell, const FieldEdit& edit) {
    show_picker(
        shell, edit, name_in(edit),
        [&] { return flag_picks(project_of(shell.editor, edit.holder), setter_of(edit), name_in(edit)); },
        [&](const std::string& typed) { return Picks{new_flag_pick(shell, typed, setter_of(edit))}; });
}

void row_widget(Shell& shell, const FieldEdit& edit) {
    show_picker(
        shell, edit, name_in(edit),
        [&] {
            return row_picks(project_of(shell.editor, edit.holder), edit.field.table, setter_of(edit), name_in(edit));
        },
        [&](const std::string& typed) {
            return Picks{new_row_pick(shell, edit.holder, table_for(edit.field.table), typed, setter_of(edit))};
        });
}

/// The map that the field `map` beside it names, or else those that the hero may be on when the holder runs.
std::vector<Path> maps_meant(const Project& project, const FieldEdit& edit) {
    if (const std::string& map = edit.siblings["map"].as_string(); edit.field.kind == FieldKind::Spawn && !map.empty())
        return {resolve_reference(edit.holder, map)};
    if (role_of(project.library(), edit.holder) == Role::Map)
        return {edit.holder};
    std::vector<Path> maps = project.maps_using(edit.holder);
    if (maps.empty())
        return project.files(Role::Map);
    for (const auto found = survey(project.library(), project.game_file(), edit.holder); const Use& use : found->uses)
        if (use.kind == FieldKind::MapFile && std::ranges::count(maps, use.name) == 0)
            maps.push_back(use.name);
    return maps;
}

Picks object_picks(Editor& editor, const FieldEdit& edit) {
    const Project project = project_of(editor, edit.holder);
    const bool spawns = edit.field.kind == FieldKind::Spawn;
    std::map<std::string, std::string> places;
    for (const Path& map : maps_meant(project, edit))
        for (const std::string& name : spawns ? project.spawns(map) : project.objects(map))
            places[name] += (places[name].empty() ? "" : ", ") + stem_of(map);
    Picks picks;
    if (!spawns)
        picks.push_back(pick_for("hero", icon::person, setter_of(edit), name_in(edit)));
    for (const auto& [name, maps] : places)
        picks.emplace_back(pick_for(name, spawns ? icon::flag : icon::object, setter_of(edit), name_in(edit))).detail =
            maps;
    return picks;
}

/// For an object that is still to be made.
Picks as_typed(const FieldEdit& edit, const std::string& typed) {
    if (typed.empty())
        return {};
    Pick pick = pick_for(typed, icon::rename, setter_of(edit), "");
    pick.label = fmt::format("Use \"{}\"", typed);
    return {pick};
}

void route_widget(Shell& shell, const FieldEdit& edit) {
    const MapRef map = shell.editor.compiled_map();
    std::string shown = name_in(edit);
    if (edit.value().is_number())
        if (const MapObject* const line = route_of(*map, {.properties = {{"route", "object", edit.value()}}}).object)
            shown = line->name.empty() ? fmt::format("Object {}", line->id) : line->name;
    const auto lines = [&] {
        Picks picks;
        for (const Layer& layer : map->layers)
            for (const MapObject& object : layer.objects)
                if (!object.shape.points.empty() && !object.name.empty())
                    picks.push_back(pick_for(object.name, icon::polyline, setter_of(edit), shown));
        return picks;
    };
    show_picker(shell, edit, shown, lines, [&](const std::string& typed) { return as_typed(edit, typed); }, 1);
    if (ui::icon_button(icon::polyline, "Draw a route", {.help = "Click its points on the map."}))
        shell.run("tool.route");
}

void object_widget(Shell& shell, const FieldEdit& edit) {
    if (edit.field.key == "route" && shell.map_in_front())
        return route_widget(shell, edit);
    show_picker(
        shell, edit, name_in(edit), [&] { return object_picks(shell.editor, edit); },
        [&](const std::string& typed) { return as_typed(edit, typed); });
}

} // namespace

void show_counter_picks(Shell& shell, const Path& holder, const TakeCounter& take) {
    const TakeName take_flag = [take](Editor& editor, const std::string& name) { take(editor, false, name); };
    const TakeName take_item = [take](Editor& editor, const std::string& name) { take(editor, true, name); };
    const auto listed = [&] {
        const Project project = project_of(shell.editor, holder);
        Picks picks = flag_picks(project, take_flag);
        std::ranges::move(row_picks(project, item_table, take_item), std::back_inserter(picks));
        return picks;
    };
    show_picks(shell, listed, [&](const std::string& typed) {
        return Picks{new_flag_pick(shell, typed, take_flag),
                     new_row_pick(shell, holder, table_for(item_table), typed, take_item)};
    });
}

void add_name_pickers(Shell& shell) {
    shell.field_widgets[FieldKind::Flag] = flag_widget;
    shell.field_widgets[FieldKind::Row] = row_widget;
    shell.field_widgets[FieldKind::Spawn] = shell.field_widgets[FieldKind::Object] = object_widget;
}

} // namespace bramble::editor
