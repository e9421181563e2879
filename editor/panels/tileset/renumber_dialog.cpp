#include "editor/panels/tileset/renumber_dialog.hpp"

#include "editor/panels/dialogs/dialog.hpp"
#include "editor/project/renumber.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"
#include "engine/content/tilesets/width_change.hpp"
#include "engine/draw/scene.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

// By Painted.
constexpr std::array<std::string_view, 2> captions{"Painted before the change", "Painted after the change"};

class RenumberDialog {
public:
    RenumberDialog(Editor& editor, const Tileset& tileset)
        : picture_(tileset.picture), change_(*tileset.width_change), home_(folder_of(editor.map()->path())),
          readings_(readings_of(editor, picture_)), shown_(editor.map()->path()),
          all_alike_(count(readings_[shown_]) == std::ssize(readings_)) {}

    bool operator()(Shell& shell, bool) {
        ui::paragraph(fmt::format("{} was {} {} wide and is now {}, which gives its tiles other numbers. "
                                  "Choose the picture in which the map looks right.",
                                  name_of(picture_), change_.old_columns, change_.old_columns == 1 ? "tile" : "tiles",
                                  change_.new_columns));
        if (readings_.size() > 1)
            show_map_choice();
        show_readings(shell.editor.workspace.library());
        ui::paragraph(outcome(), theme::dim);
        const Verdict verdict = dialog_buttons(count(Painted::Before) > 0 ? "Renumber" : "Keep the numbers");
        if (verdict == Verdict::Accepted)
            shell.later([picture = picture_, readings = readings_](Editor& editor) {
                renumber_sheet(editor, picture, readings);
            });
        return verdict == Verdict::Undecided;
    }

private:
    std::ptrdiff_t count(Painted painted) const {
        return std::ranges::count(readings_, painted, &Readings::value_type::second);
    }

    void choose(Painted painted) {
        for (auto& [map, reading] : readings_)
            if (all_alike_ || map == shown_)
                reading = painted;
    }

    void show_map_choice() {
        if (const ui::Scope open = ui::drop_down("Map", relative_path(home_, shown_), ui::px(300))) {
            for (const auto& [map, painted] : readings_) {
                const std::string_view when = painted == Painted::Before ? "before" : "after";
                if (ui::menu_item(relative_path(home_, map), {.shortcut = when, .checked = map == shown_})) {
                    shown_ = map;
                    maps_ = {};
                }
            }
        }
        ui::same_line(ui::px(16));
        if (ui::checkbox(fmt::format("The same for all {} maps", readings_.size()), all_alike_))
            choose(readings_[shown_]);
    }

    void show_readings(Library& library) {
        if (!maps_[0])
            for (const Painted painted : {Painted::Before, Painted::After})
                maps_[static_cast<int>(painted)] = std::make_shared<const Map>(
                    compile_as_painted(library, *library.file(shown_, FileKind::Map), picture_, painted));
        const float width = std::floor((ui::room().width - ui::spacing()) / 2);
        const float height = std::clamp(ui::screen().height - ui::px(320), ui::px(100), ui::px(340));
        std::array<ui::Surface, 2> surfaces;
        for (int side = 0; side < 2; ++side) {
            if (side > 0)
                ui::same_line();
            surfaces[side] = ui::surface(captions[side], {width, height + ui::row_height()});
            if (surfaces[side].pressed)
                choose(Painted{side});
        }
        const auto pointed = std::ranges::find(surfaces, true, &ui::Surface::hovered);
        const Camera camera = camera_for(
            {width, height},
            pointed == surfaces.end() ? std::nullopt : std::optional(ui::pointer() - pointed->area.position()));
        for (int side = 0; side < 2; ++side)
            show_reading(side, surfaces[side].area, camera);
    }

    /// Shows the whole map or, if that is too small to judge, what is under the pointer at its own size.
    Camera camera_for(Vec2 size, std::optional<Vec2> pointer) const {
        const Rect bounds = to_rect(pixel_bounds(*maps_[0]));
        const float fitting = std::min(size.x / std::max(bounds.width, 1.F), size.y / std::max(bounds.height, 1.F));
        const float zoom = fitting >= 1 ? std::floor(fitting) : fitting;
        const Camera whole{bounds.centre() - size / (2 * zoom), zoom, IRect::at({}, IVec2(size))};
        return pointer && zoom < 1 ? Camera{whole.to_map(*pointer) - *pointer, 1, whole.viewport} : whole;
    }

    void show_reading(int side, const Rect& area, const Camera& camera) {
        const Rect picture = Rect::at(area.position(), camera.viewport.size());
        if (DrawList* const list = ui::picture(captions[side], picture, theme::backdrop)) {
            const SceneMap map{maps_[side]};
            draw_scene(*list, {.maps = {&map, 1}, .parallax = false, .mark_gaps = true}, camera);
        }
        const bool chosen = readings_[shown_] == Painted{side};
        const Rect caption = Rect::from_edges(area.x, picture.bottom(), area.right(), area.bottom());
        ui::fill(caption, chosen ? theme::accent : theme::field);
        ui::text_in(caption, captions[side], chosen ? Color() : theme::dim, ui::Align::Centre);
        if (chosen)
            ui::outline(area, theme::accent, ui::px(3));
    }

    std::string outcome() const {
        const std::ptrdiff_t before = count(Painted::Before);
        if (before == 0)
            return "No tile's number changes. The tileset takes the new width.";
        const std::ptrdiff_t after = count(Painted::After);
        return fmt::format(
            "{} {} renumbered, with the templates and the tiles' data, as one step that can be undone.{}{}", before,
            before == 1 ? "map is" : "maps are",
            after == 0 ? "" : fmt::format(" {} will keep {} numbers.", after, after == 1 ? "its" : "their"),
            change_.new_columns < change_.old_columns ? " Cells and data of the columns that are gone are cleared."
                                                      : "");
    }

    Path picture_;
    WidthChange change_;
    Path home_;
    Readings readings_;
    Path shown_;
    bool all_alike_;
    /// The map that shows, by Painted.
    std::array<MapRef, 2> maps_;
};

struct Offers {
    WidthWatch watch;
    /// The active map and the library's revision at the last look.
    std::pair<DocumentId, std::uint64_t> looked_at;
    /// Pictures, with their new columns.
    std::set<std::pair<Path, int>> made;
};

} // namespace

void open_renumber_dialog(Shell& shell) {
    const MapRef map = shell.editor.compiled_map();
    if (const Tileset* const tileset = resized_tileset(*map))
        shell.open_dialog({"A tileset's picture has changed width", 820, RenumberDialog(shell.editor, *tileset)});
}

void offer_renumbering(Shell& shell) {
    Editor& editor = shell.editor;
    Offers& offers = shell.state<Offers>();
    if (!shell.map_in_front() || editor.workspace.busy() || ui::typing() || !shell.dialogs.empty())
        return;
    const std::pair now(editor.workspace.active, editor.workspace.library().revision());
    if (std::exchange(offers.looked_at, now) == now)
        return;
    offers.watch.look(editor);
    const MapRef map = editor.compiled_map();
    if (const Tileset* const tileset = resized_tileset(*map);
        tileset && offers.made.emplace(tileset->picture, tileset->width_change->new_columns).second)
        shell.later([&shell](Editor&) { open_renumber_dialog(shell); });
}

} // namespace bramble::editor
