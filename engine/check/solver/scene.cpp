#include "engine/check/solver/scene.hpp"

namespace bramble::checker {
namespace {

/// The areas that have a patch in `points` and that `accept` takes, nearest to `point` first.
std::vector<std::pair<int, int>> areas_by_distance(const Floor& floor, const IRect& points, IVec2 point,
                                                   FunctionRef<bool(int)> accept) {
    std::map<int, int> distances;
    floor.for_each_in(points, [&](int index) {
        const Patch& patch = floor.patches[index];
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

void Scene::load(int variable) {
    const auto place = std::ranges::lower_bound(loaded_, variable);
    if (!model_->focus.variables[variable] || (place != loaded_.end() && *place == variable))
        return;
    loaded_.insert(place, variable);
    model_->plot.variables[variable].put(story, (*values_)[variable]);
    results_->reads.push_back({variable, (*values_)[variable]});
    model_->effort.spend(8);
}

void Scene::load(const Hook& hook) {
    for (const int variable : hook.variables)
        load(variable);
}

std::vector<Write> Scene::writes() const {
    std::vector<Write> found;
    for (const int index : loaded_) {
        const Variable& variable = model_->plot.variables[index];
        if (const int value = settled(variable, variable.value_in(story)); value != (*values_)[index])
            found.push_back({index, value});
    }
    return found;
}

ThingState Scene::state_of(int prop) {
    const Prop& found = model_->plot.props[prop];
    for (const Test& test : found.when)
        load(test.variable);
    if (found.done != none)
        load(found.done);
    return bramble::state_of(*found.thing, story);
}

int Scene::post_of(int prop) {
    const int variable = model_->plot.props[prop].post;
    if (variable == none)
        return 0;
    load(variable);
    return model_->plot.variables[variable].value_in(story);
}

bool Scene::is_at_post(Body body) {
    return post_of(body.prop) == body.post;
}

bool Scene::lets_through(int from, int to, int walker) {
    const Atlas& atlas = model_->atlas;
    const Area& here = atlas.areas[from];
    return std::ranges::none_of(atlas.areas[to].blockers, [&](Body body) {
        // Anyone may walk out of what they are in.
        if (body.prop == walker || has(here.blockers, body))
            return false;
        // What stands aside is best taken to be there, as real play then finds every way that is found here.
        if (atlas.aside[body.prop])
            return here.around == none && walker == none;
        return is_at_post(body) && state_of(body.prop).blocks;
    });
}

std::vector<int> Scene::sensors_underfoot() {
    std::vector<int> sensors = model_->atlas.areas[area].sensors;
    std::erase_if(sensors, [&](int prop) {
        return !model_->focus.has_hook(model_->plot.props[prop].enter) || !state_of(prop).answers();
    });
    return sensors;
}

void Scene::go_to(int there) {
    const int old_map = map();
    area = there;
    if (old_map == none || old_map == map())
        return;
    const Plot& plot = model_->plot;
    const std::vector<MapInView>& view = model_->atlas.maps[map()].view;
    for (const MapInView& seen : model_->atlas.maps[old_map].view) {
        if (std::ranges::find(view, seen.map, &MapInView::map) != view.end())
            continue;
        for (const int variable : plot.posts[seen.map]) {
            load(variable);
            plot.variables[variable].put(story, 0);
        }
    }
}

int Scene::nearest_area(int map, IVec2 point) {
    const Floor& floor = model_->atlas.maps[map].floor;
    if (const int found = floor.area_at(point); found != none)
        return found;
    // The hero has come down on an NPC, and may step off on any side.
    const Stage& stage = *model_->plot.stages[map];
    const IRect near = IRect::at(point, {1, 1}).grown(stage.tile.x);
    const auto areas = areas_by_distance(floor, near, point, [](int) { return true; });
    if (areas.size() != 1)
        results_->cut = {Cutoff::Landing};
    if (areas.empty())
        throw Error(stage.level->file, "", "the hero arrives where there is no room to take a step");
    return areas.front().second;
}

int Scene::landing(int map, const std::string& spawn) {
    const Plot& plot = model_->plot;
    const Stage& stage = *plot.stages[map];
    for (const int prop : plot.props_named(map, spawn))
        state_of(prop);
    if (const Thing* const thing = spawn.empty() ? nullptr : stage.spawn(spawn, story)) {
        const int there = model_->atlas.maps[map].floor.area_at(thing->look.position);
        const auto shoves = [&](Body body) {
            return !plot.props[body.prop].thing->is_actor() && state_of(body.prop).blocks;
        };
        if (there != none && std::ranges::none_of(model_->atlas.areas[there].blockers, shoves))
            return there;
    }
    // The game looks for room nearby, and only it knows where.
    for (int prop = plot.first_prop[map]; prop < plot.first_prop[map] + count_of(stage.things); ++prop)
        if (plot.props[prop].thing->blocking)
            state_of(prop);
    model_->effort.spend(2000 + 20 * stage.things.size());
    const World world(model_->setting.rules, {.map = stage.level->file, .story = story, .spawn = spawn});
    return nearest_area(map, world.hero().position);
}

const Landmark* Scene::landmark_named(const std::string& name, const ScriptRun& script) {
    if (name == hero_name)
        return nullptr;
    const Stage& stage = *model_->plot.stages[map()];
    const Landmark* const found =
        stage.landmark(name, [&](int thing) { return state_of(model_->plot.first_prop[map()] + thing).there; });
    if (!found)
        throw script.error(stage.unknown_landmark(name));
    return found;
}

int Scene::actor_named(const std::string& name, const ScriptRun& script) {
    const Plot& plot = model_->plot;
    if (!name.empty()) {
        const Landmark* const found = landmark_named(name, script);
        if (found && (found->thing == FixedBox::no_thing || !plot.stages[map()]->things[found->thing].is_actor()))
            throw script.error(cannot_walk(name));
        return found ? plot.first_prop[map()] + found->thing : none;
    }
    for (const MapInView& seen : model_->atlas.maps[map()].view) {
        const Stage& stage = *plot.stages[seen.map];
        const auto thing = script.subject() ? stage.find(script.subject()->key) : std::nullopt;
        if (!thing)
            continue;
        if (stage.things[*thing].is_actor())
            return plot.first_prop[seen.map] + *thing;
        if (script.subject()->is_actor_of_steps)
            throw script.error(cannot_walk(name));
    }
    return none;
}

std::vector<int> Scene::areas_walked_to(int from, int walker) {
    IndexSet seen(model_->atlas.areas.size());
    std::vector<int> found = flood({from}, seen, [&](int here, const auto& add) {
        for (const int next : model_->atlas.areas[here].links)
            if (!seen.contains(next) && lets_through(here, next, walker))
                add(next);
    });
    model_->effort.spend(10 * found.size());
    std::ranges::sort(found);
    return found;
}

std::vector<int> Scene::lead_hero(const Landmark& target) {
    const Plot& plot = model_->plot;
    const Floor& floor = model_->atlas.maps[map()].floor;
    const int prop = target.thing == FixedBox::no_thing ? none : plot.first_prop[map()] + target.thing;
    const int post = prop == none ? 0 : post_of(prop);
    const bool roams = prop != none && (plot.props[prop].roams() || post == Prop::adrift);
    const IVec2 goal = post > 0 ? plot.props[prop].posts[post] : target.position;
    const std::vector<int> open = areas_walked_to(area, none);
    const auto is_open = [&](int other) { return std::ranges::binary_search(open, other); };
    if (!roams && is_open(floor.area_at(goal)))
        return {floor.area_at(goal)};

    // The hero stops beside what is in the way, or else as near as the way leads.
    model_->effort.spend(floor.patches.size());
    const auto areas = areas_by_distance(floor, plot.stages[map()]->bounds, goal, is_open);
    const int tile = plot.stages[map()]->tile.x;
    std::vector<int> ends;
    for (const auto& [distance, other] : areas)
        if (roams || distance <= areas.front().first + tile)
            ends.push_back(other);
    std::ranges::stable_partition(ends, [&](int other) { return model_->atlas.areas[other].is_open(); });
    return ends;
}

void Scene::lead_npc(int index, const Landmark* target, bool waits) {
    const Plot& plot = model_->plot;
    const Prop& prop = plot.props[index];
    if (prop.post == none || !model_->focus.variables[prop.post] || !state_of(index).there)
        return;
    const int from = post_of(index);
    const auto goal = target ? std::ranges::find(prop.posts, target->position) : prop.posts.end();
    bool arrives = waits && from != Prop::adrift && prop.map == map() && goal != prop.posts.end() &&
                   (target->thing == FixedBox::no_thing || !plot.stages[map()]->things[target->thing].is_actor());
    if (arrives) {
        const Floor& floor = model_->atlas.maps[map()].floor;
        const int first = floor.area_at(prop.posts[from]);
        const int last = floor.area_at(*goal);
        arrives = first != none && std::ranges::binary_search(areas_walked_to(first, index), last);
    }
    plot.variables[prop.post].put(story, arrives ? static_cast<int>(goal - prop.posts.begin()) : Prop::adrift);
}

} // namespace bramble::checker
