#include "engine/tiled/references.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/tiled/codec/kept_keys.hpp"
#include "engine/tiled/codec/packing.hpp"
#include "engine/tiled/codec/parts.hpp"

#include <algorithm>

namespace bramble {
namespace {

/// An address, a resource built into Tiled, or an embedded picture.
bool is_no_path(std::string_view text) {
    return text.empty() || text.starts_with("data:") || text.starts_with(":/") || text.starts_with("qrc:") ||
           text.starts_with("ext:") || text.find("://") != std::string_view::npos;
}

class Finder {
public:
    Finder(const Path& path, const PathProperties& known, FunctionRef<void(const Reference&)> visit)
        : path_(path), known_(known), visit_(visit) {}

    void node(const Node& owner, NodeKind kind) const {
        for (const Field& field : fields_of(kind))
            if (is_file_kind(field.kind))
                path(owner, field.key, field.kind);
        const bool in_game = is_game_data(owner, kind);
        old_properties(owner["properties"].as_node(), owner["propertytypes"].as_node(), in_game);
        if (kind == NodeKind::Tileset)
            old_tiles(owner);
        for_each_child(owner, kind, [&](const Node& child, NodeKind child_kind) {
            if (child_kind == NodeKind::Property)
                value(child, "value", child, child["name"].as_string(), in_game);
            else
                node(child, child_kind);
        });
    }

private:
    FieldKind kind_by_name(std::string_view name) const {
        const auto found = known_.kinds.find(name);
        return found == known_.kinds.end() ? FieldKind::Any : found->second;
    }

    /// Whether a game reads this node's properties. An object without a class may take one from its template or tile.
    bool is_game_data(const Node& node, NodeKind kind) const {
        if (kind != NodeKind::Object && kind != NodeKind::Tile)
            return kind == NodeKind::Map;
        const std::string& type = class_of(node);
        return type.empty() ? node.has("template") || node.has("gid") : known_.types.contains(type);
    }

    void path(const Node& holder, std::string_view key, FieldKind kind, bool only_if_there = false) const {
        const std::string& text = holder[key].as_string();
        if (is_no_path(text))
            return;
        Path target = resolve_reference(path_, text);
        if (!only_if_there || is_file(target))
            visit_({holder, key, kind, std::move(target)});
    }

    /// A property's value, which is `holder[key]`. `declared` gives its type.
    void value(const Node& holder, std::string_view key, const Node& declared, std::string_view name,
               bool in_game) const {
        const Value& held = holder[key];
        const FieldKind kind = kind_by_name(name);
        if (declared["type"].as_string() == "file")
            path(holder, key, kind);
        else if (in_game && kind != FieldKind::Any)
            path(holder, key, kind, true);
        for (const Value& item : held.as_list())
            value(item.as_node(), "value", item.as_node(), "", false);
        class_members(held.as_node(), declared[kept::class_members].as_list());
    }

    void class_members(const Node& members, const List& declarations) const {
        for (const auto& [name, held] : members.members) {
            if (const Value* const declared = find_named(declarations, name))
                value(members, name, declared->as_node(), name, false);
            else if (held.is(Value::Kind::String) && !is_kept_key(name))
                path(members, name, kind_by_name(name), true);
            else if (!is_kept_key(name))
                value(members, name, {}, name, false);
        }
    }

    void old_properties(const Node& values, const Node& types, bool in_game) const {
        for (const Member& member : values.members)
            value(values, member.key, {{"type", types[member.key]}}, member.key, in_game);
    }

    void old_tiles(const Node& tileset) const {
        for (const Member& tile : tileset["tiles"].as_node().members)
            node(tile.value.as_node(), NodeKind::Tile);
        for (const auto& [id, values] : tileset["tileproperties"].as_node().members)
            old_properties(values.as_node(), tileset["tilepropertytypes"][id].as_node(), false);
    }

    const Path& path_;
    const PathProperties& known_;
    FunctionRef<void(const Reference&)> visit_;
};

bool is_absolute(std::string_view text) {
    return text.starts_with('/') || text.starts_with('\\') || (text.size() > 1 && text[1] == ':');
}

} // namespace

void for_each_reference(const File& file, const PathProperties& known, FunctionRef<void(const Reference&)> visit) {
    if (file.kind != FileKind::Data)
        Finder(file.path, known, visit).node(file.root, root_kind(file.kind));
}

void rewrite_references(File& file, const PathProperties& known,
                        FunctionRef<std::optional<std::string>(const Reference&)> rewrite) {
    for_each_reference(file, known, [&](const Reference& reference) {
        // The holder is part of `file`, which is ours to change.
        if (std::optional<std::string> text = rewrite(reference))
            const_cast<Node&>(reference.holder).set(reference.key, std::move(*text));
    });
}

void move_file(File& file, const Path& path, const PathProperties& known) {
    Path destination = absolute_path(path);
    const auto moved = [&](const std::string& text) {
        return is_no_path(text) || is_absolute(text) ? text
                                                     : make_reference(destination, resolve_reference(file.path, text));
    };
    if (file.kind != FileKind::Data && folder_of(destination) != folder_of(file.path)) {
        rewrite_references(file, known, [&](const Reference& found) {
            return std::optional(moved(found.holder[found.key].as_string()));
        });
        // Where Tiled exports to is a path too, though not of a file that this one needs.
        if (const std::string& target = file.root["editorsettings"]["export"]["target"].as_string(); !target.empty())
            file.root.find("editorsettings")->node()->find("export")->node()->set("target", moved(target));
    }
    file.path = std::move(destination);
}

std::optional<std::string> embedded_image(std::string_view image) {
    if (!image.starts_with("data:"))
        return std::nullopt;
    std::optional<std::string> bytes = decode_base64(image.substr(image.find(',') + 1));
    if (!bytes)
        throw Error("the embedded picture is not valid base64");
    return bytes;
}

} // namespace bramble
