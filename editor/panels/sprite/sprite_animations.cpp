#include "editor/panels/sprite/sprite_editor.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr ui::Range frame_times{1, 60'000};

/// A list of names, of which the chosen one can be renamed or deleted. Gives the one that was clicked.
std::optional<std::string> show_names(const SpriteEditor& editor, std::string_view key, const std::string& chosen,
                                      void (*rename)(Node&, const std::string&, const std::string&),
                                      void (*remove)(Node&, const std::string&)) {
    constexpr std::array<ui::RowButton, 2> buttons{{{icon::rename, "Rename"}, {icon::trash, "Delete"}}};
    const ui::Scope own = ui::named(key);
    const std::vector<Member>& members = editor.root()[key].as_node().members;
    std::optional<std::string> clicked;
    ui::rows(static_cast<int>(members.size()), [&](int index) {
        const std::string& name = members[index].key;
        const ui::RowResult row =
            ui::row(name, {.selected = name == chosen, .buttons = std::span(buttons).first(name == chosen ? 2 : 0)});
        if (row.button == 1)
            editor.change("Delete " + name, [=](Node& sprite) { remove(sprite, name); });
        else if (row.button == 0 || row.double_clicked)
            editor.change_by_name("Rename " + name, name,
                                  [=, &choice = editor.choice](Node& sprite, const std::string& to) {
                                      rename(sprite, name, to);
                                      if (key == "frames")
                                          choice.frame = to;
                                      else
                                          choice.animation = to;
                                  });
        else if (row.clicked)
            clicked = name;
    });
    return clicked;
}

void change_beats(const SpriteEditor& editor, std::string label, std::function<void(std::vector<Beat>&)> how) {
    editor.change(std::move(label), [name = editor.choice.animation, how = std::move(how)](Node& sprite) {
        std::vector<Beat> beats = beats_of(sprite, name);
        how(beats);
        put_beats(sprite, name, beats);
    });
}

void show_switch(const SpriteEditor& editor, std::string_view label, std::string_view key, bool usual) {
    const std::string& name = editor.choice.animation;
    ui::same_line(ui::px(14));
    if (bool on = editor.root()["animations"][name][key].as_bool(usual); ui::checkbox(label, on))
        editor.change(std::string(label), [=](Node& sprite) {
            if (Node* const animation = sprite.find("animations")->node()->find(name)->node())
                animation->set(key, on);
        });
}

void show_beat(const SpriteEditor& editor, const Beat& beat, const SpriteFrame* frame, std::size_t index,
               bool is_alone) {
    const ui::Scope own = ui::named(fmt::format("Frame {}", index + 1));
    const ui::Scope together = ui::group();
    const ui::Surface picture = ui::surface("Picture", {ui::px(76), ui::px(72)});
    ui::tip(beat.frame.is_number() ? "Frame " + format_json(beat.frame) : beat.frame.as_string(), {},
            "Drag it to another place.");
    ui::drag_source("beat", static_cast<std::int64_t>(index), "Frame");
    if (const auto drop = ui::drop_target("beat"))
        change_beats(editor, "Move a frame", [from = drop->value, index](std::vector<Beat>& beats) {
            const Beat moved = beats.at(from);
            beats.erase(beats.begin() + from);
            beats.insert(beats.begin() + static_cast<std::ptrdiff_t>(index), moved);
        });
    ui::fill(picture.area, beat.frame == editor.choice.frame ? theme::selection : theme::control, ui::px(4));
    if (frame)
        ui::fitted_image(editor.sprite->image, frame->source, picture.area);
    if (picture.pressed)
        editor.choice.frame = beat.frame;
    if (int ms = beat.ms; ui::number_field("ms", ms, frame_times, ui::px(76) - ui::row_height()))
        change_beats(editor, "Change the timing", [=](std::vector<Beat>& beats) { beats.at(index).ms = ms; });
    ui::same_line(0);
    if (ui::icon_button(icon::close, "Take the frame out", {.enabled = !is_alone}))
        change_beats(editor, "Take a frame out", [=](std::vector<Beat>& beats) {
            beats.erase(beats.begin() + static_cast<std::ptrdiff_t>(index));
        });
}

void show_playing(const Sprite& sprite, const Animation& animation) {
    constexpr std::int64_t rest_ms = 500;
    const Rect area = ui::space(Vec2(ui::px(104)));
    ui::fill(area, theme::control, ui::px(4));
    const auto now = static_cast<std::int64_t>(ui::seconds() * 1000);
    const SpriteFrame& frame = animation.frame_at(animation.loop ? now : now % (animation.ends.back() + rest_ms));
    Rect shown = Rect::at(frame.offset, Vec2(frame.source.size()));
    if (animation.mirror)
        shown.x = -shown.right();
    const auto [zoom, feet] = fit_sprite(sprite, area);
    const ui::Scope clip = ui::clipped(area);
    paint_pose(sprite, {frame.source, shown, animation.mirror}, feet, zoom);
    ui::wake_in(1.0 / 30);
}

} // namespace

void choose_animation(const SpriteEditor& editor, const std::string& name) {
    editor.choice.animation = name;
    if (const std::vector<Beat> beats = beats_of(editor.root(), name); !beats.empty())
        editor.choice.frame = beats.front().frame;
}

void show_sprite_lists(const SpriteEditor& editor) {
    SpriteChoice& choice = editor.choice;
    ui::heading("Animations");
    ui::same_line();
    ui::align_right(ui::row_height());
    if (ui::icon_button(icon::add, "New animation",
                        {.help = "Name it STATE or STATE_FACING, such as sleep or wave_down."}))
        editor.change_by_name("New animation", "", [&choice](Node& sprite, const std::string& name) {
            add_animation(sprite, name, choice.frame.is_null() || choice.area.empty() ? Value(0) : choice.frame);
            choice.animation = name;
        });
    if (const auto name = show_names(editor, "animations", choice.animation, rename_animation, remove_animation))
        choose_animation(editor, *name);
    if (editor.root()["frames"].as_node().members.empty())
        return;
    ui::heading("Named frames");
    if (const auto name = show_names(editor, "frames", choice.frame.as_string(), rename_frame, remove_frame))
        choice.frame = *name;
}

void show_sprite_timeline(const SpriteEditor& editor) {
    const std::string& name = editor.choice.animation;
    const std::vector<Beat> beats = beats_of(editor.root(), name);
    if (beats.empty())
        return ui::label("Pick a frame on the sheet, and add an animation.", theme::dim);
    const ui::Scope own = ui::id(std::hash<std::string>{}(name));
    ui::heading(name);
    show_switch(editor, "Loop", "loop", true);
    show_switch(editor, "Mirror", "mirror", false);
    ui::same_line(ui::px(14));
    ui::label("Every frame, in ms", theme::dim);
    ui::same_line();
    if (int ms = beats.front().ms; ui::number_field("Every frame", ms, frame_times, ui::px(60)))
        change_beats(editor, "Change the timing", [ms](std::vector<Beat>& all) {
            for (Beat& beat : all)
                beat.ms = ms;
        });

    const Animation* animation = nullptr;
    if (editor.sprite) {
        animation = &*std::ranges::find(editor.sprite->animations, name, &Animation::name);
        show_playing(*editor.sprite, *animation);
        ui::same_line(ui::px(14));
    }
    const ui::Scope strip = ui::region("Strip", {.scroll = ui::Scroll::Both});
    for (std::size_t index = 0; index < beats.size(); ++index) {
        if (index > 0)
            ui::same_line();
        show_beat(editor, beats[index], animation ? &animation->frames[index] : nullptr, index, beats.size() == 1);
    }
}

} // namespace bramble::editor
