#include "editor/project/world/arrows.hpp"

#include "editor/commands/story/named_objects.hpp"
#include "editor/commands/story/warps.hpp"
#include "engine/story/game_content.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// Where a script, and those that it calls, may take a hero who is on `map`.
std::vector<Destination> destinations_in(GameContent& content, const Path& first, const Path& map) {
    std::vector<Destination> found;
    std::vector<Path> scripts{first};
    const auto visit = [&](const bramble::Step& step) {
        const std::string& other = step.arguments["map"].as_string();
        const Destination destination{other.empty() ? map : other, step.arguments["to"].as_string()};
        if (step.kind->name == "warp" && std::ranges::count(found, destination) == 0)
            found.push_back(destination);
        if (const Path& called = step.arguments["script"].as_string();
            !called.empty() && std::ranges::count(scripts, called) == 0)
            scripts.push_back(called);
    };
    for (std::size_t next = 0; next < scripts.size(); ++next) {
        try {
            for_each_step(content.script(Path(scripts[next]))->steps, visit);
        } catch (const Error&) {
            // A script that cannot be read leads nowhere, and is the checker's to report.
            continue;
        }
    }
    return found;
}

WarpArrow arrow_to(const Atlas& atlas, WarpArrow arrow, const Destination& destination) {
    const AtlasMap* const map = atlas.find(destination.map);
    if (const LevelObject* const spawn =
            map && map->level ? object_named(*map->level, destination.spawn, "spawn").object : nullptr) {
        arrow.to = map;
        arrow.end = spawn->bounds.centre();
    }
    return arrow;
}

} // namespace

std::vector<WarpArrow> warp_arrows(Library& library, const Atlas& atlas) {
    GameContent content(library, atlas.game);
    std::vector<WarpArrow> arrows;
    const auto add_those_of = [&](const AtlasMap& map, const LevelObject& object) {
        const Vec2 start = object.bounds.centre();
        if (object.type == "warp")
            arrows.push_back(arrow_to(atlas, {&map, start}, destination_of(*map.level, object)));
        if (const std::string& script = property(object.properties, "script").as_string(); !script.empty())
            for (const Destination& destination :
                 destinations_in(content, resolve_reference(map.file, script), map.file))
                arrows.push_back(arrow_to(atlas, {.from = &map, .start = start, .scripted = true}, destination));
    };
    for (const AtlasMap& map : atlas.maps)
        for (const Layer& layer : map.level ? std::span(map.level->layers) : std::span<const Layer>())
            for (const LevelObject& object : layer.objects)
                add_those_of(map, object);
    return arrows;
}

} // namespace bramble::editor
