#include "editor/panels/story/script_view.hpp"

#include "editor/panels/frame/frame.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/content/record.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/game_content.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

struct ScriptViews {
    std::map<DocumentId, ScriptView> all;
};

void find_faults(Library& library, const Path& game, const Document& script, ScriptView& view) {
    view.faults.clear();
    try {
        GameContent content(library, game, standard_registry());
        for (const ScriptRef read = content.script(script.path()); const Problem& problem : read->problems) {
            const int line = line_at_place(view.lines, problem.error.place());
            const bool is_here = problem.error.file() == script.path();
            view.faults.emplace(line >= 0 && is_here ? line : line_of_node(view.lines, problem.node),
                                is_here ? problem.error.cause() : problem.error.what());
        }
    } catch (const Error& error) {
        view.faults.emplace(-1, error.what());
    }
}

/// The engine reads a script without knowing where it will run, so it cannot tell that a name is on no map there.
void find_lost_names(Library& library, const Path& game, const Path& script, ScriptView& view) {
    const auto is_on = [&](const Use& use, const Path& map) {
        const auto found = survey(library, game, map);
        return found->trouble || std::ranges::any_of(found->uses, [&](const Use& other) {
                   return other.declares && other.name == use.name &&
                          (other.kind == FieldKind::Spawn || other.kind == use.kind);
               });
    };
    for (const auto found = survey(library, game, script); const Use& use : found->uses) {
        if (!use.names_object() || use.name.empty() || (use.kind == FieldKind::Object && use.name == "hero"))
            continue;
        std::vector<Path> maps = use.maps;
        if (std::erase(maps, Path()) > 0)
            maps.insert(maps.end(), view.maps.begin(), view.maps.end());
        if (!maps.empty() && std::ranges::none_of(maps, [&](const Path& map) { return is_on(use, map); }))
            view.faults.emplace(line_at_place(view.lines, use.place),
                                fmt::format("{} has no {} called \"{}\"", name_of(maps.front()),
                                            use.kind == FieldKind::Spawn ? "spawn" : "object", use.name));
    }
}

Speaker find_speaker(const Project& project, const Path& script, const std::vector<Path>& maps) {
    for (const Path& map : maps) {
        if (survey(project.library(), project.game_file(), map)->trouble)
            continue;
        const MapRef compiled = project.library().get<Map>(map);
        for (const Layer& layer : compiled->layers)
            for (const MapObject& object : layer.objects)
                if (resolve_reference(map, trimmed(property(object.properties, "script").as_string())) == script)
                    return speaker_of(*compiled, object);
    }
    return {};
}

/// The current line is found again by its node, and a branch by its word too.
void list_again(const Document& script, ScriptView& view) {
    const ScriptLine before = view.current < 0 ? ScriptLine() : view.lines[view.current];
    view.lines = script_lines(script.root());
    std::erase_if(view.selected, [&](NodeId node) { return !script.find(node); });
    const auto same = std::ranges::find_if(view.lines, [&](const ScriptLine& line) {
        return line.node == before.node && line.kind == before.kind &&
               (line.kind != LineKind::Branch || line.word == before.word);
    });
    view.current = view.current < 0 || same == view.lines.end() ? -1 : static_cast<int>(same - view.lines.begin());
}

void show_fault_count(ScriptView& view) {
    const auto first = view.faults.lower_bound(0);
    if (first == view.faults.end())
        return;
    const auto count = std::distance(first, view.faults.end());
    const std::string text = count == 1 ? "1 fault" : fmt::format("{} faults", count);
    const ui::ButtonLook look{icon::warning, ui::Emphasis::Flat};
    ui::same_line();
    ui::align_right(ui::button_width(text, look));
    if (ui::button(text, look)) {
        const auto next = view.faults.upper_bound(view.current);
        view.go_to((next == view.faults.end() ? first : next)->first);
    }
    ui::tip("Go to the next one");
}

void show_script_bar(Shell& shell, ScriptView& view) {
    if (ui::button("Add step", {icon::add, ui::Emphasis::Primary}))
        shell.run("script.add_step");
    ui::tip("Add a step after the selected one", "Enter");
    ui::same_line();
    for (const ToolButton& button : {ToolButton{"script.raise", icon::up},
                                     {"script.lower", icon::down},
                                     {"script.duplicate", icon::duplicate},
                                     {"edit.delete", icon::trash}}) {
        ui::same_line(ui::px(2));
        command_button(shell, button);
    }
    show_fault_count(view);
}

} // namespace

void ScriptView::go_to(int line) {
    current = line;
    selected.clear();
    reveal = line >= 0;
    if (line < 0)
        return;
    if (lines[line].kind != LineKind::Branch && lines[line].node != 0)
        selected = {lines[line].node};
    for (int above = lines[line].parent; above >= 0; above = lines[above].parent)
        folded.erase(lines[above].node);
}

std::vector<int> ScriptView::unfolded_lines() const {
    std::vector<int> shown;
    for (int index = 0; index < std::ssize(lines);
         index = folded.contains(lines[index].node) ? lines[index].end : index + 1)
        shown.push_back(index);
    return shown;
}

ScriptView& script_view(Shell& shell) {
    Workspace& workspace = shell.editor.workspace;
    auto& views = shell.state<ScriptViews>().all;
    std::erase_if(views, [&](const auto& view) { return !workspace.find(view.first); });
    const Document& script = *workspace.find(workspace.active);
    ScriptView& view = views[script.id()];
    view.document = script.id();
    const std::uint64_t revision = workspace.library().revision();
    if (std::exchange(view.revision, revision) == revision)
        return view;
    list_again(script, view);
    // The game is not searched again for each key that is typed in the script.
    if (std::exchange(view.edits, script.revision()).value_or(script.revision()) == script.revision()) {
        const Project project = project_of(shell.editor, script.path());
        view.game = project.game_file();
        view.maps = project.maps_using(script.path());
        view.speaker = find_speaker(project, script.path(), view.maps);
    }
    find_faults(workspace.library(), view.game, script, view);
    find_lost_names(workspace.library(), view.game, script.path(), view);
    return view;
}

void select_nodes(Shell& shell, const std::vector<NodeId>& nodes) {
    ScriptView& view = script_view(shell);
    view.go_to(nodes.empty() ? -1 : line_of_node(view.lines, nodes.back()));
    view.selected = nodes;
}

void show_script(Shell& shell) {
    const Document& script = *shell.editor.workspace.find(shell.editor.workspace.active);
    script_format.check(script.root(), script.path());
    ScriptView& view = script_view(shell);
    const Rect whole = ui::room();
    const float form_width = std::floor(std::min(whole.width * 0.43F, ui::px(620)));
    const Rect form{whole.right() - form_width, whole.y, form_width, whole.height};
    const Rect bar{whole.x, whole.y, whole.width - form_width, ui::row_height() + ui::px(12)};
    ui::fill(Rect::from_edges(whole.x, bar.bottom(), form.x, whole.bottom()), theme::field);
    if (const ui::Scope inside = ui::region_at("Script bar", bar, ui::px(6), ui::Scroll::None))
        show_script_bar(shell, view);
    if (const ui::Scope inside =
            ui::region_at("Steps", Rect::from_edges(whole.x, bar.bottom(), form.x, whole.bottom()), ui::px(6)))
        show_script_lines(shell, view);
    if (const ui::Scope inside = ui::region_at("Step", form, ui::px(10)))
        show_step_form(shell, view);
}

StepMark mark_of(std::string_view word) {
    // By Listing::Group.
    const std::array<Color, 5> colors{{theme::text, {130, 196, 255}, {240, 190, 90}, {128, 214, 150}, {200, 164, 255}}};
    const StepKind* const kind = find_step_kind(standard_steps(), word);
    const Listing listing = kind ? kind->listing : word == "option" ? Listing{"\uf0a9", Listing::Flow} : Listing{};
    return {listing.icon, colors.at(listing.group)};
}

} // namespace bramble::editor
