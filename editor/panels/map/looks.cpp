#include "editor/panels/map/looks.hpp"

#include "engine/collision/subpixels.hpp"
#include "engine/features/features.hpp"
#include "engine/story/objects/entity_reader.hpp"

#include <unordered_map>

namespace bramble::editor {
namespace {

struct Looks {
    std::optional<GameContent> content;
    /// What `known` was found for. Holding it keeps the objects' addresses their own.
    MapRef map;
    std::uint64_t revision = 0;
    std::vector<Problem> ignored;
    std::optional<EntityReader> reader;
    std::unordered_map<const MapObject*, Look> known;
};

Looks& current_looks(Shell& shell) {
    Looks& looks = shell.state<Looks>();
    const MapRef map = shell.editor.compiled_map();
    Library& library = shell.editor.workspace.library();
    if (looks.map == map && looks.revision == library.revision())
        return looks;
    looks.map = map;
    looks.revision = library.revision();
    looks.known.clear();
    looks.ignored.clear();
    looks.reader.reset();
    // With a broken game.json the map is still shown, as a lone one.
    for (const Path& game : {game_file_above(library, map->file), map->file}) {
        if (game.empty() || looks.reader)
            continue;
        if (!looks.content || looks.content->game_file() != game)
            looks.content.emplace(library, game, standard_registry());
        try {
            looks.reader.emplace(*looks.content, *map, looks.ignored);
        } catch (const Error&) {
            continue;
        }
    }
    return looks;
}

Look read_look(Looks& looks, const MapObject& object) {
    return looks.reader ? looks.reader->look_of(object) : Look{};
}

constexpr std::array<std::pair<std::string_view, TypeMark>, 9> type_marks{{
    {"spawn", {icon::flag, {112, 224, 140}}},
    {"npc", {icon::person, {255, 200, 96}}},
    {"scenery", {icon::tree, {150, 208, 130}}},
    {"item", {icon::item, {120, 220, 240}}},
    {"chest", {icon::chest, {240, 176, 100}}},
    {"door", {icon::key, {240, 176, 100}}},
    {"warp", {icon::warp, {110, 180, 255}}},
    {"trigger", {icon::trigger, {244, 140, 220}}},
    {"wall", {icon::wall, {244, 112, 112}}},
}};

/// By ShapeKind.
constexpr std::array<std::pair<std::string_view, icon::Icon>, 8> shapes{{
    {"Rectangle", icon::outline},
    {"Point", icon::point},
    {"Ellipse", icon::ring},
    {"Capsule", icon::ring},
    {"Polygon", icon::polygon},
    {"Polyline", icon::polyline},
    {"Text", icon::letter},
    {"Tile", icon::image},
}};

} // namespace

GameContent& content_of_map(Shell& shell) {
    return *current_looks(shell).content;
}

const Look& look_of(Shell& shell, const MapObject& object) {
    Looks& looks = current_looks(shell);
    const auto [place, fresh] = looks.known.try_emplace(&object);
    if (fresh)
        place->second = read_look(looks, object);
    return place->second;
}

Look look_of(Shell& shell, const std::string& type, const Properties& properties, Vec2 foot) {
    const MapObject object{.type = type,
                           .shape = {.kind = ShapeKind::Point, .position = foot},
                           .properties = properties,
                           .bounds = Rect::at(foot, {})};
    Looks& looks = current_looks(shell);
    looks.ignored.clear();
    return read_look(looks, object);
}

Figure figure_of(const Look& look) {
    const Pose pose = look.sprite->pose(look.state, look.facing, 0);
    const Vec2 foot = to_pixels(look.position);
    return {.image = &look.sprite->image,
            .source = pose.source,
            .area = Rect::at(foot + pose.area.position() * look.scale, pose.area.size() * look.scale),
            .foot = foot.y,
            .mirrored = pose.mirrored};
}

TypeMark mark_for(std::string_view type, ShapeKind shape) {
    for (const auto& [name, mark] : type_marks)
        if (name == type)
            return mark;
    return {shapes.at(static_cast<std::size_t>(shape)).second, {210, 214, 224}};
}

std::string title_of(const MapObject& object) {
    if (!object.name.empty())
        return object.name;
    if (object.tile.tile)
        if (const std::string& name = property(object.tile.tile->properties, "name").as_string(); !name.empty())
            return name;
    return object.type.empty() ? std::string(shapes.at(static_cast<std::size_t>(object.shape.kind)).first)
                               : object.type;
}

} // namespace bramble::editor
