#include "engine/core/random.hpp"
#include "tests/check/toy_game.hpp"

namespace bramble::test {
namespace {

constexpr int coin = 1;
/// A flag that is counted as an item is.
constexpr int fame = 6;
constexpr int menu_count = 2;

struct Economy {
    Random random;
    int rooms = 2;

    int counter() { return std::array{coin, coin, coin, fame, fame, 0}[random.below(6)]; }
    int flag() { return random.between(2, 3); }

    ToyTerm term() {
        return random.below(2) == 0 ? ToyTerm{flag(), 1, random.below(3) == 0}
                                    : ToyTerm{counter(), random.between(1, 3), random.below(10) == 0};
    }
    ToyCondition perhaps_a_term(int one_in) {
        return random.below(one_in) == 0 ? ToyCondition{term()} : ToyCondition{};
    }

    ToyStep gain() { return {ToyStep::Add, counter(), random.below(4) == 0 ? 2 : 1}; }
    ToyStep reward() { return random.below(3) == 0 ? gain() : ToyStep{ToyStep::Set, flag(), 1}; }
    ToyStep warp() { return {ToyStep::Warp, 0, random.below(rooms)}; }
    ToyStep menu() { return {ToyStep::Call, 0, random.between(1, menu_count)}; }

    /// A price, and what it buys.
    ToyStep sale(ToyStep::Kind kind) {
        const ToyTerm price{counter(), random.between(1, 2)};
        ToyScript steps{{ToyStep::Add, price.counter, -price.least}};
        if (random.below(2) == 0)
            steps.push_back(reward());
        return {kind, 0, 0, {price}, {steps, {}}};
    }

    /// A warp or a call comes only last in a script.
    ToyScript script() {
        switch (random.below(12)) {
        case 0:
        case 1:
        case 2:
            return {gain()};
        case 3:
        case 4:
            return {sale(ToyStep::If)};
        case 5:
            return {sale(ToyStep::Choose)};
        case 6:
            return {random.below(2) == 0 ? ToyStep{ToyStep::Add, coin, -1} : ToyStep{ToyStep::Set, fame, 0}};
        case 7:
            return {{ToyStep::Set, flag(), 1}};
        case 8: {
            ToyStep fare = sale(ToyStep::Choose);
            fare.branches[0].push_back(warp());
            return {fare};
        }
        case 9: {
            // Either of two things opens the way.
            const ToyStep way = warp();
            return {{ToyStep::If, 0, 0, {term()}, {{way}, {{ToyStep::If, 0, 0, {term()}, {{way}, {}}}}}}};
        }
        default:
            return {{ToyStep::If, 0, 0, {term()}, {{menu()}, random.below(2) == 0 ? ToyScript{menu()} : ToyScript{}}}};
        }
    }

    ToyScript menu_script() {
        ToyStep choice = sale(ToyStep::Choose);
        if (random.below(2) == 0)
            choice = {ToyStep::Choose, 0, 0, perhaps_a_term(2), {{reward()}, {}}};
        for (ToyScript& option : choice.branches)
            if (const int dice = random.below(8); dice < 5)
                option.push_back(dice < 4 ? menu() : warp());
        return {choice};
    }
};

} // namespace

ToyGame random_toy_economy(std::uint64_t seed) {
    Economy dice{{scramble(seed)}};
    Random& random = dice.random;
    ToyGame toy{std::vector<ToyScript>(random.below(3) == 0 ? 2 : 1)};
    toy.highest_count = 11;
    toy.says_after_calls = seed % 2 == 0;
    dice.rooms = 2 * static_cast<int>(toy.arrivals.size());
    for (int i = 0; i < menu_count; ++i)
        toy.menus.push_back(dice.menu_script());
    const int throne_room = random.between(1, dice.rooms - 1);
    for (int room = 0; room < dice.rooms; ++room) {
        if (room % 2 == 0) {
            if (random.below(10) == 0)
                toy.arrivals[room / 2] = {dice.menu()};
            const int doorway = random.below(6);
            if (doorway < 4)
                toy.entities.push_back({ToyEntity::Wall, room, dice.perhaps_a_term(3)});
            else if (doorway == 4)
                toy.entities.push_back({.kind = ToyEntity::Trigger, .room = room, .script = dice.script()});
        }
        if (room + 1 < dice.rooms || random.below(3) == 0)
            toy.entities.push_back({ToyEntity::Warp, room, dice.perhaps_a_term(1), false, (room + 1) % dice.rooms});
        for (int i = 0; i < 2; ++i)
            toy.entities.push_back({.kind = random.below(6) == 0 ? ToyEntity::Chest : ToyEntity::Npc,
                                    .room = room,
                                    .when = dice.perhaps_a_term(5),
                                    .content = coin,
                                    .script = room + i == 0 ? ToyScript{dice.gain()} : dice.script()});
        if (room == throne_room)
            toy.entities.push_back({.room = room, .script = {{ToyStep::If, 0, 0, {dice.term()}, {{{}}, {}}}}});
    }
    return toy;
}

} // namespace bramble::test
