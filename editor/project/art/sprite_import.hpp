#pragma once

#include "editor/commands/editor.hpp"
#include "editor/project/art/aseprite.hpp"
#include "editor/project/art/sheet_layout.hpp"
#include "engine/content/sprite.hpp"

namespace bramble::editor {

/// Where a sprite's feet are, from a frame's top-left corner, and the box that they collide by.
struct Feet {
    Vec2 anchor{};
    /// Nothing for the game's usual size.
    std::optional<Vec2> size;
};

Feet feet_of(const Node& file, const Sprite& sprite);
void put_feet(Node& file, const Feet& feet);

/// A sheet on its way to being a sprite. It only reads the sheet's files.
class SpriteImport {
public:
    /// `source` is a picture or Aseprite's JSON. The layout is guessed. Throws Error.
    SpriteImport(const Path& source, IVec2 tile_size);

    LayoutKind kind = LayoutKind::ByHand;
    SheetLayout layout;
    std::optional<Color> color_key;
    /// Which way Aseprite's animations without a direction look.
    Facing drawn = Facing::Right;
    /// While there is none, they are put under the figure's lowest pixels.
    std::optional<Feet> feet;

    /// A grid by hand starts from the layout that was chosen before it.
    void choose(LayoutKind other);

    const Path& sheet_file() const { return sheet_file_; }
    IVec2 sheet_size() const { return sheet_size_; }
    IVec2 tile_size() const { return tile_size_; }
    /// With the colour key taken out.
    ImageRef picture();

    // As things stand. These throw Error if the layout does not fit.
    SpriteRef sprite();
    /// The sprite's file, with `image` as the sheet's whole path.
    Node file();

private:
    SpriteRef compile(const Node& root);

    Path sheet_file_;
    IVec2 sheet_size_{};
    IVec2 tile_size_;
    std::optional<AsepriteSheet> aseprite_;
    Library library_;
};

/// Writes the sprite to `path`, with a copy of its sheet beside it unless that is in the game already, as one step.
/// It gets a tab. With `as_hero` the game's hero wears it. Throws Error.
const Document& import_sprite(Editor& editor, const Path& game_file, SpriteImport& sheet, const Path& path,
                              bool as_hero = false);

void set_hero_sprite(Editor& editor, const Path& game_file, const Path& sprite);

} // namespace bramble::editor
