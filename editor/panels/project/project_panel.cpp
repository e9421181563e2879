#include "editor/panels/frame/frame.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/popups.hpp"
#include "editor/widgets/text_field.hpp"
#include "engine/content/game.hpp"
#include "engine/core/text.hpp"

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

struct Group {
    std::string_view title;
    icon::Icon icon;
    /// The command that adds one.
    std::string add;
    /// Any for files.
    FieldKind kind = FieldKind::Any;
    std::vector<Role> roles;
    std::string_view table = item_table;
};

const std::vector<Group>& groups() {
    static const std::vector<Group> made = [] {
        std::vector<Group> all{
            {"Maps", icon::map, "file.new", FieldKind::Any, {Role::Map, Role::World}},
            {"Scripts", icon::script, "game.new_script", FieldKind::Any, {Role::Script}},
            {"Sprites", icon::person, "game.import_sprite", FieldKind::Any, {Role::Sprite}},
            {"Tilesets", icon::grid, "", FieldKind::Any, {Role::Tileset, Role::Template}},
            {"Pictures", icon::image, "game.bring_in", FieldKind::Any, {Role::Picture}},
            {"Sounds", icon::sound, "game.bring_in", FieldKind::Any, {Role::Sound}},
            {"Other files", icon::file, "", FieldKind::Any, {Role::Recording, Role::Font, Role::Other}},
        };
        for (const Table& table : game_tables)
            all.push_back(
                {table.title, icon::item, "game.new_" + std::string(table.noun), FieldKind::Row, {}, table.key});
        all.push_back({"Flags", icon::flag, "", FieldKind::Flag});
        all.push_back({"Spawns", icon::place, "", FieldKind::Object});
        return all;
    }();
    return made;
}

struct Line {
    const Group* group = nullptr;
    /// Nothing for the group's own line.
    std::optional<Named> named;
    std::string title;
    std::string detail;
    icon::Icon icon;
    bool unfolded = false;
};

struct ProjectPanel {
    std::string filter;
    /// Only the groups that the user has folded or unfolded.
    std::map<std::string_view, bool> unfolded;
    std::optional<Named> selected;

    std::vector<Line> lines;
    // What `lines` were made from, and when.
    Path game;
    std::uint64_t revision = 0;
    double made_at = 0;
};

std::vector<Line> entries_of(Editor& editor, const Project& project, const Group& group) {
    std::vector<Line> lines;
    const auto add_names = [&](const std::vector<std::string>& names, const Path& map) {
        for (const std::string& name : names)
            lines.push_back({&group, Named{group.kind, name, map, group.table}, name, stem_of(map), group.icon});
    };
    if (group.kind == FieldKind::Row || group.kind == FieldKind::Flag)
        add_names(group.kind == FieldKind::Row ? project.rows(group.table) : project.flags(), {});
    if (group.kind == FieldKind::Object)
        for (const Path& map : project.files(Role::Map))
            add_names(project.spawns(map), map);
    if (group.kind != FieldKind::Any)
        return lines;
    for (const Path& file : project.files()) {
        const Document* const open = editor.workspace.find(file);
        const Role role = open ? role_of(open->file()) : role_of(project.library(), file);
        if (std::ranges::count(group.roles, role) == 0)
            continue;
        const std::string folder = folder_of(make_reference(project.game_file(), file));
        lines.push_back({&group, Named{group.kind, file}, name_of(file),
                         folder == lower_case(group.title) ? "" : folder, icon_for(role)});
    }
    return lines;
}

/// Flags and spawns take reading every map, so they are not looked for until they are asked for.
void make_lines(Shell& shell, ProjectPanel& panel) {
    const Project project = project_of(shell.editor, current_game(shell));
    const std::string filter = lower_case(trimmed(panel.filter));
    panel.lines.clear();
    for (const Group& group : groups()) {
        const auto chosen = panel.unfolded.find(group.title);
        bool shows = !filter.empty() || (chosen != panel.unfolded.end() && chosen->second);
        const bool is_known = shows || group.kind == FieldKind::Any || group.kind == FieldKind::Row;
        std::vector<Line> entries = is_known ? entries_of(shell.editor, project, group) : std::vector<Line>();
        std::erase_if(entries,
                      [&](const Line& line) { return lower_case(line.title).find(filter) == std::string::npos; });
        if (entries.empty() && (!filter.empty() || group.title == "Other files"))
            continue;
        // A long list of scripts would push the other groups out of sight.
        constexpr std::size_t few = 10;
        if (chosen == panel.unfolded.end())
            shows = shows || group.title == "Maps" || (group.title == "Scripts" && entries.size() <= few);
        panel.lines.push_back(
            {&group, {}, std::string(group.title), is_known ? std::to_string(entries.size()) : "", group.icon, shows});
        if (shows)
            std::ranges::move(entries, std::back_inserter(panel.lines));
    }
    panel.game = project.game_file();
    panel.revision = project.library().revision();
    panel.made_at = ui::seconds();
}

void open_entry(Shell& shell, const Named& named) {
    if (named.kind == FieldKind::Any)
        open_project_file(shell, named.name);
    else if (named.kind == FieldKind::Row)
        open_game_settings(shell, named.name);
    else
        show_uses(shell, named);
}

void queue(Shell& shell, void (*action)(Shell&, const Named&), const Named& named) {
    shell.later([&shell, action, named](Editor&) { action(shell, named); });
}

void show_entry(Shell& shell, ProjectPanel& panel, const Line& line, const Named& named) {
    constexpr std::array<ui::RowButton, 2> buttons{{{icon::rename, "Rename"}, {icon::trash, "Delete"}}};
    const bool selected = panel.selected == named;
    const Document* const open = shell.editor.workspace.find(named.name);
    const ui::RowResult row =
        ui::row(line.title, {.icon = line.icon,
                             .detail = open && open->modified() ? "unsaved" : std::string_view(line.detail),
                             .selected = selected,
                             .color = open && open->id() == shell.editor.workspace.active ? theme::bright : theme::text,
                             .depth = 2,
                             .buttons = std::span(buttons).first(selected ? buttons.size() : 0)});
    if (row.clicked)
        panel.selected = named;
    if (row.button >= 0)
        queue(shell, row.button == 0 ? ask_to_rename : ask_to_delete, named);
    else if (row.double_clicked)
        queue(shell, open_entry, named);
    if (const ui::Scope menu = ui::context_menu()) {
        if (ui::menu_item("Open", {.icon = icon::open}))
            queue(shell, open_entry, named);
        if (ui::menu_item("Show its uses", {.icon = icon::search}))
            queue(shell, show_uses, named);
        if (ui::menu_item(named.kind == FieldKind::Any ? "Rename or move..." : "Rename...", {"F2", icon::rename}))
            queue(shell, ask_to_rename, named);
        if (ui::menu_item("Delete...", {"Delete", icon::trash}))
            queue(shell, ask_to_delete, named);
    }
}

/// Gives whether it was folded or unfolded.
bool show_group(Shell& shell, ProjectPanel& panel, const Line& line) {
    const Group& group = *line.group;
    const std::string add_name = "Add to " + line.title;
    const std::array<ui::RowButton, 1> add{{{icon::add, add_name}}};
    const ui::RowResult row = ui::row(line.title, {.icon = group.icon,
                                                   .detail = line.detail,
                                                   .unfolded = line.unfolded,
                                                   .buttons = std::span(add).first(group.add.empty() ? 0 : 1)});
    if (row.button == 0)
        shell.run(group.add);
    if (row.button == 0 || !(row.clicked || row.fold_clicked))
        return false;
    panel.unfolded[group.title] = !line.unfolded;
    return true;
}

void take_keys(Shell& shell, const ProjectPanel& panel) {
    const bool is_listed = panel.selected && std::ranges::count(panel.lines, panel.selected, &Line::named) > 0;
    if (!is_listed || !ui::region_focused() || ui::typing() || !shell.dialogs.empty())
        return;
    if (ui::take_key(Key::F2))
        queue(shell, ask_to_rename, *panel.selected);
    if (ui::take_key(Key::Delete))
        queue(shell, ask_to_delete, *panel.selected);
    if (ui::take_key(Key::Enter))
        queue(shell, open_entry, *panel.selected);
}

} // namespace

void show_project_panel(Shell& shell) {
    // Other programs add files too.
    constexpr double good_for_seconds = 1;
    ProjectPanel& panel = shell.state<ProjectPanel>();
    Workspace& workspace = shell.editor.workspace;
    if (const ui::Scope bar = ui::region("Bar", {{0, ui::row_height() + ui::px(12)}, ui::px(6), ui::Scroll::None})) {
        if (ui::text_field("Find", panel.filter, {.hint = "Find", .width = -ui::row_height() - ui::px(2)}))
            panel.game.clear();
        ui::same_line(ui::px(2));
        command_button(shell, {"game.settings", icon::settings});
    }
    const bool is_old =
        panel.revision != workspace.library().revision() || ui::seconds() > panel.made_at + good_for_seconds;
    if (panel.game != current_game(shell) || (is_old && !workspace.busy()))
        make_lines(shell, panel);

    const ui::Scope list = ui::region("Files", {.padding = ui::px(4)});
    ui::rows(static_cast<int>(panel.lines.size()), [&](int index) {
        const Line& line = panel.lines[index];
        if (line.named) {
            show_entry(shell, panel, line, *line.named);
        } else if (show_group(shell, panel, line)) {
            panel.game.clear();
            ui::again();
        }
    });
    take_keys(shell, panel);
}

} // namespace bramble::editor
