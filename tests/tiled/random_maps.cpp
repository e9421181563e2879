#include "tests/tiled/random_maps.hpp"

#include "engine/data/tile_grid.hpp"
#include "engine/tiled/schema.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace bramble::test {
namespace {

class Maker {
public:
    explicit Maker(unsigned seed) : random_(seed), infinite_(seed % 2 == 1) {}

    Node map() {
        Node made = node(NodeKind::Map);
        made.set("type", "map");
        made.set("version", "1.10");
        made.set("orientation", "isometric");
        made.set("infinite", infinite_);
        made.set("tilesets", several([&] { return below(2) ? tileset() : node(NodeKind::TilesetLink, false); }));
        made.set("layers", several([&] { return layer(0); }));
        return made;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % limit); }

    template <class Make>
    List several(const Make& make) {
        List made;
        for (int count = 1 + below(3); count > 0; --count)
            made.emplace_back(make());
        return made;
    }

    std::string text() {
        constexpr const char* pieces[] = {"a",  " ", "\n", "\r\n", "\t", "<",  "&amp;",
                                          "\"", "'", "\\", "]]>",  "猫", "🗝", "7"};
        std::string made;
        for (int count = below(5); count > 0; --count)
            made += pieces[below(std::size(pieces))];
        return made;
    }

    double real() { return std::ldexp(static_cast<double>(random_()) / 3 - 7e8, -below(60)); }

    Value any(int depth) {
        switch (below(depth < 2 ? 7 : 5)) {
        case 0:
            return text();
        case 1:
            return real();
        case 2:
            return below(100);
        case 3:
            return below(2) == 1;
        case 4:
            return {};
        case 5:
            return several([&] { return any(depth + 1); });
        default:
            return Node{{text(), any(depth + 1)}};
        }
    }

    Value value_for(const Field& field) {
        switch (field.kind) {
        case FieldKind::Bool:
            return below(2) == 1;
        case FieldKind::Int:
            return 1 + below(40);
        case FieldKind::Float:
            return real();
        case FieldKind::Color:
            return "#10a0ff";
        case FieldKind::Choice:
            return field.choices[below(field.choices.size())];
        default:
            return text();
        }
    }

    Node item(int depth) {
        const auto typed = [](const char* type, Value value) {
            return Node{{"type", type}, {"value", std::move(value)}};
        };
        switch (below(depth < 2 ? 7 : 5)) {
        case 0:
            return typed("string", text());
        case 1:
            return typed("float", real());
        case 2:
            return typed(below(2) ? "int" : "object", below(100));
        case 3:
            return typed("bool", below(2) == 1);
        case 4:
            return typed("file", text());
        case 5:
            return typed("list", several([&] { return item(depth + 1); }));
        default:
            return typed("class", Node{{"a", item(depth + 1)["value"]}, {"b" + text(), item(depth + 1)["value"]}});
        }
    }

    Node node(NodeKind kind, bool has_properties = true) {
        Node made;
        for (const Field& field : fields_of(kind))
            if (field.required || below(2))
                made.set(field.key, value_for(field));
        if (below(3) == 0)
            made.set("unknown" + text(), any(0));
        if (has_properties && below(2))
            made.set("properties", several([&] {
                         Node property = item(0);
                         property.set("name", text());
                         return property;
                     }));
        std::ranges::shuffle(made.members, random_);
        return made;
    }

    Node object() {
        Node made = node(NodeKind::Object);
        if (made.has("gid")) {
            made.set("width", real());
            made.set("height", real());
        }
        constexpr const char* flags[] = {"ellipse", "capsule", "point"};
        const int shape = below(7);
        if (shape < 3)
            made.set(flags[shape], true);
        else if (shape < 5)
            made.set(shape == 3 ? "polygon" : "polyline", several([&] { return Node{{"x", real()}, {"y", real()}}; }));
        else if (shape == 5)
            made.set("text", node(NodeKind::Text, false)).node()->set("text", text());
        return made;
    }

    Node layer_of(NodeKind kind, const char* type) {
        Node made = node(kind);
        made.set("type", type);
        made.set("opacity", real());
        made.set("visible", below(2) == 1);
        made.set("offsetx", real());
        return made;
    }

    Node object_layer() {
        Node made = layer_of(NodeKind::ObjectLayer, "objectgroup");
        made.set("objects", several([&] { return object(); }));
        return made;
    }

    Node tile_layer() {
        Node made = layer_of(NodeKind::TileLayer, "tilelayer");
        if (made["encoding"] != Value("base64")) {
            made.erase("encoding");
            made.erase("compression");
        }
        TileGrid cells;
        const IVec2 size{1 + below(40), 1 + below(40)};
        if (!infinite_)
            cells.set_bounds(IRect::at({0, 0}, size));
        for (int count = below(30); count > 0; --count)
            cells.set(IVec2{below(size.x), below(size.y)} - (infinite_ ? 20 : 0), random_());
        made.set("data", std::move(cells));
        return made;
    }

    Node layer(int depth) {
        const int kind = below(depth < 3 ? 4 : 3);
        if (kind < 2)
            return kind == 0 ? tile_layer() : object_layer();
        if (kind == 2)
            return layer_of(NodeKind::ImageLayer, "imagelayer");
        Node group = layer_of(NodeKind::Group, "group");
        group.set("layers", several([&] { return layer(depth + 1); }));
        return group;
    }

    Node tile() {
        Node made = node(NodeKind::Tile);
        if (below(2))
            made.set("animation", several([&] { return node(NodeKind::Frame, false); }));
        if (below(3) == 0)
            made.set("objectgroup", object_layer());
        if (below(3) == 0)
            made.set("terrain", List{below(3) - 1, below(3) - 1, below(3) - 1, below(3) - 1});
        return made;
    }

    Node wang_set() {
        Node made = node(NodeKind::WangSet);
        made.set("colors", several([&] { return node(NodeKind::WangColor); }));
        made.set("wangtiles", several([&] {
                     return Node{{"tileid", below(9)}, {"wangid", List{0, below(254), 0, 1, 0, 2, 0, below(254)}}};
                 }));
        return made;
    }

    Node tileset() {
        Node made = node(NodeKind::Tileset);
        made.set("tiles", several([&] { return tile(); }));
        if (below(2)) {
            made.set("tileoffset", node(NodeKind::TileOffset, false));
            made.set("grid", node(NodeKind::Grid, false));
            made.set("transformations", node(NodeKind::Transformations, false));
            made.set("terrains", several([&] { return node(NodeKind::Terrain); }));
            made.set("wangsets", several([&] { return wang_set(); }));
        }
        return made;
    }

    std::mt19937 random_;
    bool infinite_;
};

} // namespace

File random_map(unsigned seed) {
    return {"/maps/random.tmj", FileKind::Map, Maker(seed).map()};
}

} // namespace bramble::test
