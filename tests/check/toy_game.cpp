#include "tests/check/toy_game.hpp"

#include "engine/core/random.hpp"

#include <fmt/core.h>

namespace bramble::test {
namespace {

constexpr std::array<std::string_view, 7> counter_names{"key", "coin", "a", "b", "c", "d", "e"};
constexpr int item_count = 2;
constexpr int entities_per_room = 4;

/// Throws the dice for a game's parts. Wild scripts are any steps in any order. Tame ones are as authors write them,
/// with flags that are mostly set once and kept, which is where the checker takes its short cuts.
struct Dice {
    Random random;
    bool is_tame = false;

    int flag() { return random.between(item_count, is_tame ? 6 : 4); }

    ToyCondition condition(int most_terms) {
        ToyCondition terms(random.between(1, most_terms));
        for (ToyTerm& term : terms) {
            term = {random.below(3) == 0 ? random.below(item_count) : flag(), 1, random.below(4) == 0};
            if (random.below(4) == 0 && (!is_tame || term.counter < item_count))
                term.least = 2;
        }
        return terms;
    }

    ToyStep change() {
        const int dice = random.below(6);
        if (dice < (is_tame ? 4 : 3))
            return {ToyStep::Set, flag(), random.below(is_tame ? 12 : 5) == 0 ? 2 * random.below(2) : 1};
        if (dice < 5 || is_tame)
            return {ToyStep::Add, random.below(item_count), random.below(2) == 0 ? -1 : 1};
        return {ToyStep::Add, 4, 1};
    }

    ToyStep fork(ToyStep::Kind kind, int depth) {
        const bool is_plain = kind == ToyStep::Choose && random.below(2) == 0;
        return {kind, 0, 0, is_plain ? ToyCondition() : condition(1), {script(depth + 1), script(depth + 1)}};
    }

    /// An offer that stands until a flag is set: by the offer, by one answer to it, or by something else.
    ToyStep offer() {
        const int latch = flag();
        ToyStep inner = random.below(3) == 0 ? change() : fork(ToyStep::Choose, 1);
        const int dice = random.below(4);
        if (dice < 2 && !inner.branches.empty())
            inner.branches[dice].push_back({ToyStep::Set, latch, 1});
        ToyScript steps{inner};
        if (dice == 2)
            steps.push_back({ToyStep::Set, latch, 1});
        return {ToyStep::If, 0, 0, {{latch, 1, true}}, {steps, {}}};
    }

    ToyScript script(int depth) {
        if (is_tame && depth == 0 && random.below(2) == 0)
            return {offer()};
        ToyScript steps(random.between(depth == 0 ? 1 : 0, is_tame ? 1 : 2));
        for (ToyStep& step : steps) {
            const int dice = random.below(depth < 2 ? 10 : 6);
            step = dice < 6 ? change() : fork(dice < 8 ? ToyStep::If : ToyStep::Choose, depth);
        }
        return steps;
    }

    ToyEntity entity(ToyEntity::Kind kind, int room, int rooms) {
        ToyEntity made{kind, room};
        if (kind == ToyEntity::Wall || (kind != ToyEntity::Door && random.below(4) == 0))
            made.when = condition(1);
        made.locked = kind == ToyEntity::Door || (kind == ToyEntity::Chest && random.below(3) == 0);
        made.once = kind == ToyEntity::Trigger && random.below(2) == 0;
        made.content = random.below(kind == ToyEntity::Warp ? rooms : item_count);
        if (kind == ToyEntity::Npc || kind == ToyEntity::Trigger || (kind == ToyEntity::Chest && random.below(3) == 0))
            made.script = script(0);
        return made;
    }
};

std::string text_of(const ToyCondition& condition) {
    std::string text;
    for (const ToyTerm& term : condition)
        text += fmt::format("{}{}{}{},", term.counter < item_count ? "item:" : "", counter_names[term.counter],
                            term.negated ? "<" : ">=", term.least);
    return text;
}

std::string map_of_room(int room) {
    return room < 2 ? "main.tmj" : fmt::format("map{}.tmj", room / 2);
}

std::string text_of(const ToyScript& script);

std::string text_of(const ToyStep& step) {
    const std::string_view name = counter_names[step.counter];
    switch (step.kind) {
    case ToyStep::Set:
        return fmt::format(R"("set", "flag": "{}", "to": {})", name, step.amount);
    case ToyStep::Add:
        if (step.counter >= item_count)
            return fmt::format(R"("add", "flag": "{}", "by": {})", name, step.amount);
        return fmt::format(R"("{}", "item": "{}", "count": {})", step.amount > 0 ? "give" : "take", name,
                           std::abs(step.amount));
    case ToyStep::Warp:
        return fmt::format(R"("warp", "map": "{}", "to": "room{}")", map_of_room(step.amount), step.amount);
    case ToyStep::Call:
        return fmt::format(R"("call", "script": "menu{}.json")", step.amount);
    case ToyStep::If:
        return fmt::format(R"("if", "when": "{}", "then": [{}], "else": [{}])", text_of(step.when),
                           text_of(step.branches[0]), text_of(step.branches[1]));
    case ToyStep::Choose:
        return fmt::format(
            R"("choose", "options": [{{"text": "A", "when": "{}", "steps": [{}]}}, {{"text": "B", "steps": [{}]}}])",
            text_of(step.when), text_of(step.branches[0]), text_of(step.branches[1]));
    default:
        return R"("end")";
    }
}

std::string text_of(const ToyScript& script) {
    std::string text;
    for (const ToyStep& step : script)
        text += fmt::format(R"({}{{"do": {}}})", text.empty() ? "" : ", ", text_of(step));
    return text;
}

Node object_for(const ToyEntity& entity, int index, int slot, const SampleGame& game) {
    constexpr std::array<std::string_view, 7> types{"npc", "chest", "item", "warp", "door", "wall", "trigger"};
    std::string properties =
        fmt::format(R"("when": "{}", "key": "{}")", text_of(entity.when), entity.locked ? "key" : "");
    if (entity.kind == ToyEntity::Chest || entity.kind == ToyEntity::Item)
        properties += fmt::format(R"(, "item": "{}")", counter_names[entity.content]);
    if (entity.once)
        properties += R"(, "once": true)";
    if (entity.kind == ToyEntity::Warp)
        properties += fmt::format(R"(, "map": "{}", "to": "room{}")", map_of_room(entity.content), entity.content);
    if (!entity.script.empty())
        properties += fmt::format(R"(, "script": "{}")",
                                  name_of(game.script(fmt::format("{}.json", index), text_of(entity.script))));
    const Vec2 at =
        entity.is_in_doorway() ? cell(8, 5) : cell(1 + entity.room % 2 * 10 + slot % 2 * 4, 1 + slot / 2 * 8);
    return point(types[entity.kind], std::to_string(index), at, properties);
}

} // namespace

ToyGame random_toy_game(std::uint64_t seed) {
    Dice dice{{scramble(seed)}, seed % 3 != 0};
    Random& random = dice.random;
    ToyGame toy{std::vector<ToyScript>(random.between(1, 3))};
    const int rooms = 2 * static_cast<int>(toy.arrivals.size());
    const int throne_room = random.below(rooms);
    for (int room = 0; room < rooms; ++room) {
        if (room % 2 == 0 && random.below(5) == 0)
            toy.arrivals[room / 2] = dice.script(1);
        if (const int doorway = random.below(5); room % 2 == 0 && doorway < 3)
            toy.entities.push_back(dice.entity(static_cast<ToyEntity::Kind>(ToyEntity::Door + doorway), room, rooms));
        if (rooms > 2 || random.below(4) == 0)
            toy.entities.push_back(dice.entity(ToyEntity::Warp, room, rooms));
        for (int i = random.between(1, entities_per_room - 2); i > 0; --i)
            toy.entities.push_back(dice.entity(static_cast<ToyEntity::Kind>(random.below(4) % 3), room, rooms));
        if (room == throne_room)
            toy.entities.push_back({.room = room, .script = {{ToyStep::If, 0, 0, dice.condition(2), {{{}}, {}}}}});
    }
    return toy;
}

void write_toy_game(const ToyGame& toy, const SampleGame& game) {
    std::vector<std::string> rows(11, "........#........");
    rows[5][8] = '.';
    for (std::size_t i = 0; i < toy.menus.size(); ++i)
        game.script(fmt::format("menu{}.json", i + 1),
                    text_of(toy.menus[i]) + (toy.says_after_calls ? R"(, {"do": "say", "text": "Well."})" : ""));
    for (int room = 0; room < 2 * static_cast<int>(toy.arrivals.size()); room += 2) {
        std::vector<Node> objects{point("spawn", fmt::format("room{}", room), cell(3, 5)),
                                  point("spawn", fmt::format("room{}", room + 1), cell(13, 5))};
        std::array<int, 2> slots{};
        for (int i = 0; i < static_cast<int>(toy.entities.size()); ++i)
            if (const ToyEntity& entity = toy.entities[i]; entity.room / 2 == room / 2)
                objects.push_back(object_for(entity, i, entity.is_in_doorway() ? 0 : slots[entity.room % 2]++, game));
        const Path arrival = game.script(fmt::format("arrival{}.json", room), text_of(toy.arrivals[room / 2]));
        game.map(map_of_room(room), rows, objects, fmt::format(R"("script": "{}")", name_of(arrival)));
    }
}

} // namespace bramble::test
