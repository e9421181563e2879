#include "engine/tiled/schema.hpp"

#include "engine/tiled/limits.hpp"

#include <array>
#include <cassert>

namespace bramble {
namespace {

using FieldTable = std::vector<Field>;
using Words = std::string_view;

constexpr double largest = 2147483647.0;

Field flag(Words key, Words help, bool fallback = false) {
    return {key, FieldKind::Bool, help, fallback};
}

Field whole(Words key, Words help, int fallback = 0, double least = -largest, double most = largest) {
    return {key, FieldKind::Int, help, fallback, least, most};
}

Field count(Words key, Words help) {
    return whole(key, help, 0, 0);
}

Field real(Words key, Words help, double fallback = 0, double least = -largest, double most = largest) {
    return {key, FieldKind::Float, help, fallback, least, most};
}

Field text(Words key, Words help, FieldKind kind = FieldKind::String, Words fallback = "") {
    return {key, kind, help, fallback};
}

/// The first choice is the default.
Field choice(Words key, Words help, std::initializer_list<Words> choices) {
    return {.key = key, .kind = FieldKind::Choice, .help = help, .fallback = *choices.begin(), .choices = choices};
}

Field required(Field field) {
    field.required = true;
    return field;
}

Field extent(Words key, Words help, int most) {
    return required(whole(key, help, 0, 1, most));
}

FieldTable joined(std::initializer_list<FieldTable> tables) {
    FieldTable all;
    for (const FieldTable& table : tables)
        all.insert(all.end(), table.begin(), table.end());
    return all;
}

Field name() {
    return text("name", "What it is called. Names need not differ.");
}

Field class_name(Words key = "class") {
    return text(key, "The kind of thing that it is.");
}

FieldTable versions() {
    return {{"version", FieldKind::Any, "The version of the file's format."},
            text("tiledversion", "The Tiled that last saved the file.")};
}

FieldTable image() {
    return {text("image", "The picture.", FieldKind::ImageFile),
            text("transparentcolor", "The colour in the picture that is drawn as clear.", FieldKind::Color),
            whole("imagewidth", "The picture's width when the file was saved."),
            whole("imageheight", "The picture's height when the file was saved.")};
}

FieldTable map() {
    return joined(
        {versions(),
         {class_name(),
          choice("orientation", "How cells are laid out. Only orthogonal maps can be played.",
                 {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}),
          choice("renderorder", "The order in which overlapping tiles are drawn.",
                 {"right-down", "right-up", "left-down", "left-up"}),
          whole("compressionlevel", "How hard compressed layers are packed; -1 is the usual.", -1),
          extent("width", "Cells across.", max_map_side), extent("height", "Cells down.", max_map_side),
          extent("tilewidth", "A cell's width in pixels.", max_tile_side),
          extent("tileheight", "A cell's height in pixels.", max_tile_side),
          flag("infinite", "The map has no edges, and grows as it is painted."),
          whole("hexsidelength", "The length of a hexagon's straight side in pixels.", 0, -max_tile_side,
                max_tile_side),
          choice("staggeraxis", "Whether rows (y) or columns (x) are shifted.", {"y", "x"}),
          choice("staggerindex", "Which rows or columns are shifted.", {"odd", "even"}),
          whole("skewx", "Pixels by which each row of an oblique map is shifted.", 0, -max_tile_side, max_tile_side),
          whole("skewy", "Pixels by which each column of an oblique map is shifted.", 0, -max_tile_side, max_tile_side),
          real("parallaxoriginx", "Where parallax layers line up, across."),
          real("parallaxoriginy", "Where parallax layers line up, down."),
          text("backgroundcolor", "The colour behind all layers.", FieldKind::Color),
          count("nextlayerid", "The id that the next new layer gets."),
          count("nextobjectid", "The id that the next new object gets.")}});
}

FieldTable layer(const FieldTable& own) {
    return joined(
        {{count("id", "The layer's number, never used twice in a map."), name(), class_name(),
          real("x", "Unused since Tiled 0.15."), real("y", "Unused since Tiled 0.15.")},
         own,
         {flag("visible", "A hidden layer is not drawn, but still blocks and acts.", true),
          flag("locked", "A locked layer cannot be edited."), real("opacity", "0 is clear and 1 is solid.", 1, 0, 1),
          text("tintcolor", "A colour that the layer is multiplied by.", FieldKind::Color),
          real("offsetx", "Pixels by which the layer is shifted right."),
          real("offsety", "Pixels by which the layer is shifted down."),
          real("parallaxx", "How fast the layer scrolls across; 1 moves with the map.", 1),
          real("parallaxy", "How fast the layer scrolls down; 1 moves with the map.", 1),
          choice("mode", "How the layer's colours mix with those below. A group's does not reach its layers.",
                 {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
                  "hard-light", "soft-light", "difference", "exclusion"})}});
}

FieldTable tile_layer() {
    return layer({count("width", "Cells across."), count("height", "Cells down."),
                  whole("startx", "The first column of an infinite map's chunks."),
                  whole("starty", "The first row of an infinite map's chunks."),
                  choice("encoding", "How cells are stored. CSV is the one that merges well.", {"csv", "base64"}),
                  choice("compression", "How base64 cells are packed.", {"", "zlib", "gzip", "zstd"})});
}

FieldTable chunk() {
    return {whole("x", "Its first column.", 0, -max_cell_distance, max_cell_distance),
            whole("y", "Its first row.", 0, -max_cell_distance, max_cell_distance),
            extent("width", "Cells across.", max_map_side), extent("height", "Cells down.", max_map_side)};
}

FieldTable object() {
    return {count("id", "The object's number, never used twice in a map."),
            text("template", "The template that gives every value not set here.", FieldKind::TemplateFile),
            name(),
            class_name("type"),
            class_name(),
            whole("gid", "The tile that it shows, with its flips.", 0, 0, 4294967295.0),
            real("x", "Pixels from the map's left edge."),
            real("y", "Pixels from the map's top edge."),
            real("width", "In pixels."),
            real("height", "In pixels."),
            real("rotation", "Degrees clockwise."),
            real("opacity", "0 is clear and 1 is solid.", 1, 0, 1),
            flag("visible", "Whether it is drawn.", true)};
}

FieldTable label() {
    return {text("text", "What it says.", FieldKind::Text),
            text("fontfamily", "The name of the font.", FieldKind::String, "sans-serif"),
            whole("pixelsize", "The font's size in pixels.", 16),
            flag("wrap", "Long lines break at the object's edge."),
            text("color", "The colour of the letters.", FieldKind::Color, "#000000"),
            flag("bold", "Heavy letters."),
            flag("italic", "Slanted letters."),
            flag("underline", "A line under the letters."),
            flag("strikeout", "A line through the letters."),
            flag("kerning", "Pairs of letters are fitted together.", true),
            choice("halign", "Where lines sit across the object.", {"left", "center", "right", "justify"}),
            choice("valign", "Where the text sits down the object.", {"top", "center", "bottom"})};
}

Field first_gid() {
    return whole("firstgid", "The number that the map gives the first tile.", 1, 1, 0x0fffffff);
}

FieldTable tileset() {
    return joined(
        {{first_gid()},
         versions(),
         {name(), class_name(), extent("tilewidth", "A tile's width in pixels.", max_tile_side),
          extent("tileheight", "A tile's height in pixels.", max_tile_side),
          whole("spacing", "Pixels between tiles in the picture.", 0, 0, max_tile_side),
          whole("margin", "Pixels before the first tile in the picture.", 0, 0, max_tile_side),
          whole("tilecount", "How many tiles there were when the file was saved."),
          whole("columns", "How many tiles a row shows."),
          text("backgroundcolor", "The colour behind the tiles in a palette.", FieldKind::Color),
          choice("objectalignment", "The point by which tile objects are placed.",
                 {"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom",
                  "bottomright"}),
          choice("tilerendersize", "Whether a tile is drawn at its own size or its cell's.", {"tile", "grid"}),
          choice("fillmode", "How a tile fills a box of another shape.", {"stretch", "preserve-aspect-fit"})},
         image()});
}

Field probability() {
    return real("probability", "How often it is picked, against others that fit.", 1, 0);
}

FieldTable tile() {
    return joined({{required(whole("id", "The tile's number in its tileset.", 0, 0, 0x0fffffff)), class_name("type"),
                    class_name(), probability(), whole("x", "The left edge of its part of the picture."),
                    whole("y", "The top edge of its part of the picture."),
                    count("width", "The width of its part of the picture."),
                    count("height", "The height of its part of the picture.")},
                   image()});
}

Field icon_tile() {
    return whole("tile", "The tile that stands for it; -1 is none.", -1);
}

FieldTable table_of(NodeKind kind) {
    switch (kind) {
    case NodeKind::Map:
        return map();
    case NodeKind::TileLayer:
        return tile_layer();
    case NodeKind::ObjectLayer:
        return layer({text("color", "The colour of its objects' outlines.", FieldKind::Color),
                      choice("draworder", "Objects are drawn from the top down, or as listed.", {"topdown", "index"})});
    case NodeKind::ImageLayer:
        return layer(joined(
            {image(), {flag("repeatx", "The picture repeats across."), flag("repeaty", "The picture repeats down.")}}));
    case NodeKind::Group:
        return layer({});
    case NodeKind::Chunk:
        return chunk();
    case NodeKind::Object:
        return object();
    case NodeKind::Text:
        return label();
    case NodeKind::Template:
        return {};
    case NodeKind::TilesetLink:
        return {first_gid(), required(text("source", "The tileset's file.", FieldKind::TilesetFile))};
    case NodeKind::Tileset:
        return tileset();
    case NodeKind::TileOffset:
        return {whole("x", "Pixels by which tiles are shifted right."),
                whole("y", "Pixels by which tiles are shifted down.")};
    case NodeKind::Grid:
        return {choice("orientation", "The shape of the cell under a tile.", {"orthogonal", "isometric"}),
                whole("width", "The cell's width in pixels."), whole("height", "The cell's height in pixels.")};
    case NodeKind::Transformations:
        return {flag("hflip", "Tiles may be mirrored left to right."),
                flag("vflip", "Tiles may be turned upside down."), flag("rotate", "Tiles may be turned by quarters."),
                flag("preferuntransformed", "A tile that fits as it is comes first.")};
    case NodeKind::Tile:
        return tile();
    case NodeKind::Frame:
        return {count("tileid", "The tile that is shown."), count("duration", "For how many milliseconds.")};
    case NodeKind::Terrain:
        return {name(), icon_tile()};
    case NodeKind::WangSet:
        return {name(), class_name(),
                choice("type", "Which parts of a tile must match its neighbours.", {"mixed", "corner", "edge"}),
                icon_tile()};
    case NodeKind::WangColor:
        return {name(), class_name(), text("color", "The colour that marks it.", FieldKind::Color), icon_tile(),
                probability()};
    case NodeKind::WangTile:
        return {count("tileid", "The tile."), flag("hflip", "Unused since Tiled 1.5."),
                flag("vflip", "Unused since Tiled 1.5."), flag("dflip", "Unused since Tiled 1.5.")};
    case NodeKind::EditorSettings:
        return {};
    case NodeKind::ChunkSize:
        return {whole("width", "Cells across a new chunk.", 16), whole("height", "Cells down a new chunk.", 16)};
    case NodeKind::Export:
        return {text("target", "The file that Tiled last exported to."), text("format", "The format of that file.")};
    case NodeKind::Property:
        return {name(),
                choice("type", "What the property holds.",
                       {"string", "int", "float", "bool", "color", "file", "object", "class", "list"}),
                text("propertytype", "The name of its class or enum.")};
    }
    return {};
}

} // namespace

Fields fields_of(NodeKind kind) {
    static const auto tables = [] {
        std::array<FieldTable, static_cast<std::size_t>(NodeKind::Property) + 1> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = table_of(static_cast<NodeKind>(i));
        return all;
    }();
    return tables[static_cast<std::size_t>(kind)];
}

const Value& value_of(const Node& node, NodeKind kind, std::string_view key) {
    if (const Value& own = node[key]; !own.is_null())
        return own;
    const Field* const field = find_field(fields_of(kind), key);
    assert(field);
    return field->fallback;
}

NodeKind layer_kind(const Node& layer) {
    const std::string& type = layer["type"].as_string();
    if (type == "tilelayer")
        return NodeKind::TileLayer;
    if (type == "objectgroup")
        return NodeKind::ObjectLayer;
    return type == "imagelayer" ? NodeKind::ImageLayer : NodeKind::Group;
}

const std::string& class_of(const Node& node) {
    const std::string& newer = node["class"].as_string();
    return newer.empty() ? node["type"].as_string() : newer;
}

} // namespace bramble
