#include "editor/commands/files/assets.hpp"

#include "engine/core/files/places.hpp"
#include "engine/core/progress.hpp"
#include "engine/features/features.hpp"
#include "engine/tiled/references.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

bool must_come_along(const Reference& reference) {
    const bool part_of_map = reference.kind == FieldKind::ImageFile || reference.kind == FieldKind::TilesetFile ||
                             reference.kind == FieldKind::TemplateFile;
    return part_of_map && is_borrowed(reference.target) && is_file(reference.target);
}

/// Gives the file in `folder`, named like `model`, that holds `bytes`. It is written unless there is one.
Path file_holding(std::string_view bytes, const Path& folder, const Path& model) {
    make_folders(folder);
    for (int number = 1;; ++number) {
        const std::string mark = number == 1 ? "" : fmt::format("-{}", number);
        Path path = join_path(folder, stem_of(model) + mark + extension_of(model));
        if (!stamp_of(path))
            write_file(path, bytes);
        if (is_file(path) && read_file(path) == bytes)
            return path;
    }
}

Path copy_into(Workspace& workspace, const Reference& reference, const Path& folder) {
    const Path& original = reference.target;
    // The starter art keeps its own folders, because there are many files.
    const Path into = is_inside(starter_folder(), original)
                          ? folder_of(join_path(folder, relative_path(starter_folder(), original)))
                          : folder;
    if (reference.kind == FieldKind::ImageFile)
        return file_holding(read_file(original), into, original);
    const FileKind kind = reference.kind == FieldKind::TilesetFile ? FileKind::Tileset : FileKind::Template;
    File file = *workspace.library().file(original, kind);
    move_file(file, join_path(into, name_of(original)), path_properties());
    rewrite_references(file, path_properties(), [&](const Reference& inner) -> std::optional<std::string> {
        if (!must_come_along(inner) || (kind == FileKind::Tileset && inner.kind != FieldKind::ImageFile))
            return std::nullopt;
        return make_reference(file.path, copy_into(workspace, inner, folder));
    });
    return file_holding(format_file(file), into, original);
}

/// What every system allows in a file's name.
std::string file_stem(std::string_view name) {
    std::string stem(name.substr(0, 100));
    const auto unsafe = [](unsigned char letter) {
        return letter < ' ' || std::string_view("/\\:*?\"<>|.").find(letter) != std::string_view::npos;
    };
    std::ranges::replace_if(stem, unsafe, '-');
    return stem.empty() || name.size() > stem.size() ? "picture" : stem;
}

File moved_map(Node root, const Path& from, const Path& to) {
    File file{from, FileKind::Map, std::move(root)};
    move_file(file, to, path_properties());
    return file;
}

} // namespace

Path starter_folder() {
    return join_path(assets_folder(), "starter");
}

Node embedded_copy(const Path& tileset, const Path& map) {
    File file = load_file(tileset, FileKind::Tileset);
    move_file(file, map, path_properties());
    for (const std::string_view key : {"type", "version", "tiledversion"})
        file.root.erase(key);
    return std::move(file.root);
}

Path stash_picture(const Image& picture, std::string_view name) {
    const std::string bytes = encode_png(picture);
    const Path folder = join_path(untitled_folder(), fmt::format("{:016x}", std::hash<std::string>()(bytes)));
    return file_holding(bytes, folder, file_stem(name) + ".png");
}

bool is_borrowed(const Path& path) {
    if (is_inside(assets_folder(), path) || is_inside(untitled_folder(), path))
        return true;
    // A link may lead there by another name.
    const std::optional<FileStamp> assets = stamp_of(assets_folder());
    for (Path above = path; assets && above != folder_of(above); above = folder_of(above))
        if (stamp_of(above) == assets)
            return true;
    return false;
}

bool is_trashed(const Path& path) {
    return name_of(folder_of(path)) == trash_folder_name;
}

void bring_along(Workspace& workspace, DocumentId document, const Path& folder) {
    const File& file = workspace.find(document)->file();
    std::vector<SetField> edits;
    for_each_reference(file, path_properties(), [&](const Reference& reference) {
        if (must_come_along(reference))
            edits.push_back({reference.holder.id, std::string(reference.key),
                             Value(make_reference(file.path, copy_into(workspace, reference, folder)))});
    });
    // A save that is called off after this would leave the map using the copies.
    if (!edits.empty())
        forbid_cancelling();
    for (SetField& edit : edits)
        workspace.amend(document, std::move(edit));
}

List rebased_tilesets(List tilesets, const Path& from, const Path& to) {
    return moved_map({{"tilesets", std::move(tilesets)}}, from, to).root["tilesets"].as_list();
}

List rebased_objects(List objects, const Path& from, const Path& to) {
    const List layers{Node{{"type", "objectgroup"}, {"objects", std::move(objects)}}};
    return moved_map({{"layers", layers}}, from, to).root["layers"].as_list().front()["objects"].as_list();
}

} // namespace bramble::editor
