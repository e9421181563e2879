#include "engine/game/input/recording.hpp"

#include "engine/content/record.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble {
namespace {

Fields recording_fields() {
    using enum FieldKind;
    static const std::vector<Field> fields{
        {"seed", Int, "", 0, -1e19, 1e19},
        {"text_speed", Int, "", Options().text_speed, 0, Options::fastest_text},
        {"saves", Any},
        {.key = "selected", .kind = Choice, .choices = {"new game", "continue"}},
        {.key = "steps",
         .kind = Records,
         .required = true,
         .members = {{"press", Any}, {"hold", Any}, {"ticks", Int, "", {}, 0, Recording::most_ticks}}},
        {"expect", Any},
    };
    return fields;
}

/// One name, or a list of them.
Buttons buttons_from(const Value& names, const Path& file, const std::string& place) {
    Buttons buttons;
    if (names.is_null())
        return buttons;
    for (const Value& name : names.is(Value::Kind::List) ? names.as_list() : List{names}) {
        const auto* const known = std::ranges::find(button_names, name.as_string());
        if (known == button_names.end())
            throw Error(file, place,
                        unknown_word("button", name.is(Value::Kind::String) ? name.as_string() : format_json(name),
                                     button_names));
        buttons.set(static_cast<Button>(known - button_names.begin()), true);
    }
    return buttons;
}

List names_of(Buttons buttons) {
    List names;
    for (std::size_t button = 0; button < button_names.size(); ++button)
        if (buttons[static_cast<Button>(button)])
            names.emplace_back(button_names[button]);
    return names;
}

void read_step(const Value& step, const Path& file, const std::string& place, Recording& recording) {
    if (step["press"].is_null() == step["ticks"].is_null())
        throw Error(file, place, R"(a step has either "press", or "ticks" and perhaps "hold")");
    const Buttons held = buttons_from(step["hold"], file, place);
    if (!step["press"].is_null())
        recording.add(held.with(buttons_from(step["press"], file, place)));
    recording.add(held, step["ticks"].as_int(1));
}

void read_saves(const Node& saves, const Path& file, SaveSlots& slots) {
    for (int slot = 0; slot < static_cast<int>(slots.size()); ++slot) {
        const Value& save = saves[slot_name(slot)];
        if (save == "damaged" || save == "newer") {
            slots[slot] = {.trouble = "it could not be read when this was recorded", .newer = save == "newer"};
        } else if (!save.is_null()) {
            slots[slot].save = std::make_shared<const Node>(checked_save(save.as_node(), file));
        }
    }
}

List steps_of(std::vector<Hold> holds) {
    List steps;
    for (std::size_t i = 0; i < holds.size(); ++i) {
        const List names = names_of(holds[i].buttons);
        if (holds[i].ticks == 1 && names.size() == 1 && i + 1 < holds.size() && !holds[i + 1].buttons.any()) {
            steps.emplace_back(Node{{"press", names.front()}});
            --holds[i + 1].ticks;
        } else if (!names.empty()) {
            steps.emplace_back(Node{{"hold", names}, {"ticks", holds[i].ticks}});
        } else if (holds[i].ticks > 0) {
            steps.emplace_back(Node{{"ticks", holds[i].ticks}});
        }
    }
    return steps;
}

void compare(const Value& expected, const Value& found, const std::string& key, std::vector<std::string>& lines) {
    // The report gives positions to a thousandth of a pixel.
    constexpr double tolerance = 0.001;
    if (expected.is(Value::Kind::Node) && found.is(Value::Kind::Node)) {
        const bool counts = key == "flags" || key == "items";
        for (const auto& [name, value] : expected.as_node().members)
            compare(value, counts && found[name].is_null() ? Value(0) : found[name],
                    key.empty() ? name : key + "." + name, lines);
    } else if (expected.is_number() && found.is_number()
                   ? std::abs(expected.as_double() - found.as_double()) > tolerance
                   : expected != found) {
        lines.push_back(fmt::format("{} is {}, but {} was expected", key,
                                    found.is_null() ? "not in the report" : format_json(found), format_json(expected)));
    }
}

} // namespace

void Recording::add(Buttons buttons, std::int64_t count) {
    if (!holds.empty() && holds.back().buttons == buttons)
        holds.back().ticks += count;
    else if (count > 0)
        holds.push_back({buttons, count});
}

std::int64_t Recording::ticks() const {
    std::int64_t sum = 0;
    for (const Hold& hold : holds)
        sum += hold.ticks;
    return sum;
}

Recording recording_from(Node stored, const Path& file) {
    const Node root = recording_format.upgraded(std::move(stored), file);
    check_record(root, recording_fields(), file, "", "format");
    if (root.has("expect") && !root["expect"].is(Value::Kind::Node))
        throw Error(file, "", "\"expect\" must be an object in { }");
    const Record record(root, recording_fields());
    Recording recording{.seed = static_cast<std::uint64_t>(record["seed"].as_int64()),
                        .text_speed = record["text_speed"].as_int(),
                        .continue_selected = record["selected"] == "continue",
                        .expect = record["expect"].as_node()};
    read_saves(record["saves"].as_node(), file, recording.saves);
    int number = 0;
    for (const Value& step : record["steps"].as_list())
        read_step(step, file, fmt::format("step {}", ++number), recording);
    if (recording.ticks() > Recording::most_ticks)
        throw Error(file, "steps", fmt::format("it is longer than the {} ticks allowed", Recording::most_ticks));
    return recording;
}

Recording load_recording(const Path& path) {
    return recording_from(load_file(path, FileKind::Data).root, path);
}

Node recording_to_node(const Recording& recording) {
    Node root{{"format", recording_format.number()},
              {"seed", static_cast<std::int64_t>(recording.seed)},
              {"text_speed", recording.text_speed}};
    if (recording.continue_selected)
        root.set("selected", "continue");
    root.set("steps", steps_of(recording.holds));
    root.set("expect", recording.expect);
    Node saves;
    for (int slot = 0; slot < static_cast<int>(recording.saves.size()); ++slot)
        if (const SaveSlot& content = recording.saves[slot]; !content.empty())
            saves.set(slot_name(slot),
                      content.save ? Value(*content.save) : Value(content.newer ? "newer" : "damaged"));
    if (!saves.members.empty())
        root.set("saves", std::move(saves));
    return root;
}

void save_recording(const Recording& recording, const Path& path) {
    save_file({absolute_path(path), FileKind::Data, recording_to_node(recording)});
}

Buttons Playback::next() {
    const Hold& hold = (*holds_)[hold_];
    if (++tick_ == hold.ticks) {
        ++hold_;
        tick_ = 0;
    }
    return hold.buttons;
}

std::vector<std::string> unmet_expectations(const Node& expect, const Node& report) {
    std::vector<std::string> lines;
    compare(expect, report, "", lines);
    return lines;
}

} // namespace bramble
