#include "editor/project/world/arrows.hpp"

#include "editor/commands/story/warps.hpp"
#include "engine/features/features.hpp"
#include "engine/story/game_content.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

/// Where a script, and those that it calls, may take a hero who is on `map`.
std::vector<Destination> destinations_in(GameContent& content, const Path& first, const Path& map) {
    std::vector<Destination> found;
    std::vector<Path> scripts{first};
    const auto visit = [&](const Step& step) {
        const Declaration declared = declaration_of(step);
        if (const auto& warp = declared.warp)
            if (const Destination destination{warp->map.empty() ? map : warp->map, warp->spawn};
                std::ranges::count(found, destination) == 0)
                found.push_back(destination);
        if (!declared.calls.empty() && std::ranges::count(scripts, declared.calls) == 0)
            scripts.push_back(declared.calls);
    };
    for (std::size_t next = 0; next < scripts.size();) {
        try {
            for_each_step(content.script(Path(scripts[next++]))->steps, visit);
        } catch (const Error&) {
            // A script that cannot be read leads nowhere, and is the checker's to report.
            continue;
        }
    }
    return found;
}

using Visit = FunctionRef<void(const AtlasMap&, const MapObject&)>;

void for_each_object(const Atlas& atlas, Visit visit) {
    for (const AtlasMap& map : atlas.maps)
        for (const Layer& layer : map.map ? std::span(map.map->layers) : std::span<const Layer>())
            for (const MapObject& object : layer.objects)
                visit(map, object);
}

} // namespace

std::vector<WarpArrow> warp_arrows(Library& library, const Atlas& atlas) {
    std::map<Destination, std::pair<const AtlasMap*, Vec2>> spawns;
    for_each_object(atlas, [&](const AtlasMap& map, const MapObject& object) {
        if (object.type == "spawn")
            spawns.try_emplace({map.file, object.name}, &map, object.bounds.centre());
    });
    GameContent content(library, atlas.game, standard_registry());
    std::vector<WarpArrow> arrows;
    for_each_object(atlas, [&](const AtlasMap& map, const MapObject& object) {
        const auto add = [&](const Destination& destination, bool scripted) {
            const auto [to, end] = spawns[destination];
            arrows.push_back({&map, object.bounds.centre(), to, end, scripted});
        };
        if (object.type == "warp")
            add(destination_of(*map.map, object), false);
        if (const std::string& script = property(object.properties, "script").as_string(); !script.empty())
            for (const Destination& destination :
                 destinations_in(content, resolve_reference(map.file, script), map.file))
                add(destination, true);
    });
    return arrows;
}

std::vector<Path> in_order_of_arrows(const Atlas& atlas, std::vector<WarpArrow> arrows) {
    std::ranges::stable_sort(arrows, {}, [](const WarpArrow& arrow) { return arrow.from->position.x + arrow.start.x; });
    std::vector<Path> order;
    std::set<const AtlasMap*> seen{nullptr};
    const auto add = [&](const AtlasMap* map) {
        if (seen.insert(map).second)
            order.push_back(map->file);
    };
    for (const WarpArrow& arrow : arrows)
        if (!arrow.from->world.empty())
            add(arrow.to);
    for (const WarpArrow& arrow : arrows) {
        add(arrow.from);
        add(arrow.to);
    }
    for (const AtlasMap& map : atlas.maps)
        add(&map);
    return order;
}

} // namespace bramble::editor
