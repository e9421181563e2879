#include "editor/commands/map/layers.hpp"
#include "editor/commands/map/world_places.hpp"
#include "editor/commands/objects/objects.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/panels/forms/form.hpp"
#include "editor/panels/map/looks.hpp"
#include "editor/panels/map/map_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "engine/collision/conventions.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/object_type.hpp"
#include "engine/tiled/schema.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// Finding the first of 100,000 selected objects is too slow to do in every pass.
struct Inspected {
    MapRef map;
    NodeId node = 0;
    FoundObject found;
};

FoundObject first_selected(Shell& shell) {
    const std::vector<NodeId>& selected = shell.editor.view().objects;
    if (selected.empty())
        return {};
    Inspected& last = shell.state<Inspected>();
    if (last.map != shell.editor.compiled_map() || last.node != selected.front()) {
        const auto found = find_objects(*shell.editor.compiled_map(), {selected.data(), 1});
        last = {shell.editor.compiled_map(), selected.front(), found.empty() ? FoundObject() : found.front()};
    }
    return last.found;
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

void show_geometry(Shell& shell, const MapObject& object, const Node& node) {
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

bool blocks(const Layer& layer, const MapObject& object, bool lone) {
    const ObjectType* const type = find_object_type(object.type);
    if (!type)
        return says_blocking(object.properties)
            .value_or(is_wall_layer(layer, lone) || is_wall_object(object, lone) ||
                      (object.tile.tile && !object.tile.tile->collision.empty()));
    const Value& given = property(object.properties, "blocking");
    return says_yes(given.is_null() ? find_field(type->fields, "blocking")->fallback : given);
}

/// The fields of its type, with those that mean something else while absent told how to show it.
std::vector<Field> fields_for(const Layer& layer, const MapObject& object, bool says_if_it_blocks, bool lone) {
    const ObjectType* const type = find_object_type(object.type);
    std::vector<Field> fields = type ? fields_by_use(*type) : std::vector<Field>{{"blocking", FieldKind::Bool}};
    for (Field& field : fields) {
        if (field.key == "blocking") {
            field.help = "Whether actors are stopped by it. Automatic goes by its template, tile, type and layer.";
            const std::string_view automatic =
                blocks(layer, object, lone) ? "Automatic: blocks" : "Automatic: does not";
            field.choices = {says_if_it_blocks ? "Automatic" : automatic, "Blocks", "Never blocks"};
        } else if (field.key == "facing" && object.type == "spawn") {
            field.help = "Which way the hero looks on arriving. If it is not set, the way that they came.";
            field.fallback = {};
        }
    }
    return fields;
}

void show_objects(Shell& shell, const Layer& layer, const MapObject& object) {
    const Document& map = *shell.editor.map();
    const Node& node = *map.find(object.node);
    const ui::Scope own = ui::id(object.node);
    const std::size_t count = shell.editor.view().objects.size();
    const TypeMark mark = mark_for(object.type, object.shape.kind);
    ui::label(mark.icon, mark.color);
    ui::same_line();
    ui::heading(count == 1 ? title_of(object) : fmt::format("{} objects", count));

    show_object_field(shell, node, "name", object.name);
    // To inherit `blocking` is Automatic.
    Properties shown = object.properties;
    const bool says_if_it_blocks = !property(properties_of(node), "blocking").is_null();
    std::erase_if(shown, [&](const Property& each) { return each.name == "blocking" && !says_if_it_blocks; });
    const PropertyOwners owners{shown, map.path(), [&shell](Transaction&) { return selected_nodes(shell.editor); }};
    show_type_field(shell, owners, object.type);
    const std::vector<Field> known = fields_for(layer, object, says_if_it_blocks, content_of_map(shell).game()->lone);
    show_property_form(shell, owners, known);
    if (const Node& text = node["text"].as_node(); text.id != 0 && ui::section("Text"))
        show_form(shell, map.ref(text.id), fields_of(NodeKind::Text));
    if (ui::section("Place and size"))
        show_geometry(shell, object, node);
    if (ui::section("Custom properties"))
        show_custom_properties(shell, owners, known);
}

/// The properties of a layer or of the map itself, but for those that `elsewhere` says have a row of their own.
void show_own_properties(Shell& shell, NodeRef ref, Fields known, FunctionRef<bool(const Property&)> elsewhere) {
    const Properties properties = properties_of(*shell.editor.workspace.find(ref));
    const PropertyOwners owners{properties, shell.editor.map()->path(),
                                [ref](Transaction&) { return std::vector{ref}; }};
    show_property_form(shell, owners, known);
    std::vector<Field> shown(known.begin(), known.end());
    for (const Property& each : properties)
        if (elsewhere(each))
            shown.push_back({each.name});
    show_custom_properties(shell, owners, shown);
}

/// For a tile layer, or for a group, whose layers inherit it.
Field layer_blocking(const Map& map, const Node& node, bool lone) {
    std::string_view automatic = "Automatic";
    if (const Layer* const layer = find_layer(map, node.id);
        layer && property(properties_of(node), "blocking").is_null()) {
        const std::optional<bool> said = says_blocking(layer->properties);
        automatic = said.value_or(is_wall_layer(*layer, lone)) ? "Automatic: every tile"
                    : said                                     ? "Automatic: no tile"
                                                               : "Automatic: by tileset";
    }
    return {.key = "blocking",
            .kind = FieldKind::Bool,
            .help = "Which of its tiles block. Automatic: those that their tileset says do, unless the layer is named "
                    "collision or its group says otherwise. No tile: not even those.",
            .choices = {automatic, "Every tile", "No tile"}};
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

    const Field blocking = layer_blocking(*shell.editor.compiled_map(), layer, content_of_map(shell).game()->lone);
    const bool can_block = kind == NodeKind::TileLayer || kind == NodeKind::Group;
    show_own_properties(shell, ref, {&blocking, can_block ? 1U : 0U},
                        [](const Property& held) { return held.name == "above" || held.name == "ysort"; });
    if (!ui::section("Tint, offset and parallax", false))
        return;
    show_form(shell, ref, fields, {"tintcolor", "mode", "offsetx", "offsety", "parallaxx", "parallaxy", "class"});
    if (kind == NodeKind::ObjectLayer)
        show_form(shell, ref, fields, {"draworder"});
}

void show_map(Shell& shell, const Document& map) {
    const ui::Scope own = ui::named("Map");
    const ui::Scope each = ui::id(map.id());
    const MapRef compiled = shell.editor.compiled_map();
    ui::field_label("Size");
    if (compiled->infinite)
        ui::label("Infinite");
    else if (ui::button(fmt::format("{} × {}  Resize...", compiled->cells.width, compiled->cells.height),
                        {.width = -1}))
        shell.run("map.resize");
    const IVec2 shift(property(compiled->properties, origin_keys[0]).as_int(),
                      property(compiled->properties, origin_keys[1]).as_int());
    if (shift != IVec2()) {
        ui::field_label("Shifted by", "How far resizing and cropping have moved what is on the map, kept as origin_x "
                                      "and origin_y. Players' older saves find their place by it.");
        ui::label(fmt::format("{}, {} pixels", shift.x, shift.y), theme::dim);
    }
    show_own_properties(shell, map.root_ref(), map_property_fields(), [](const Property& held) {
        return held.value.is_number() && std::ranges::count(origin_keys, held.name) > 0;
    });
    if (ui::section("Grid and background", false))
        show_form(shell, map.root_ref(), fields_of(NodeKind::Map),
                  {"tilewidth", "tileheight", "orientation", "renderorder", "backgroundcolor", "class"});
}

} // namespace

void show_inspector(Shell& shell) {
    const NodeId shown_before = shell.state<Inspected>().node;
    const auto [holder, object] = first_selected(shell);
    if (shell.state<Inspected>().node != shown_before)
        ui::set_scroll({});
    if (object)
        return show_objects(shell, *holder, *object);
    const Document& map = *shell.editor.map();
    if (const Node* const layer = map.find(shell.editor.view().layer); layer && ui::section("Layer"))
        show_layer(shell, *layer);
    if (ui::section("Map"))
        show_map(shell, map);
}

} // namespace bramble::editor
