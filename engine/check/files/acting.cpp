#include "engine/check/files/acting.hpp"

#include "engine/core/text.hpp"
#include "engine/story/script_run.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

/// Why showing `state` would change nothing; empty if it would, or is the usual one.
std::string fault_in_state(const Sprite* sprite, std::string_view state, std::string_view owner) {
    if (state.empty() || state == "idle")
        return "";
    if (!sprite)
        return fmt::format("{} has no sprite, so the state \"{}\" shows nothing", owner, state);
    if (sprite->has_state(state) || std::ranges::count(sprite->animations, state, &Animation::name) > 0)
        return "";
    const std::vector<std::string> states = sprite->states();
    return fmt::format("this shows nothing on {}, whose sprite has an {}", owner,
                       unknown_word("state", state, std::vector<std::string_view>(states.begin(), states.end())));
}

std::string shown(const Entity& entity) {
    return entity.name.empty() ? fmt::format("the {}", entity.type->name) : fmt::format("\"{}\"", entity.name);
}

bool poses(const Step& step) {
    const std::optional<ActorUse> actor = declaration_of(step).actor;
    return actor && actor->kind == ActorUse::Pose;
}

/// A step that names no actor, and so acts on whoever runs it.
struct OwnStep {
    const Script* script = nullptr;
    const Step* step = nullptr;
    /// No `if` or `choose` stands before it.
    bool certain = false;
    /// A warp before it may have left the script's object behind.
    bool elsewhere = false;
};

class ActingChecker {
public:
    ActingChecker(GameContent& content, const Inventory& inventory, Findings& findings) : findings_(findings) {
        for (const ScriptRef& script : inventory.all_scripts())
            scripts_[script->file] = script.get();
        try {
            hero_ = content.library().get<Sprite>(inventory.game->hero_sprite);
        } catch (const Error&) {
            hero_ = nullptr; // It is a finding already.
        }
    }

    void check(const GameMap& game_map) {
        check_own_steps(game_map.on_arrival, nullptr);
        for (const Entity& entity : game_map.entities) {
            for (const ScriptRef& hook : entity.hooks)
                check_own_steps(hook, &entity);
            if (entity.look.sprite && !entity.look.state.empty())
                if (std::string fault = fault_in_state(entity.look.sprite.get(), entity.look.state, "it");
                    !fault.empty())
                    findings_.add(finding_at(FindingKind::BadValue, *game_map.map, game_map.object_of(entity), fault),
                                  true);
        }
    }

    /// Several objects may answer to the name, and one whose sprite has the state is enough.
    void check(const NameUse& use, const Plot& plot) {
        const std::optional<ActorUse> actor = declaration_of(*use.step).actor;
        if (!poses(*use.step) || actor->actor.empty())
            return;
        const std::string& name = actor->actor;
        if (name == hero_name)
            return note(*use.script, *use.step, fault_for(nullptr, *use.step), false);
        for (const int map : use.maps)
            for (const int entity : plot.entities_named(map, name))
                note(*use.script, *use.step, fault_for(plot.entities[entity].entity, *use.step), false);
    }

    /// A script that several objects share may tell them apart with an `if`.
    void report() const {
        for (const auto& [step, finding, certain] : faults_)
            if (certain || !works_.contains(step))
                findings_.add(finding, finding.kind == FindingKind::BadValue);
    }

private:
    /// `entity` is null for the hero.
    std::string fault_for(const Entity* entity, const Step& step) const {
        if (!poses(step))
            return !entity || entity->is_actor() ? "" : fmt::format("{} (run by {})", cannot_walk(""), shown(*entity));
        const std::string state = declaration_of(step).actor->to;
        if (entity)
            return fault_in_state(entity->look.sprite.get(), state, shown(*entity));
        return hero_ ? fault_in_state(hero_.get(), state, "the hero") : "";
    }

    void note(const Script& script, const Step& step, std::string fault, bool certain) {
        const FindingKind kind = poses(step) ? FindingKind::BadValue : FindingKind::UnknownObject;
        if (fault.empty())
            works_.insert(&step);
        else
            faults_.emplace_back(&step, Finding{{}, kind, script.file, step.place, std::move(fault), step.node},
                                 certain);
    }

    void check_own_steps(const ScriptRef& hook, const Entity* entity) {
        if (!hook)
            return;
        for_each_step(hook->steps, [&](const Step& call) {
            for (const OwnStep& own : own_steps_of(call)) {
                const bool animates = poses(*own.step);
                const bool is_meant = entity && (animates ? hook->subject->is_animated
                                                          : hook->subject->is_actor_of_steps && !own.elsewhere);
                note(*own.script, *own.step, fault_for(is_meant ? entity : nullptr, *own.step), own.certain);
            }
        });
    }

    /// Those of the script that `call` runs, and of the ones that that calls; none if it is another step.
    const std::vector<OwnStep>& own_steps_of(const Step& call) {
        const auto script = scripts_.find(declaration_of(call).calls);
        const auto [entry, is_new] = own_steps_.try_emplace(script == scripts_.end() ? nullptr : script->second);
        if (is_new && entry->first) {
            Walk walk{{entry->first}};
            gather(*entry->first, entry->first->steps, true, walk);
            entry->second = std::move(walk.found);
        }
        return entry->second;
    }

    struct Walk {
        std::set<const Script*> seen;
        std::vector<OwnStep> found;
        bool has_warped = false;
        int depth = 0;
    };

    void gather(const Script& script, const std::vector<Step>& steps, bool certain, Walk& walk) const {
        for (const Step& step : steps) {
            const Declaration declared = declaration_of(step);
            walk.has_warped = walk.has_warped || (declared.warp && !declared.warp->map.empty());
            if (declared.actor && declared.actor->actor.empty())
                walk.found.push_back({&script, &step, certain, walk.has_warped});
            for (const Branch& branch : step.branches)
                gather(script, branch.steps, false, walk);
            const auto called = scripts_.find(declared.calls);
            if (called != scripts_.end() && walk.depth < ScriptRun::deepest_call &&
                walk.seen.insert(called->second).second) {
                ++walk.depth;
                gather(*called->second, called->second->steps, certain, walk);
                --walk.depth;
            }
        }
    }

    Findings& findings_;
    SpriteRef hero_;
    std::map<Path, const Script*> scripts_;
    std::map<const Script*, std::vector<OwnStep>> own_steps_;
    std::set<const Step*> works_;
    std::vector<std::tuple<const Step*, Finding, bool>> faults_;
};

} // namespace

void check_acting(GameContent& content, const Inventory& inventory, const Plot& plot, Findings& findings) {
    ActingChecker checker(content, inventory, findings);
    for (const GameMapRef& game_map : inventory.all_game_maps())
        checker.check(*game_map);
    for (const NameUse& use : plot.name_uses)
        checker.check(use, plot);
    checker.report();
}

} // namespace bramble::checker
