#include "editor/panels/story/picker.hpp"

#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/speakers.hpp"
#include "editor/project/role.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"
#include "engine/audio/sound_file.hpp"
#include "engine/content/sprite.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr int most_rows = 7;
/// A longer sound is taken for music, which can be stopped.
constexpr int longest_effect_seconds = 5;

/// The one picker that is open.
struct OpenPicker {
    bool shown = false;
    bool was_shown = false;
    Picks all;
    std::string query;
    /// Indices into `all`.
    std::vector<int> matches;
    /// Counts through the matches, and on through what is under them.
    int current = 0;
    /// Lasts until the list has been drawn, as it has no size at first.
    bool reveal = false;

    void search() {
        const std::string wanted = lower_case(trimmed(query));
        matches.clear();
        for (int index = 0; index < std::ssize(all); ++index)
            if (lower_case(all[index].label + ' ' + all[index].detail).find(wanted) != std::string::npos)
                matches.push_back(index);
        std::ranges::stable_partition(matches, [&](int index) { return lower_case(all[index].label) == wanted; });
        const auto chosen = std::ranges::find_if(matches, [&](int index) { return all[index].current; });
        current = wanted.empty() && chosen != matches.end() ? static_cast<int>(chosen - matches.begin()) : 0;
    }
};

struct Hearing {
    Path music;
    bool asked_after = false;
    /// When the last effect is surely over.
    std::optional<double> quiet_at;
};

void paint_sample(Library& library, const Path& file, Role role, const Rect& area) {
    try {
        if (role == Role::Sprite) {
            const SpriteRef sprite = library.get<Sprite>(file);
            ui::fitted_image(sprite->image, sprite->pose("idle", Facing::Down, 0).source, area);
        } else {
            const ImageRef image = load_image(library, file);
            ui::fitted_image(image, IRect::at({}, image->size), area);
        }
    } catch (const Error&) {
        ui::text_in(area, icon::warning, theme::warning, ui::Align::Centre);
    }
}

/// Gives whether it was clicked.
bool show_pick(Shell& shell, const Pick& pick, bool lit) {
    Library& library = shell.editor.workspace.library();
    const Role role = pick.sample.empty() ? Role::Other : role_of(library, pick.sample);
    const bool pictured = role == Role::Picture || role == Role::Sprite;
    const ui::RowButton listen{role == Role::Sound && is_heard(shell, pick.sample) ? icon::stop : icon::play, "Listen"};
    const ui::RowResult row = ui::row(pick.label, {.icon = pictured ? " " : pick.icon,
                                                   .detail = pick.detail,
                                                   .selected = lit,
                                                   .color = pick.current ? theme::bright : theme::text,
                                                   .buttons = {&listen, role == Role::Sound ? 1U : 0U}});
    if (pictured)
        paint_sample(library, pick.sample, role, row.icon_area.grown(-ui::px(1)));
    if (row.button == 0)
        hear(shell, pick.sample);
    return row.clicked;
}

bool is_music(const Path& sound) {
    SoundFile file(sound);
    const int frames = file.rate() * longest_effect_seconds;
    std::vector<float> samples;
    file.read(frames, false, samples);
    return std::ssize(samples) >= 2 * frames;
}

void end_hearing(Shell& shell) {
    Hearing& hearing = shell.state<Hearing>();
    const bool out_of_sight = !std::exchange(hearing.asked_after, false) && !hearing.music.empty();
    if (out_of_sight || (hearing.quiet_at && *hearing.quiet_at <= ui::seconds())) {
        hearing = {};
        hush(shell);
    } else if (hearing.quiet_at) {
        ui::wake_in(*hearing.quiet_at - ui::seconds());
    }
}

} // namespace

void show_picks(Shell& shell, FunctionRef<Picks()> listed, FunctionRef<Picks(const std::string& typed)> more) {
    OpenPicker& picker = shell.state<OpenPicker>();
    const bool first = !picker.was_shown;
    if (first)
        picker = {.all = listed()};
    picker.shown = true;
    const float width = std::max(ui::room().width, ui::px(270));
    const bool entered = ui::take_key(Key::Enter);
    const int step = ui::take_key(Key::Down) ? 1 : ui::take_key(Key::Up) ? -1 : 0;
    const bool typed =
        ui::text_field("Search", picker.query, {.hint = "Search", .width = width, .focus = first}) || first;
    if (typed) {
        picker.search();
        ui::again();
    }
    const std::string name(trimmed(picker.query));
    const Picks extras = more(std::ranges::count(picker.all, name, &Pick::label) > 0 ? "" : name);
    const int matched = static_cast<int>(picker.matches.size());
    const int count = matched + static_cast<int>(extras.size());
    picker.current = count == 0 ? 0 : (picker.current + step + count) % count;

    picker.reveal = picker.reveal || typed || step != 0;

    const auto pick_at = [&](int index) -> const Pick& {
        return index < matched ? picker.all[picker.matches[index]] : extras[index - matched];
    };
    int picked = entered && count > 0 ? picker.current : -1;
    const auto show = [&](int index) {
        if (show_pick(shell, pick_at(index), index == picker.current))
            picked = index;
    };
    ui::gap(ui::px(8));
    if (matched == 0)
        ui::label(picker.all.empty() ? "  None yet" : "  Nothing matches", theme::faint);
    else if (const ui::Scope list =
                 ui::region("Picks", {.size = {width, ui::row_height() * std::min(matched, most_rows)}}))
        ui::rows(matched, show, picker.reveal && picker.current < matched ? picker.current : -1);
    picker.reveal = picker.reveal && !ui::drawing();
    if (!extras.empty())
        ui::separator();
    for (int index = matched; index < count; ++index)
        show(index);
    if (picked >= 0) {
        shell.later(pick_at(picked).take);
        ui::stop_typing();
        ui::close_popup();
    }
}

TakeName setter_of(const FieldEdit& edit) {
    return [change = edit.change](Editor& editor, const std::string& text) {
        change(editor, [&](Value& value) { value = text.empty() ? Value() : Value(text); }, 0);
    };
}

void show_picker(Shell& shell, const FieldEdit& edit, std::string_view shown, FunctionRef<Picks()> listed,
                 FunctionRef<Picks(const std::string& typed)> more, int buttons_after) {
    const auto with_none = [&] {
        Picks picks = listed();
        if (!edit.field.required && !shown.empty())
            picks.insert(picks.begin(),
                         {"None", "", icon::close, [set = setter_of(edit)](Editor& editor) { set(editor, ""); }});
        return picks;
    };
    const std::string_view unset = edit.field.required ? "Choose..." : "None";
    if (const ui::Scope open = ui::drop_down(widget_name(edit), shown.empty() ? unset : shown,
                                             -static_cast<float>(buttons_after) * (ui::row_height() + ui::px(2))))
        show_picks(shell, with_none, more);
    if (buttons_after > 0)
        ui::same_line(ui::px(2));
}

Pick pick_for_new(Shell& shell, std::string_view what, const std::string& typed, const TakeName& make) {
    const std::string title = fmt::format("New {}", what);
    if (!typed.empty())
        return {fmt::format("{} \"{}\"", title, typed), "", icon::add,
                [make, typed](Editor& editor) { make(editor, typed); }};
    return {title + "...", "", icon::add,
            [&shell, title, make](Editor&) { ask_for_text(shell, title, "Make", "", make); }};
}

void hear(Shell& shell, const Path& sound) {
    shell.later([&shell, sound](Editor&) {
        Hearing& hearing = shell.state<Hearing>();
        const bool music = is_music(sound);
        hearing = {music && hearing.music != sound ? sound : "", true};
        hush(shell);
        if (!music)
            hearing.quiet_at = ui::seconds() + longest_effect_seconds + 1;
        speakers_of(shell).play({.effects = music ? std::vector<Path>() : std::vector{sound}, .music = hearing.music});
    });
}

bool is_heard(Shell& shell, const Path& sound) {
    Hearing& hearing = shell.state<Hearing>();
    const bool heard = !sound.empty() && hearing.music == sound;
    hearing.asked_after = hearing.asked_after || heard;
    return heard;
}

void add_picker(Shell& shell) {
    shell.chores.emplace_back([](Shell& in) {
        OpenPicker& picker = in.state<OpenPicker>();
        picker.was_shown = std::exchange(picker.shown, false);
        end_hearing(in);
    });
}

} // namespace bramble::editor
