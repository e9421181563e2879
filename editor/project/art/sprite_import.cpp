#include "editor/project/art/sprite_import.hpp"

#include "editor/project/new_files.hpp"
#include "engine/content/record.hpp"

#include <cmath>

namespace bramble::editor {
namespace {

Value number(float value) {
    return value == std::round(value) ? Value(static_cast<int>(value)) : Value(value);
}

/// The JSON that describes a sheet, if it lies beside it.
std::optional<AsepriteSheet> aseprite_beside(const Path& sheet) {
    const Path json = resolve_reference(sheet, stem_of(sheet) + ".json");
    std::optional<File> file;
    try {
        file = load_file(json, FileKind::Data);
    } catch (const Error&) {
        return std::nullopt;
    }
    return is_aseprite(file->root) ? std::optional(read_aseprite(*file)) : std::nullopt;
}

/// Under the figure as it stands facing down. `sprite` has its anchor at 0,0.
Vec2 ground_under(const Sprite& sprite, IVec2 canvas, IVec2 tile_size) {
    const Pose pose = sprite.pose("idle", Facing::Down, 0);
    IRect figure;
    for_each_cell(pose.source, [&](IVec2 pixel) {
        if (sprite.image->at(pixel).a >= 128)
            figure = figure.united(IRect::at(pixel - pose.source.position() + IVec2(pose.area.position()), {1, 1}));
    });
    if (figure.empty())
        figure = IRect::at({}, canvas);
    // What it holds in one hand must not pull it off the middle of its frame.
    const bool is_centred = std::abs(figure.centre().x - canvas.x / 2) <= canvas.x / 6;
    constexpr int feet_sixteenths = 6;
    return {is_centred ? canvas.x / 2 : figure.centre().x, figure.bottom() - tile_size.y * feet_sixteenths / 32};
}

} // namespace

Feet feet_of(const Node& file, const Sprite& sprite) {
    const Value& anchor = file["anchor"];
    return {anchor.is_null() ? -sprite.pose("idle", Facing::Down, 0).area.position()
                             : Vec2(anchor["x"].as_double(), anchor["y"].as_double()),
            sprite.feet};
}

void put_feet(Node& file, const Feet& feet) {
    file.set("anchor", Node{{"x", number(feet.anchor.x)}, {"y", number(feet.anchor.y)}});
    if (feet.size)
        file.set("feet", Node{{"width", number(feet.size->x)}, {"height", number(feet.size->y)}});
    else
        file.erase("feet");
}

SpriteImport::SpriteImport(const Path& source, IVec2 tile_size) : sheet_file_(source), tile_size_(tile_size) {
    if (extension_of(source) != ".json") {
        aseprite_ = aseprite_beside(source);
    } else if (const File json = load_file(source, FileKind::Data); is_aseprite(json.root)) {
        aseprite_ = read_aseprite(json);
        sheet_file_ = aseprite_->image;
    } else {
        throw Error(source, "", "it is not the JSON that Aseprite exports with a sheet");
    }
    sheet_size_ = picture()->size;
    layout = layout_for(LayoutKind::ByHand, sheet_size_);
    choose(aseprite_ ? LayoutKind::Aseprite : guess_layout(sheet_file_, sheet_size_));
}

void SpriteImport::choose(LayoutKind other) {
    kind = other;
    if (kind != LayoutKind::ByHand) {
        feet.reset();
        layout = layout_for(kind, sheet_size_);
    }
    if (kind != LayoutKind::ByHand || !color_key)
        color_key = guess_color_key(kind, *load_image(library_, sheet_file_), library_.bytes(sheet_file_));
}

ImageRef SpriteImport::picture() {
    return load_image(library_, sheet_file_, color_key);
}

SpriteRef SpriteImport::compile(const Node& root) {
    const auto draft =
        std::make_shared<const File>(File{resolve_reference(sheet_file_, "sprite"), FileKind::Data, root});
    library_.set_open_files([draft](const Path& path) { return path == draft->path ? draft : nullptr; });
    library_.forget(draft->path);
    try {
        return library_.get<Sprite>(draft->path);
    } catch (const Error& error) {
        throw Error(sheet_file_, "", error.cause());
    }
}

Node SpriteImport::file() {
    const bool from_json = kind == LayoutKind::Aseprite;
    if (from_json && !aseprite_)
        throw Error("Aseprite's JSON file must lie beside the sheet, under the same name");
    const Node cut =
        from_json ? sprite_from_aseprite(*aseprite_, sheet_size_, drawn) : sprite_from_layout(layout, sheet_size_);
    Node root{{"format", sprite_format.number()}, {"image", sheet_file_}};
    if (color_key)
        root.set("transparent", format_color(*color_key));
    put_feet(root, feet.value_or(Feet{}));
    root.members.insert(root.members.end(), cut.members.begin(), cut.members.end());
    if (!feet)
        put_feet(root, {ground_under(*compile(root), from_json ? aseprite_->canvas : layout.grid.frame, tile_size_)});
    return root;
}

SpriteRef SpriteImport::sprite() {
    return compile(file());
}

const Document& import_sprite(Editor& editor, const Path& game_file, SpriteImport& sheet, const Path& path,
                              bool as_hero) {
    sheet.sprite();
    Node root = sheet.file();
    Transaction transaction(editor.workspace, "Import " + name_of(sheet.sheet_file()));
    root.set("image", make_reference(path, add_copy(transaction, game_file, sheet.sheet_file(), folder_of(path))));
    const Document& sprite = add_document(transaction, game_file, {path, FileKind::Data, std::move(root)});
    if (as_hero)
        set_hero_sprite(editor, game_file, path);
    activate(editor, sprite.id());
    commit_moves(editor, transaction);
    editor.status = "Imported " + make_reference(game_file, path);
    return sprite;
}

void set_hero_sprite(Editor& editor, const Path& game_file, const Path& sprite) {
    const Document& game = editor.workspace.open(game_file, FileKind::Data);
    Transaction transaction(editor.workspace, "Change the hero");
    transaction.set(transaction.child(game.root_ref(), "hero"), "sprite", make_reference(game_file, sprite));
    transaction.commit();
}

} // namespace bramble::editor
