#pragma once

#include "engine/bramble.hpp"
#include "engine/core/files/files.hpp"
#include "engine/game/saves/saves.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/check/checking.hpp"

namespace bramble {

/// The examples in CONTRIBUTING.md; see links.cmake.
Registry contributed_features();

} // namespace bramble

namespace bramble::test {

/// A sample game, played and checked by a program that adds to the engine.
class WithAdditions : public testing::Test {
protected:
    Rules rules() {
        return make_rules(library, game.folder / "game.json", added.steps, added.motions, added.object_types);
    }
    CheckReport verdict() const { return check(game, added); }

    /// Its script is `steps`.
    Node entity(std::string_view type, const std::string& name, IVec2 at, std::string_view steps,
                const std::string& more = "") const {
        game.script(name + ".json", steps);
        return point(type, name, cell(at.x, at.y), R"("script": ")" + name + ".json\"" + more);
    }

    /// With the hero at 1,1, facing an NPC whose script is `steps`.
    World world_with(std::string_view steps, std::vector<Node> objects = {}) {
        objects.insert(objects.begin(), {point("spawn", "start", cell(1, 1), R"("facing": "right")"),
                                         entity("npc", "Ann", {2, 1}, steps)});
        game.map("main.tmj", field(12, 8), objects);
        library = {};
        return {rules(), Start{}};
    }

    static void press_confirm(World& world) { world.step({{Button::Confirm}, {Button::Confirm}}); }
    static void run(World& world, int ticks, Buttons held = {}) {
        while (ticks-- > 0)
            world.step({held});
    }
    static int flag(const World& world, std::string_view name) { return world.story().flags.get(name); }

    /// Through JSON text, as a real save goes.
    World reloaded(const World& world, const GameChanges& since = {}) {
        const Node save = parse_file(format_json(make_save(world, {})), "/save.json", FileKind::Data).root;
        return {rules(), checked_save(save, "/save.json")["world"].as_node(), since};
    }

    SampleGame game;
    Library library;
    CheckOptions added;
};

} // namespace bramble::test
