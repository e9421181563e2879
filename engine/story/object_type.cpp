#include "engine/story/object_type.hpp"

#include "engine/core/facing.hpp"
#include "engine/story/hook_builder.hpp"

#include <algorithm>

namespace bramble {
namespace {

using Steps = std::vector<Step>;

void talks(HookBuilder& build) {
    build.on_confirm(build.talk());
}

void is_picked_up(HookBuilder& build) {
    talks(build);
    build.on_enter(joined({build.finish(), build.give(), build.call("pickup_script")}));
}

void opens(HookBuilder& build) {
    const Steps refusal = build.has("locked_dialogue") ? build.say("locked_dialogue") : build.say("dialogue");
    const Steps opening = joined({build.finish(), build.jingle(build.type().name), build.give(), build.talk()});
    build.on_confirm(build.unlock(
        opening, joined({build.jingle("locked"), refusal.empty() ? build.notice("It's locked.") : refusal})));
}

void warps(HookBuilder& build) {
    talks(build);
    build.on_enter(joined({build.jingle("warp"), build.step("warp", {"map", "to", "transition"})}));
}

void triggers(HookBuilder& build) {
    build.on_enter(joined({build["once"].as_bool() ? build.finish() : Steps{}, build.talk()}));
}

std::vector<Field> with_common(bool blocks, std::vector<Field> fields) {
    using enum FieldKind;
    const std::vector<Field> common{
        {"dialogue", Text, "Shown on confirm. A blank line starts a new page."},
        {"speaker", String, "The name over its dialogue. An NPC's is its own name by default."},
        {"portrait", ImageFile, "A picture beside its dialogue."},
        {"script", ScriptFile, "Runs on confirm (on entering, for a trigger), after any dialogue."},
        {"when", Condition, "It is there only while this holds."},
        {"blocking", Bool, "Actors cannot walk through it.", blocks},
        {"sprite", SpriteFile, "How it looks, in place of its tile."},
        {"state", String, "The state that its sprite starts in."},
    };
    for (const Field& field : common)
        if (!find_field(fields, field.key))
            fields.push_back(field);
    return fields;
}

std::vector<ObjectType> make_types() {
    using enum FieldKind;
    const Field facing{.key = "facing",
                       .kind = Choice,
                       .help = "Which way it looks at first.",
                       .fallback = "down",
                       .choices = {facing_names.begin(), facing_names.end()}};
    const Field motion{.key = "motion",
                       .kind = Choice,
                       .help = "How it moves.",
                       .fallback = "still",
                       .choices = {"still", "wander", "patrol", "follow"}};
    const Field count{"count", Int, "How many.", 1, 0};
    const Field key{"key", Item, "The item needed to open it, which is used up."};
    const Field locked{"locked_dialogue", Text, "Shown when the hero lacks the key."};
    const Field open_tile{"open_tile", Int, "The id of the tile that it shows once open.", -1, -1};
    return {
        {"spawn", "A named arrival point.", Body::Marker, with_common(false, {facing}), {}, "", talks},
        {"npc",
         "An actor.",
         Body::Actor,
         with_common(true, {{"sprite", SpriteFile, "How it looks."},
                            motion,
                            {"route", Object, "The polyline or polygon that a patrol walks."},
                            {"speed", Float, "In tiles a second; 0 is 2.5, or the hero's for a follower.", 0, 0, 10000},
                            facing,
                            {"range", Float, "How many tiles from its place it wanders; 0 is anywhere.", 4, 0, 10000}}),
         {},
         "",
         talks},
        {"scenery", "A rock, bush, tree or sign.", Body::Standing, with_common(true, {}), {}, "", talks},
        {"item", "Picked up by walking onto it, once.", Body::Standing,
         with_common(false, {{.key = "item", .kind = Item, .help = "What the hero gets.", .required = true},
                             count,
                             {"pickup_script", ScriptFile, "Runs when it is picked up."}}),
         WhenDone::Vanishes, "item.json", is_picked_up},
        {"chest", "Opened with confirm, once.", Body::Standing,
         with_common(true, {{"item", Item, "What it holds."}, count, key, locked, open_tile}), WhenDone::Stays,
         "chest.json", opens},
        {"door", "Blocks until opened with confirm, and stays open.", Body::Standing,
         with_common(true, {key, locked, open_tile}), WhenDone::Opens, "door.json", opens},
        {"warp",
         "Walking into it leads elsewhere.",
         Body::Flat,
         with_common(false,
                     {{"map", MapFile, "Where it leads; this map if none is given."},
                      {.key = "to", .kind = Spawn, .help = "The spawn that the hero arrives at.", .required = true},
                      transition_field()}),
         {},
         "",
         warps},
        {"trigger",
         "Walking into it runs its script.",
         Body::Flat,
         with_common(false, {{"once", Bool, "Only the first time.", false}}),
         {},
         "",
         triggers},
        {"wall", "An unseen shape that blocks.", Body::Unseen, with_common(true, {}), {}, "", talks},
    };
}

} // namespace

std::span<const ObjectType> object_types() {
    static const std::vector<ObjectType> types = make_types();
    return types;
}

const ObjectType* find_object_type(std::string_view name) {
    const auto found = std::ranges::find(object_types(), name, &ObjectType::name);
    return found == object_types().end() ? nullptr : &*found;
}

Fields map_property_fields() {
    static const std::vector<Field> fields{
        {"name", FieldKind::String, "The place's name, shown on arriving and in saves."},
        {"music", FieldKind::SoundFile, "Loops while the hero is here. Without it the music plays on."},
        {"script", FieldKind::ScriptFile, "Runs each time the hero arrives."},
    };
    return fields;
}

} // namespace bramble
