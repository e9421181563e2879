#include "editor/panels/dialogs/dialog.hpp"

#include <algorithm>

namespace bramble::editor {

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

icon::Icon icon_for(const Path& file) {
    if (extension_of(file) == ".json")
        return icon::script;
    for (const auto& [kind, glyph] : {std::pair{FieldKind::MapFile, icon::map},
                                      {FieldKind::ImageFile, icon::image},
                                      {FieldKind::TilesetFile, icon::grid},
                                      {FieldKind::SoundFile, icon::sound}})
        if (is_of_kind(file, kind))
            return glyph;
    return icon::file;
}

} // namespace bramble::editor
