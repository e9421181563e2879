#include "editor/panels/dialogs/dialog.hpp"

namespace bramble::editor {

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
