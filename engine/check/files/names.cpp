#include "engine/check/files/ambiguity.hpp"
#include "engine/check/files/inventory.hpp"
#include "engine/check/files/placeholders.hpp"
#include "engine/core/text.hpp"
#include "engine/story/scripts/cue.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

/// What is wrong with a step's name for something in a map; empty if nothing.
std::string fault_in_name(const GameMap& game_map, const Step& step, const Field& field) {
    const std::string& name = step.arguments[field.key].as_string();
    if (field.kind == FieldKind::Spawn)
        return game_map.spawn(name, {}) ? ""
                                        : fmt::format("it leads to {}, which has an {}", game_map.name,
                                                      unknown_word("spawn", name, game_map.spawn_names()));
    if (name.empty() || name == hero_name)
        return "";
    const auto [first, last] = game_map.landmarks.equal_range(name);
    if (first == last)
        return game_map.unknown_landmark(name);
    const std::optional<ActorUse> actor = declaration_of(step).actor;
    const bool must_walk = actor && actor->kind != ActorUse::Pose;
    const auto can_act = [&](const auto& entry) {
        return entry.second.entity != FixedBox::no_entity &&
               (!must_walk || game_map.entities[entry.second.entity].is_actor());
    };
    if (!actor || field.key != "actor" || std::any_of(first, last, can_act))
        return "";
    return fmt::format("\"{}\" in {} {}", name, game_map.name,
                       must_walk ? "is no npc, so it cannot walk or turn"
                                 : "is not one of Bramble's objects: give it a type");
}

void check_name_uses(const Plot& plot, Findings& findings) {
    // A script that several maps share may name each one's objects under an `if`.
    std::set<std::pair<const Step*, const Field*>> found_somewhere;
    std::vector<std::tuple<const NameUse*, const Field*, std::string>> faults;
    for (const NameUse& use : plot.name_uses) {
        const Path& file = use.step->arguments["map"].as_string();
        if (!file.empty() && plot.map_of(file) == none)
            continue;
        for (const Field& field : use.step->kind->fields) {
            // An opaque step may have spawned an object of any name.
            if (field.kind != FieldKind::Spawn && (field.kind != FieldKind::Object || plot.opaque))
                continue;
            std::string fault;
            for (const int map : file.empty() ? use.maps : std::vector{plot.map_of(file)})
                if (fault = fault_in_name(*plot.game_maps[map], *use.step, field); fault.empty())
                    break;
            if (fault.empty())
                found_somewhere.emplace(use.step, &field);
            else
                faults.emplace_back(&use, &field, std::move(fault));
        }
    }
    for (const auto& [use, field, fault] : faults)
        if (use->certain || !found_somewhere.contains({use->step, field}))
            findings.add(
                finding_at(field->kind == FieldKind::Spawn ? FindingKind::DeadWarp : FindingKind::UnknownObject, plot,
                           use->hook, *use->script, *use->step, fault));
}

class FlagChecker {
public:
    FlagChecker(const Inventory& inventory, Findings& findings) : game_(*inventory.game), findings_(findings) {
        for (const ScriptRef& script : inventory.all_scripts())
            note_writes(script);
        for (const GameMapRef& game_map : inventory.all_game_maps())
            for (const Entity& entity : game_map->entities)
                for (const ScriptRef& hook : entity.hooks)
                    note_writes(hook);
        set_.assign(names_.begin(), names_.end());
    }

    void check(const Condition& condition, const Finding& where) const {
        for (const Term& term : condition.terms)
            if (!term.item)
                check_flag(term.name, where);
    }

    void check(std::string_view text, const Finding& where) const {
        for (const Placeholder& found : placeholders_in(text)) {
            const bool known =
                found.item ? game_.item(found.name) != nullptr : std::ranges::binary_search(set_, found.name);
            if (found.spelling == Placeholder::Right && !found.item)
                check_flag(found.name, where);
            else if (const auto unknown = found.spelling == Placeholder::Right
                                              ? game_.unknown_row(item_table, found.name)
                                              : std::nullopt)
                add_slip(where, fmt::format("{} always shows 0: {}", found.typed, *unknown));
            else if (found.spelling == Placeholder::Wrong || (found.spelling == Placeholder::NoColon && known))
                add_slip(where, fmt::format("\"{}\" is shown as typed; did you mean \"{{{}:{}}}\"?", found.typed,
                                            found.item ? "item" : "flag", found.name));
        }
    }

private:
    void note_writes(const ScriptRef& script) {
        if (script)
            for_each_step(script->steps, [&](const Step& step) {
                const Declaration declared = declaration_of(step);
                any_may_be_set_ = any_may_be_set_ || declared.opaque;
                for (const CounterWrite& write : declared.writes)
                    if (write.counter.kind == Counter::Flag)
                        names_.insert(write.counter.name);
            });
    }

    void add_slip(Finding finding, std::string message) const {
        finding.kind = FindingKind::Misspelt;
        finding.message = std::move(message);
        findings_.add(std::move(finding));
    }

    void check_flag(std::string_view name, Finding finding) const {
        if (any_may_be_set_ || std::ranges::binary_search(set_, name))
            return;
        const std::string_view nearest = nearest_word(name, set_);
        finding.kind = FindingKind::FlagNeverSet;
        finding.message = fmt::format("the flag \"{}\" is read here, but no step sets it", name);
        if (!nearest.empty() && edit_distance(name, nearest) <= 2)
            finding.message += fmt::format("; did you mean \"{}\"?", nearest);
        findings_.add(std::move(finding));
    }

    const Game& game_;
    Findings& findings_;
    std::set<std::string> names_;
    std::vector<std::string_view> set_;
    bool any_may_be_set_ = false;
};

void check_flags(const Inventory& inventory, Findings& findings) {
    const FlagChecker flags(inventory, findings);
    const Game& game = *inventory.game;
    flags.check(game.intro.text, {.file = game.file, .place = "intro"});
    flags.check(game.ending.text, {.file = game.file, .place = "ending"});
    flags.check(game.credits, {.file = game.file, .place = "credits"});
    for (const Item& item : game.items)
        flags.check(item.description, {.file = game.file, .place = "items, " + item.id});
    for (const GameMapRef& game_map : inventory.all_game_maps()) {
        for (const Entity& entity : game_map->entities) {
            const MapObject& object = game_map->object_of(entity);
            if (object.properties.empty())
                continue;
            const Finding where = finding_at({}, *game_map->map, object, "");
            flags.check(entity.when, where);
            for (const std::string_view key : {"dialogue", "locked_dialogue"})
                flags.check(property(object.properties, key).as_string(), where);
        }
    }
    for (const ScriptRef& script : inventory.all_scripts()) {
        for_each_step(script->steps, [&](const Step& step) {
            const Finding where{.file = script->file, .place = step.place, .node = step.node};
            flags.check(step.when, where);
            flags.check(step.arguments["text"].as_string(), where);
            for (const Branch& branch : step.branches) {
                flags.check(branch.when, where);
                flags.check(branch.text, where);
            }
        });
    }
}

void check_loops(const Plot& plot, Findings& findings) {
    for (int hook = 0; hook < count_of(plot.hooks); ++hook) {
        const auto [first, end] = plot.hooks[hook].effects;
        const auto effects = std::span(plot.effects).subspan(first, end - first);
        // Only an `end` could get out of it.
        const auto stop = std::ranges::find_if(effects, [&](const Effect& effect) {
            return effect.kind == Effect::End ||
                   (effect.kind == Effect::Loop && plot.guards[effect.guard].outer == none);
        });
        if (stop != effects.end() && stop->kind == Effect::Loop)
            findings.add(finding_at(FindingKind::ScriptError, plot, hook, *stop->script, *stop->step,
                                    "this calls a script that is running already, again and again, without end"));
    }
}

} // namespace

void check_names(const Inventory& inventory, const Plot& plot, Findings& findings) {
    const Game& game = *inventory.game;
    if (const int map = plot.map_of(game.start_map); map != none && !game.start_spawn.empty())
        if (const GameMap& game_map = *plot.game_maps[map]; !game_map.spawn(game.start_spawn, {}))
            findings.add(
                {.kind = FindingKind::DeadWarp,
                 .file = game.file,
                 .place = "start",
                 .message = fmt::format("{} (in {})", unknown_word("spawn", game.start_spawn, game_map.spawn_names()),
                                        game_map.name)});
    check_name_uses(plot, findings);
    check_ambiguity(inventory, plot, findings);
    check_flags(inventory, findings);
    check_loops(plot, findings);
}

} // namespace bramble::checker
