#include "editor/commands/map/layers.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/popups.hpp"

#include <fmt/core.h>

#include <cmath>

namespace bramble::editor {
namespace {

struct LayersState {
    std::set<std::pair<DocumentId, NodeId>> folded;
    NodeRef revealed;
};

struct LayerRow {
    const Node* layer = nullptr;
    int depth = 0;
};

/// By LayerType.
constexpr std::array<icon::Icon, 4> layer_icons{icon::grid, icon::objects, icon::image, icon::folder};

/// Topmost first, as they cover one another.
void gather(const Document& map, const Node& parent, int depth, const LayersState& state, std::vector<LayerRow>& rows) {
    const List& layers = parent["layers"].as_list();
    for (std::size_t index = layers.size(); index-- > 0;) {
        const Node& layer = layers[index].as_node();
        rows.push_back({&layer, depth});
        if (!state.folded.contains({map.id(), layer.id}))
            gather(map, layer, depth + 1, state, rows);
    }
}

void drop_layer(Editor& editor, NodeId moved, NodeId target, ui::DropPlace place) {
    const Document& map = *editor.map();
    const auto from = map.slot_of(moved);
    auto to = map.slot_of(target);
    if (!from || !to || moved == target)
        return;
    if (place == ui::DropPlace::Inside)
        to = Slot{target, "layers", static_cast<int>((*map.find(target))["layers"].as_list().size())};
    else if (place == ui::DropPlace::Before)
        ++to->index;
    for (NodeId above = to->parent; above != 0; above = map.parent_of(above))
        if (above == moved)
            return;
    move_layer(editor, moved, to->parent, to->index - (from->parent == to->parent && from->index < to->index ? 1 : 0));
}

void show_commands(Shell& shell, std::string_view menu) {
    for (const Command& command : shell.commands)
        if (command.menu == menu)
            command_item(shell, command.id);
}

void show_row(Shell& shell, const LayerRow& entry) {
    const Node& layer = *entry.layer;
    const NodeRef ref = shell.editor.in_map(layer.id);
    auto& folded = shell.state<LayersState>().folded;
    const bool group = type_of_layer(layer) == LayerType::Group;
    const bool visible = layer["visible"].as_bool(true);
    const bool locked = layer["locked"].as_bool();
    const std::array<ui::RowButton, 2> buttons{
        {{locked ? icon::locked : icon::unlocked, locked ? "Unlock" : "Lock", locked},
         {visible ? icon::shown : icon::hidden, visible ? "Hide" : "Show", visible}}};
    const std::string& name = layer["name"].as_string();
    const ui::RowResult row =
        ui::row(name, {.icon = layer_icons.at(static_cast<std::size_t>(type_of_layer(layer))),
                       .selected = layer.id == shell.editor.view().layer,
                       .color = visible ? theme::text : theme::dim,
                       .depth = entry.depth,
                       .unfolded = group ? std::optional(!folded.contains({ref.document, ref.node})) : std::nullopt,
                       .buttons = buttons});
    if (row.clicked)
        shell.later([ref](Editor& editor) { choose_layer(editor, ref.node); });
    if (row.double_clicked)
        shell.run("layer.rename");
    if (row.fold_clicked && folded.erase({ref.document, ref.node}) == 0)
        folded.emplace(ref.document, ref.node);
    if (row.button == 0)
        shell.later([=](Editor& editor) { set_field(editor, ref, "locked", locked ? Value() : Value(true)); });
    if (row.button == 1)
        shell.later([=](Editor& editor) { set_field(editor, ref, "visible", !visible); });

    ui::drag_source("layer", layer.id, name);
    if (const auto drop = ui::drop_target("layer", group))
        shell.later([=](Editor& editor) { drop_layer(editor, drop->value, ref.node, drop->place); });
    if (const ui::Scope menu = ui::context_menu())
        show_commands(shell, "Layer");
}

void show_footer(Shell& shell) {
    if (ui::icon_button(icon::add, "New layer"))
        ui::open_popup("new");
    if (const ui::Scope open = ui::popup_under("new", ui::last_area()))
        show_commands(shell, "Layer/New");
    for (const ToolButton& button : {ToolButton{"layer.raise", icon::up},
                                     {"layer.lower", icon::down},
                                     {"layer.duplicate", icon::duplicate},
                                     {"layer.remove", icon::trash}}) {
        ui::same_line(ui::px(2));
        command_button(shell, button);
    }
    const NodeRef ref = shell.editor.in_map(shell.editor.view().layer);
    const Node* const layer = shell.editor.workspace.find(ref);
    if (!layer)
        return;
    ui::same_line();
    double opacity = (*layer)["opacity"].as_double(1);
    const std::string caption =
        fmt::format("{}{:.0f}%", ui::room().width > ui::px(110) ? "Opacity " : "", opacity * 100);
    if (ui::slider("Opacity", opacity, {0, 1}, caption))
        shell.later([ref, value = std::round(opacity * 100) / 100, merge = ui::gesture()](Editor& editor) {
            set_field(editor, ref, "opacity", value, merge);
        });
}

} // namespace

void show_layers(Shell& shell) {
    const Document& map = *shell.editor.map();
    LayersState& state = shell.state<LayersState>();
    std::vector<LayerRow> rows;
    gather(map, map.root(), 0, state, rows);
    const NodeRef active = map.ref(shell.editor.view().layer);
    int revealed = -1;
    if (std::exchange(state.revealed, active) != active)
        for (int index = 0; index < std::ssize(rows); ++index)
            revealed = rows[index].layer->id == active.node ? index : revealed;

    const Rect whole = ui::room();
    const float footer = ui::row_height() + ui::px(8);
    if (const ui::Scope list = ui::region("List", {.size = {0, -footer}, .padding = ui::px(4)}))
        ui::rows(static_cast<int>(rows.size()), [&](int index) { show_row(shell, rows[index]); }, revealed);
    const ui::Scope bar =
        ui::region_at("Buttons", {whole.x, whole.bottom() - footer, whole.width, footer}, ui::px(4), ui::Scroll::None);
    show_footer(shell);
}

} // namespace bramble::editor
