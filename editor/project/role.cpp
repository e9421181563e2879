#include "editor/project/role.hpp"

#include "engine/content/game.hpp"
#include "engine/core/error.hpp"

#include <algorithm>
#include <array>

namespace bramble::editor {
namespace {

constexpr std::array<std::pair<FieldKind, Role>, 8> roles{{{FieldKind::MapFile, Role::Map},
                                                           {FieldKind::TilesetFile, Role::Tileset},
                                                           {FieldKind::TemplateFile, Role::Template},
                                                           {FieldKind::SpriteFile, Role::Sprite},
                                                           {FieldKind::ScriptFile, Role::Script},
                                                           {FieldKind::ImageFile, Role::Picture},
                                                           {FieldKind::SoundFile, Role::Sound},
                                                           {FieldKind::FontFile, Role::Font}}};

bool is_recording(const Node& root) {
    const auto is_input = [](const Value& step) {
        return step["do"].is_null() && !(step["press"].is_null() && step["ticks"].is_null());
    };
    return root.has("expect") || root.has("seed") || std::ranges::any_of(root["steps"].as_list(), is_input);
}

Role role_of_json(const Node& root) {
    if (root.has("layers"))
        return Role::Map;
    if (root["type"] == "tileset" || root.has("tilewidth"))
        return Role::Tileset;
    if (root.has("object"))
        return Role::Template;
    if (root.has("steps"))
        return is_recording(root) ? Role::Recording : Role::Script;
    return root.has("image") ? Role::Sprite : Role::Other;
}

/// Nothing if the name does not tell.
std::optional<Role> role_by_name(const Path& file) {
    if (name_of(file) == game_file_name)
        return Role::Game;
    const std::string ending = extension_of(file);
    if (ending == ".json")
        return std::nullopt;
    for (const auto& [kind, role] : roles)
        if (std::ranges::count(extensions_for(kind), ending) > 0)
            return role;
    return ending == ".world" ? Role::World : Role::Other;
}

} // namespace

Role role_of(Library& library, const Path& file) {
    if (const std::optional<Role> named = role_by_name(file))
        return *named;
    return *library.get<Role>(file, "", [&] {
        try {
            return role_of_json(library.file(file, FileKind::Data)->root);
        } catch (const Error&) {
            return Role::Other;
        }
    });
}

Role role_of(const File& file) {
    if (file.kind == FileKind::Data)
        return role_by_name(file.path).value_or(role_of_json(file.root));
    if (file.kind == FileKind::Map)
        return Role::Map;
    return file.kind == FileKind::Tileset ? Role::Tileset : Role::Template;
}

Role role_for(FieldKind kind) {
    const auto* const found = std::ranges::find(roles, kind, &std::pair<FieldKind, Role>::first);
    return found == roles.end() ? Role::Other : found->second;
}

std::optional<FileKind> file_kind_for(Role role) {
    switch (role) {
    case Role::Map:
        return FileKind::Map;
    case Role::Tileset:
        return FileKind::Tileset;
    case Role::Template:
        return FileKind::Template;
    default:
        return role < Role::Picture ? std::optional(FileKind::Data) : std::nullopt;
    }
}

std::vector<std::string> extensions_for(FieldKind kind) {
    switch (kind) {
    case FieldKind::ImageFile:
        return {".png", ".bmp", ".tga", ".jpg", ".jpeg"};
    case FieldKind::MapFile:
        return {".tmj", ".tmx", ".json"};
    case FieldKind::TilesetFile:
        return {".tsj", ".tsx", ".json"};
    case FieldKind::TemplateFile:
        return {".tj", ".tx", ".json"};
    case FieldKind::SpriteFile:
    case FieldKind::ScriptFile:
        return {".json"};
    case FieldKind::SoundFile:
        return {".ogg", ".wav", ".flac", ".mp3", ".opus"};
    case FieldKind::FontFile:
        return {".ttf", ".otf", ".ttc"};
    default:
        return {};
    }
}

bool is_of_kind(const Path& path, FieldKind kind) {
    return std::ranges::count(extensions_for(kind), extension_of(path)) > 0;
}

} // namespace bramble::editor
