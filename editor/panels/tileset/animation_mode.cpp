#include "editor/commands/tilesets/tilesets.hpp"
#include "editor/panels/tileset/tileset_editor.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

struct AnimationChoices {
    /// A click on the sheet adds a frame, instead of selecting.
    bool adding = false;
};

void set_frames(const TilesetWork& work, std::vector<TileFrame> frames) {
    work.change(
        [tile = work.choices.tile, frames = std::move(frames)](Editor& editor, NodeRef tileset, std::uint64_t merge) {
            set_tile_animation(editor, tileset, tile, frames, merge);
        });
}

void show_playing(const Tileset& tileset, const Tile& tile) {
    const Rect area = ui::space({0, ui::px(112)});
    ui::fill(area, theme::backdrop, ui::px(4));
    const auto now = static_cast<std::int64_t>(ui::seconds() * 1000);
    const ShownFrame frame = frame_at(tileset, tile, now);
    if (frame.tile)
        ui::fitted_image(frame.tile->image, frame.tile->source, area.grown(-ui::px(8)));
    if (!tile.animation.empty() && frame.until != INT64_MAX)
        ui::wake_in(static_cast<double>(frame.until - now) / 1000);
}

void show_frame(const Tileset& tileset, std::vector<TileFrame>& frames, std::size_t index) {
    const ui::Scope own = ui::named(fmt::format("Frame {}", index + 1));
    const Rect picture = ui::space(Vec2(ui::row_height()));
    if (const Tile* const tile = tileset.tile(frames[index].tile))
        ui::image(tile->image, tile->source, picture);
    ui::same_line();
    ui::number_field("Milliseconds", frames[index].milliseconds, {1}, ui::px(80));
    ui::same_line();
    ui::label("ms", theme::dim);
    ui::same_line();
    ui::align_right(2 * ui::row_height());
    if (ui::icon_button(icon::up, "Earlier", {.enabled = index > 0}))
        std::swap(frames[index], frames[index - 1]);
    ui::same_line(0);
    if (ui::icon_button(icon::trash, "Remove"))
        frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace

void animation_sheet(const TilesetWork& work, const Sheet& sheet) {
    constexpr int usual_milliseconds = 200;
    sheet.for_each_seen([](const Tile& tile, const Rect& area) {
        if (!tile.animation.empty())
            ui::fill({area.x, area.bottom() - ui::px(4), area.width, ui::px(4)}, theme::warning);
    });
    if (!work.shell.state<AnimationChoices>().adding || !work.tile())
        return work.select_on(sheet);
    paint_frame(sheet.area_of(sheet.place_of(*work.tile())), theme::warning);
    if (const Tile* const clicked = sheet.surface.pressed && sheet.pointed ? sheet.tile_at(*sheet.pointed) : nullptr) {
        std::vector<TileFrame> frames = work.tile()->animation;
        frames.push_back({clicked->id, frames.empty() ? usual_milliseconds : frames.back().milliseconds});
        set_frames(work, std::move(frames));
    }
}

void animation_form(const TilesetWork& work) {
    const Tile* const tile = work.tile();
    if (!tile)
        return;
    bool& adding = work.shell.state<AnimationChoices>().adding;
    ui::heading(fmt::format("Animation of tile {}", tile->id));
    show_playing(work.tileset, *tile);
    if (ui::button(adding ? "Done" : "Add frames", {adding ? icon::check : icon::add, ui::Emphasis::Primary}))
        adding = !adding;
    ui::paragraph(adding ? "Click the frames on the sheet, in order."
                         : "Select the tile that you paint with, then add its frames.",
                  theme::dim);
    std::vector<TileFrame> frames = tile->animation;
    for (std::size_t index = 0; index < frames.size(); ++index)
        show_frame(work.tileset, frames, index);
    if (frames != tile->animation)
        set_frames(work, std::move(frames));
}

} // namespace bramble::editor
