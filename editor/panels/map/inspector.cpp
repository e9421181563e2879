#include "editor/commands/layers.hpp"
#include "editor/commands/objects.hpp"
#include "editor/commands/properties.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "engine/story/object_type.hpp"
#include "engine/tiled/schema.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

/// Finding the first of 100,000 selected objects is too slow to do in every pass.
struct Inspected {
    LevelRef level;
    NodeId node = 0;
    const LevelObject* object = nullptr;
};

const LevelObject* first_selected(Shell& shell) {
    const std::vector<NodeId>& selected = shell.editor.view().objects;
    if (selected.empty())
        return nullptr;
    Inspected& last = shell.state<Inspected>();
    if (last.level != shell.editor.level() || last.node != selected.front()) {
        const auto found = find_objects(*shell.editor.level(), {selected.data(), 1});
        last = {shell.editor.level(), selected.front(), found.empty() ? nullptr : found.front().object};
    }
    return last.object;
}

std::vector<NodeRef> selected_nodes(Editor& editor) {
    std::vector<NodeRef> nodes;
    for (const NodeId node : editor.view().objects)
        nodes.push_back(editor.in_map(node));
    return nodes;
}

/// Shows `value`, which may come from a template, and sets the member on every selected object.
void show_object_field(Shell& shell, const Node& node, std::string_view key, const Value& value) {
    const Change change = [key](Editor& editor, const Mutation& mutation, std::uint64_t merge) {
        change_member(selected_nodes(editor), key)(editor, mutation, merge);
    };
    Field field = *find_field(fields_of(NodeKind::Object), key);
    field.required = true;
    show_field(shell, {field, value, shell.editor.map()->path(), node, change});
}

void show_geometry(Shell& shell, const LevelObject& object, const Node& node) {
    const Shape& shape = object.shape;
    const auto own_or = [&](std::string_view key, double inherited) {
        show_object_field(shell, node, key, node.has(key) ? node[key] : Value(inherited));
    };
    if (shell.editor.view().objects.size() == 1) {
        own_or("x", shape.position.x);
        own_or("y", shape.position.y);
    }
    if (shape.kind != ShapeKind::Point && shape.points.empty()) {
        own_or("width", shape.size.x);
        own_or("height", shape.size.y);
    }
    if (shape.kind != ShapeKind::Point)
        own_or("rotation", shape.rotation);
    show_object_field(shell, node, "visible", object.visible);
    if (node.has("template")) {
        ui::field_label("Template");
        ui::label(node["template"].as_string());
    }
}

/// What is most often changed comes first, so that it shows without scrolling.
std::vector<Field> fields_by_use(const ObjectType& type) {
    const auto rank = [&](std::string_view key) {
        if (key == "dialogue" || key == "script")
            return type.body == Body::Actor ? 0 : 1;
        return key == "speaker" || key == "portrait" || key == "open_tile" ? 2 : 1;
    };
    std::vector<Field> fields;
    for (const int wanted : {0, 1, 2})
        for (const Field& field : type.fields)
            if (rank(field.key) == wanted)
                fields.push_back(field);
    return fields;
}

void show_objects(Shell& shell, const LevelObject& object) {
    const Document& map = *shell.editor.map();
    const Node& node = *map.find(object.node);
    const ui::Scope own = ui::id(object.node);
    const std::size_t count = shell.editor.view().objects.size();
    const TypeMark mark = mark_for(object.type, object.shape.kind);
    ui::label(mark.icon, mark.color);
    ui::same_line();
    ui::heading(count == 1 ? title_of(object) : fmt::format("{} objects", count));

    show_object_field(shell, node, "name", object.name);
    const PropertyOwners owners{object.properties, map.path(),
                                [&shell](Transaction&) { return selected_nodes(shell.editor); }};
    show_type_field(shell, owners, object.type);
    const ObjectType* const type = find_object_type(object.type);
    const std::vector<Field> known = type ? fields_by_use(*type) : std::vector<Field>();
    show_property_form(shell, owners, known);
    if (const Node& text = node["text"].as_node(); text.id != 0 && ui::section("Text"))
        show_form(shell, map.ref(text.id), fields_of(NodeKind::Text));
    if (ui::section("Place and size"))
        show_geometry(shell, object, node);
    if (ui::section("Custom properties"))
        show_custom_properties(shell, owners, known);
}

/// The properties of a layer or of the map itself.
void show_own_properties(Shell& shell, NodeRef ref, Fields known) {
    const Properties properties = properties_of(*shell.editor.workspace.find(ref));
    const PropertyOwners owners{properties, shell.editor.map()->path(),
                                [ref](Transaction&) { return std::vector{ref}; }};
    show_property_form(shell, owners, known);
    show_custom_properties(shell, owners, known);
}

void show_depth(Shell& shell, const Node& layer) {
    constexpr std::array<std::string_view, 4> depths{"Automatic", "Below actors", "Sorted with actors", "Above actors"};
    ui::field_label("In play", "Whether it is drawn under or over the actors. Automatic goes by its name and place.");
    if (int depth = static_cast<int>(depth_of(layer)); ui::choice("In play", depth, depths))
        shell.later([id = layer.id, depth](Editor& editor) { set_depth(editor, id, static_cast<Depth>(depth)); });
}

void show_layer(Shell& shell, const Node& layer) {
    const ui::Scope own = ui::named("Layer");
    const ui::Scope each = ui::id(layer.id);
    const NodeRef ref = shell.editor.in_map(layer.id);
    const NodeKind kind = layer_kind(layer);
    const Fields fields = fields_of(kind);
    show_form(shell, ref, fields, {"name"});
    if (kind == NodeKind::ImageLayer)
        show_form(shell, ref, fields, {"image", "repeatx", "repeaty"});
    show_depth(shell, layer);

    static const Field blocking{"blocking", FieldKind::Bool, "Every tile on it blocks.", false};
    show_own_properties(shell, ref, {&blocking, kind == NodeKind::TileLayer ? 1U : 0U});
    if (!ui::section("Tint, offset and parallax", false))
        return;
    show_form(shell, ref, fields, {"tintcolor", "mode", "offsetx", "offsety", "parallaxx", "parallaxy", "class"});
    if (kind == NodeKind::ObjectLayer)
        show_form(shell, ref, fields, {"draworder"});
}

void show_map(Shell& shell, const Document& map) {
    const ui::Scope own = ui::named("Map");
    const ui::Scope each = ui::id(map.id());
    const LevelRef level = shell.editor.level();
    ui::field_label("Size");
    if (level->infinite)
        ui::label("Infinite");
    else if (ui::button(fmt::format("{} × {}  Resize...", level->cells.width, level->cells.height), {.width = -1}))
        shell.run("map.resize");
    show_own_properties(shell, map.root_ref(), map_property_fields());
    if (ui::section("Grid and background", false))
        show_form(shell, map.root_ref(), fields_of(NodeKind::Map),
                  {"tilewidth", "tileheight", "orientation", "renderorder", "backgroundcolor", "class"});
}

} // namespace

void show_inspector(Shell& shell) {
    const NodeId shown_before = shell.state<Inspected>().node;
    const LevelObject* const object = first_selected(shell);
    if (shell.state<Inspected>().node != shown_before)
        ui::set_scroll({});
    if (object)
        return show_objects(shell, *object);
    const Document& map = *shell.editor.map();
    if (const Node* const layer = map.find(shell.editor.view().layer); layer && ui::section("Layer"))
        show_layer(shell, *layer);
    if (ui::section("Map"))
        show_map(shell, map);
}

} // namespace bramble::editor
