#include "engine/check/solver/partial_state.hpp"

namespace bramble::checker {
namespace {

/// The areas that have a patch in `points` and that `accept` takes, nearest to `point` first.
std::vector<std::pair<int, int>> areas_by_distance(const Floor& floor, const IRect& points, IVec2 point,
                                                   FunctionRef<bool(int)> accept) {
    std::map<int, int> distances;
    floor.for_each_in(points, [&](int index) {
        const FloorPatch& patch = floor.patches[index];
        if (!accept(patch.area))
            return;
        const int distance = distance_between(nearest_point_in(patch.box, point), point);
        int& least = distances.try_emplace(patch.area, distance).first->second;
        least = std::min(least, distance);
    });
    std::vector<std::pair<int, int>> sorted;
    sorted.reserve(distances.size());
    for (const auto& [area, distance] : distances)
        sorted.emplace_back(distance, area);
    std::ranges::sort(sorted);
    return sorted;
}

} // namespace

void PartialState::load(int variable) {
    const auto place = std::ranges::lower_bound(loaded_, variable);
    if (!model_->focus.variables[variable] || (place != loaded_.end() && *place == variable))
        return;
    loaded_.insert(place, variable);
    model_->plot.variables[variable].put(story, (*values_)[variable]);
    results_->reads.push_back({variable, (*values_)[variable]});
    model_->effort.spend(8);
}

void PartialState::load(const Hook& hook) {
    for (const int variable : hook.variables)
        load(variable);
}

std::vector<Write> PartialState::writes() const {
    std::vector<Write> found;
    for (const int index : loaded_) {
        const Variable& variable = model_->plot.variables[index];
        if (const int value = settled(variable, variable.value_in(story)); value != (*values_)[index])
            found.push_back({index, value});
    }
    return found;
}

EntityState PartialState::state_of(int entity) {
    const PlotEntity& found = model_->plot.entities[entity];
    for (const TermTest& test : found.when)
        load(test.variable);
    if (found.done != none)
        load(found.done);
    return bramble::state_of(*found.entity, story);
}

int PartialState::post_of(int entity) {
    const int variable = model_->plot.entities[entity].post;
    if (variable == none)
        return 0;
    load(variable);
    return model_->plot.variables[variable].value_in(story);
}

bool PartialState::is_at_post(Placement placement) {
    return post_of(placement.entity) == placement.post;
}

bool PartialState::lets_through(int from, int to, int walker) {
    const AreaGraph& graph = model_->graph;
    const Area& here = graph.areas[from];
    return std::ranges::none_of(graph.areas[to].blockers, [&](Placement placement) {
        // Anyone may walk out of what they are in.
        if (placement.entity == walker || has(here.blockers, placement))
            return false;
        // What stands aside is best taken to be there, as real play then finds every way that is found here.
        if (graph.aside[placement.entity])
            return here.around == none && walker == none;
        return is_at_post(placement) && state_of(placement.entity).blocks;
    });
}

std::vector<int> PartialState::sensors_underfoot() {
    std::vector<int> sensors = model_->graph.areas[area].sensors;
    std::erase_if(sensors, [&](int entity) {
        return !model_->focus.has_hook(model_->plot.entities[entity].enter) || !state_of(entity).answers();
    });
    return sensors;
}

void PartialState::go_to(int there) {
    const int old_map = map();
    area = there;
    if (old_map == none || old_map == map())
        return;
    const Plot& plot = model_->plot;
    const std::vector<MapInView>& view = model_->graph.maps[map()].view;
    for (const MapInView& seen : model_->graph.maps[old_map].view) {
        if (std::ranges::find(view, seen.map, &MapInView::map) != view.end())
            continue;
        for (const int variable : plot.posts[seen.map]) {
            load(variable);
            plot.variables[variable].put(story, 0);
        }
    }
}

int PartialState::nearest_area(int map, IVec2 point) {
    const Floor& floor = model_->graph.maps[map].floor;
    if (const int found = floor.area_at(point); found != none)
        return found;
    // The hero has come down on an NPC, and may step off on any side.
    const GameMap& game_map = *model_->plot.game_maps[map];
    const IRect near = IRect::at(point, {1, 1}).grown(game_map.tile.x);
    const auto areas = areas_by_distance(floor, near, point, [](int) { return true; });
    if (areas.size() != 1)
        results_->cut = {Cutoff::Landing};
    if (areas.empty())
        throw Error(game_map.map->file, "", "the hero arrives where there is no room to take a step");
    return areas.front().second;
}

int PartialState::landing(int map, const std::string& spawn) {
    const Plot& plot = model_->plot;
    const GameMap& game_map = *plot.game_maps[map];
    for (const int plot_entity : plot.entities_named(map, spawn))
        state_of(plot_entity);
    if (const Entity* const entity = spawn.empty() ? nullptr : game_map.spawn(spawn, story)) {
        const int there = model_->graph.maps[map].floor.area_at(entity->look.position);
        const auto shoves = [&](Placement placement) {
            return !plot.entities[placement.entity].entity->is_actor() && state_of(placement.entity).blocks;
        };
        if (there != none && std::ranges::none_of(model_->graph.areas[there].blockers, shoves))
            return there;
    }
    // The game looks for room nearby, and only it knows where.
    for (int plot_entity = plot.first_entity[map]; plot_entity < plot.first_entity[map] + count_of(game_map.entities);
         ++plot_entity)
        if (plot.entities[plot_entity].entity->blocking)
            state_of(plot_entity);
    model_->effort.spend(2000 + 20 * game_map.entities.size());
    const World world(model_->context.rules, {.map = game_map.map->file, .story = story, .spawn = spawn});
    return nearest_area(map, world.hero().position);
}

const Landmark* PartialState::landmark_named(const std::string& name, const ScriptRun& script) {
    if (name == hero_name)
        return nullptr;
    const GameMap& game_map = *model_->plot.game_maps[map()];
    const Landmark* const found =
        game_map.landmark(name, [&](int entity) { return state_of(model_->plot.first_entity[map()] + entity).there; });
    if (!found)
        throw script.error(game_map.unknown_landmark(name));
    return found;
}

int PartialState::actor_named(const std::string& name, const ScriptRun& script) {
    const Plot& plot = model_->plot;
    if (!name.empty()) {
        const Landmark* const found = landmark_named(name, script);
        if (found &&
            (found->entity == FixedBox::no_entity || !plot.game_maps[map()]->entities[found->entity].is_actor()))
            throw script.error(cannot_walk(name));
        return found ? plot.first_entity[map()] + found->entity : none;
    }
    for (const MapInView& seen : model_->graph.maps[map()].view) {
        const GameMap& game_map = *plot.game_maps[seen.map];
        const auto entity = script.subject() ? game_map.find(script.subject()->key) : std::nullopt;
        if (!entity)
            continue;
        if (game_map.entities[*entity].is_actor())
            return plot.first_entity[seen.map] + *entity;
        if (script.subject()->is_actor_of_steps)
            throw script.error(cannot_walk(name));
    }
    return none;
}

std::vector<int> PartialState::areas_walked_to(int from, int walker) {
    IndexSet seen(model_->graph.areas.size());
    std::vector<int> found = flood({from}, seen, [&](int here, const auto& add) {
        for (const int next : model_->graph.areas[here].links)
            if (!seen.contains(next) && lets_through(here, next, walker))
                add(next);
    });
    model_->effort.spend(10 * found.size());
    std::ranges::sort(found);
    return found;
}

std::vector<int> PartialState::lead_hero(const Landmark& target) {
    const Plot& plot = model_->plot;
    const Floor& floor = model_->graph.maps[map()].floor;
    const int entity = target.entity == FixedBox::no_entity ? none : plot.first_entity[map()] + target.entity;
    const int post = entity == none ? 0 : post_of(entity);
    const bool roams = entity != none && (plot.entities[entity].roams() || post == PlotEntity::adrift);
    const IVec2 goal = post > 0 ? plot.entities[entity].posts[post] : target.position;
    const std::vector<int> open = areas_walked_to(area, none);
    const auto is_open = [&](int other) { return std::ranges::binary_search(open, other); };
    if (!roams && is_open(floor.area_at(goal)))
        return {floor.area_at(goal)};

    // The hero stops beside what is in the way, or else as near as the way leads.
    model_->effort.spend(floor.patches.size());
    const auto areas = areas_by_distance(floor, plot.game_maps[map()]->bounds, goal, is_open);
    const int tile = plot.game_maps[map()]->tile.x;
    std::vector<int> ends;
    for (const auto& [distance, other] : areas)
        if (roams || distance <= areas.front().first + tile)
            ends.push_back(other);
    std::ranges::stable_partition(ends, [&](int other) { return model_->graph.areas[other].is_open(); });
    return ends;
}

void PartialState::lead_npc(int index, const Landmark* target, bool waits) {
    const Plot& plot = model_->plot;
    const PlotEntity& entity = plot.entities[index];
    if (entity.post == none || !model_->focus.variables[entity.post] || !state_of(index).there)
        return;
    const int from = post_of(index);
    const auto goal = target ? std::ranges::find(entity.posts, target->position) : entity.posts.end();
    bool arrives =
        waits && from != PlotEntity::adrift && entity.map == map() && goal != entity.posts.end() &&
        (target->entity == FixedBox::no_entity || !plot.game_maps[map()]->entities[target->entity].is_actor());
    if (arrives) {
        const Floor& floor = model_->graph.maps[map()].floor;
        const int first = floor.area_at(entity.posts[from]);
        const int last = floor.area_at(*goal);
        arrives = first != none && std::ranges::binary_search(areas_walked_to(first, index), last);
    }
    plot.variables[entity.post].put(story,
                                    arrives ? static_cast<int>(goal - entity.posts.begin()) : PlotEntity::adrift);
}

} // namespace bramble::checker
