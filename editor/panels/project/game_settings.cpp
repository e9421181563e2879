#include "editor/panels/forms/form.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/text_field.hpp"
#include "engine/content/game.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr std::array<std::string_view, 6> sections{"Game", "Items", "Screens", "Credits", "Theme", "Sounds"};
constexpr int items_section = 1;

struct Settings {
    int section = 0;
    std::string item;
};

/// Null if there is no such picture.
ImageRef picture_at(Shell& shell, const Document& game, const Value& reference) {
    try {
        const Path file = resolve_reference(game.path(), reference.as_string());
        return file.empty() ? nullptr : load_image(shell.editor.workspace.library(), file);
    } catch (const Error&) {
        return nullptr;
    }
}

/// The members of one of the game's records, which need not be in the file yet.
void show_record(Shell& shell, const Document& game, std::string_view key, std::string_view title) {
    const Field& record = *find_field(game_fields(), key);
    const Node& node = game.root()[key].as_node();
    const Change change = change_member(std::vector{game.root_ref()}, key);
    const ui::Scope own = ui::named(title);
    ui::gap(ui::px(6));
    ui::heading(title);
    ui::same_line();
    ui::label(record.help, theme::faint);
    for (const Field& member : record.members) {
        show_field(shell, {member, node[member.key], game.path(), node, change_member(change, member.key)});
        if (const ImageRef picture =
                member.kind == FieldKind::ImageFile ? picture_at(shell, game, node[member.key]) : nullptr) {
            ui::field_label("");
            ui::fitted_image(picture, IRect::at({}, picture->size), ui::space({ui::px(160), ui::px(90)}));
        }
    }
}

void show_item_list(Shell& shell, const Document& game, std::string& chosen) {
    const std::vector<Member>& items = game.root()["items"].as_node().members;
    const ui::Scope list = ui::region("Item list", {.size = {ui::px(220), 0}});
    if (ui::button("New item", {icon::add, ui::Emphasis::Plain, -1}))
        shell.run("game.new_item");
    ui::rows(static_cast<int>(items.size()), [&](int index) {
        const auto& [id, item] = items[index];
        const ImageRef picture = picture_at(shell, game, item["icon"]);
        const ui::RowResult row = ui::row(id, {.icon = picture ? " " : icon::item, .selected = id == chosen});
        if (picture)
            ui::fitted_image(picture, IRect::at({}, picture->size), row.icon_area);
        if (row.clicked)
            chosen = id;
    });
}

void show_items(Shell& shell, const Document& game, std::string& chosen) {
    const Node& items = game.root()["items"].as_node();
    if (!items.has(chosen) && !items.members.empty())
        chosen = items.members.front().key;
    show_item_list(shell, game, chosen);
    ui::same_line(ui::px(16));
    const ui::Scope form = ui::region("Item");
    if (!items.has(chosen))
        return ui::paragraph("Items are what the hero can carry: keys, coins, a lantern.", theme::dim);
    const ui::Scope own = ui::id(std::hash<std::string>{}(chosen));
    ui::field_label("Scripts call it");
    ui::heading(chosen);
    show_form(shell, game.ref(items[chosen].as_node().id), find_field(game_fields(), "items")->members);
    ui::gap(ui::px(8));
    const auto action = [&](std::string_view label, icon::Icon glyph, void (*act)(Shell&, const Named&)) {
        if (ui::button(label, {glyph}))
            shell.later([&shell, act, id = chosen](Editor&) { act(shell, {FieldKind::Item, id}); });
        ui::same_line();
    };
    action("Uses", icon::search, show_uses);
    action("Rename...", icon::rename, ask_to_rename);
    action("Delete...", icon::trash, ask_to_delete);
    ui::new_line();
}

void show_credits(Shell& shell, const Document& game) {
    const Field& field = *find_field(game_fields(), "credits");
    const Value& stored = game.root()[field.key];
    ui::label("They roll after the ending. " + std::string(field.help), theme::dim);
    if (std::string text = stored.as_string(); ui::text_field("Credits text", text, {.lines = 20}))
        FieldEdit{field, stored, game.path(), game.root(), change_member(std::vector{game.root_ref()}, field.key)}.set(
            shell, text);
}

void show_section(Shell& shell, const Document& game, Settings& settings) {
    const std::string_view section = sections.at(settings.section);
    if (section == "Game") {
        show_form(shell, game.root_ref(), game_fields(), {"title", "id"});
        show_record(shell, game, "start", "Start");
        show_record(shell, game, "hero", "Hero");
        show_record(shell, game, "npc", "NPCs");
        show_record(shell, game, "view", "View");
    } else if (section == "Items") {
        show_items(shell, game, settings.item);
    } else if (section == "Screens") {
        show_record(shell, game, "intro", "Intro");
        show_record(shell, game, "title_screen", "Title screen");
        show_record(shell, game, "ending", "Ending");
    } else if (section == "Credits") {
        show_credits(shell, game);
    } else {
        show_record(shell, game, section == "Theme" ? "theme" : "sounds", section == "Theme" ? "Look" : "Effects");
    }
}

} // namespace

void open_game_settings(Shell& shell, const std::string& item) {
    open_project_file(shell, Path(current_game(shell)));
    if (!item.empty())
        shell.state<Settings>() = {items_section, item};
}

void show_game_settings(Shell& shell) {
    Workspace& workspace = shell.editor.workspace;
    const Document& game = *workspace.find(workspace.active);
    Settings& settings = shell.state<Settings>();
    const Rect room = ui::room();
    const float width = std::min(room.width, ui::px(760));
    const ui::Scope page =
        ui::region_at("Settings", {room.x, room.y, width, room.height}, ui::px(14), ui::Scroll::None);
    {
        const ui::Scope own = ui::named("Sections");
        ui::segments(settings.section, sections);
    }
    ui::gap(ui::px(4));
    try {
        workspace.library().get<Game>(game.path());
    } catch (const Error& error) {
        ui::paragraph(error.what(), theme::error);
    }
    const ui::Scope own = ui::id(settings.section);
    if (const ui::Scope form = ui::region("Form"))
        show_section(shell, game, settings);
}

} // namespace bramble::editor
