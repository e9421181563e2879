#include "editor/commands/files/files.hpp"
#include "editor/panels/world/world.hpp"
#include "editor/panels/world/world_picture.hpp"
#include "editor/project/project.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/popups.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

constexpr float least_zoom = 1.0F / 512;
constexpr float most_zoom = 4;

struct Drag {
    /// Empty while the view itself is dragged.
    Path map;
    /// The atlas's pixel that was taken hold of.
    Vec2 grip{};
    bool moved = false;
};

struct WorldPage {
    /// Any file of the game, and the library's revision, that the atlas was made for.
    Path file;
    std::uint64_t revision = 0;
    Atlas atlas;
    std::vector<WarpArrow> arrows;

    Vec2 centre{};
    /// 0 asks for all of it to be fitted.
    float zoom = 0;
    Camera camera;
    std::optional<Drag> drag;
    /// The map that the menu is open for.
    Path menu_map;
};

void bring_up_to_date(Editor& editor, WorldPage& view, const Path& file) {
    Library& library = editor.workspace.library();
    if (view.file == file && view.revision == library.revision())
        return;
    const Project project = project_of(editor, file);
    if (view.atlas.game != project.game_file())
        view = {};
    std::vector<Path> maps = project.files(Role::Map);
    if (view.atlas.maps.empty()) {
        const Atlas draft = make_atlas(library, project.game_file(), maps);
        maps = in_order_of_arrows(draft, warp_arrows(library, draft));
    }
    view.atlas = make_atlas(library, project.game_file(), maps, view.atlas.shelves);
    view.arrows = warp_arrows(library, view.atlas);
    view.file = file;
    view.revision = library.revision();
}

void move_camera(WorldPage& view, const ui::Surface& surface) {
    const Rect& area = surface.area;
    if (view.zoom <= 0) {
        const Rect bounds = to_rect(view.atlas.bounds());
        const Vec2 fits = area.size() * 0.85F / glm::max(bounds.size(), Vec2(1));
        view.zoom = std::clamp(std::min(fits.x, fits.y), least_zoom, 1.0F);
        view.centre = bounds.centre();
    }
    const Vec2 from_centre = ui::pointer() - area.centre();
    const bool pans = view.drag && view.drag->map.empty();
    const Vec2 held = pans ? view.drag->grip : view.centre + from_centre / view.zoom;
    view.zoom = std::clamp(view.zoom * std::pow(1.25F, surface.wheel.y), least_zoom, most_zoom);
    if (pans || surface.wheel.y != 0)
        view.centre = held - from_centre / view.zoom;
    view.camera = {view.centre - area.size() / (2 * view.zoom), view.zoom,
                   IRect::at(IVec2(area.position()), IVec2(area.size()))};
}

const AtlasMap* map_at(const Atlas& atlas, Vec2 pixel) {
    const auto found =
        std::ranges::find_if(atlas.maps, [&](const AtlasMap& map) { return to_rect(map.area).contains(pixel); });
    return found == atlas.maps.end() ? nullptr : &*found;
}

void open_later(Shell& shell, const Path& map) {
    shell.later([&shell, map](Editor&) { shell.open_path(map); });
}

void press(Shell& shell, WorldPage& view, const ui::Surface& surface, const AtlasMap* under) {
    const bool takes_map = under && surface.pressed == MouseButton::Left && !ui::key_held(Key::Space);
    if (surface.pressed == MouseButton::Right)
        view.menu_map = under ? under->file : "";
    else if (takes_map && surface.double_clicked)
        open_later(shell, under->file);
    else
        view.drag = Drag{takes_map ? under->file : "", view.camera.to_map(ui::pointer())};
}

/// Shows where the held map would come to rest, and puts it there once it is let go.
void drag_map(Shell& shell, WorldPage& view, WorldPicture& picture, bool let_go) {
    const AtlasMap& map = *picture.lit;
    const Vec2 pulled = view.camera.to_map(ui::pointer()) - view.drag->grip;
    view.drag->moved = view.drag->moved || glm::length(pulled) * view.zoom > ui::px(4);
    if (!view.drag->moved)
        return;
    const IVec2 wish = map.area.position() + IVec2(glm::round(pulled));
    const std::optional<IRect> rest = settle_map(view.atlas, map, wish, static_cast<int>(ui::px(14) / view.zoom));
    picture.shift = (rest ? rest->position() : wish) - map.area.position();
    picture.refused = !rest;
    if (let_go && !rest)
        shell.editor.status = "Maps cannot lie on top of each other";
    else if (let_go && *rest != map.area)
        shell.later([&view, &map, area = *rest](Editor& editor) { place_map(editor, view.atlas, map, area); });
}

void show_map_menu(Shell& shell, WorldPage& view) {
    const ui::Scope menu = ui::context_menu();
    if (!menu)
        return;
    const AtlasMap* const map = view.atlas.find(view.menu_map);
    if (ui::menu_item("Open the map", {.icon = icon::map, .enabled = map != nullptr}))
        open_later(shell, map->file);
    if (ui::menu_item("Take it out of the world", {.icon = icon::close, .enabled = map && !map->world.empty()}))
        shell.later([taken = *map](Editor& editor) { unstitch_map(editor, taken); });
}

void show_world_bar(WorldPage& view) {
    const ui::Scope bar = ui::region("World bar", {{0, ui::row_height() + ui::px(12)}, ui::px(6), ui::Scroll::None});
    if (ui::button("Show all", {icon::fit}))
        view.zoom = 0;
    ui::same_line(ui::px(12));
    if (view.atlas.faults.empty())
        ui::label("Drag maps side by side to stitch them. Double-click one to open it. The wheel zooms.", theme::dim);
    else
        ui::label(view.atlas.faults.front(), theme::error);
}

} // namespace

void show_world(Shell& shell, const Path& file) {
    WorldPage& view = shell.state<WorldPage>();
    bring_up_to_date(shell.editor, view, file);
    show_world_bar(view);
    const ui::Surface surface = ui::surface("Maps");
    move_camera(view, surface);
    const AtlasMap* const under = surface.hovered ? map_at(view.atlas, view.camera.to_map(ui::pointer())) : nullptr;
    if (under && !under->fault.empty())
        ui::tip(under->fault);
    if (surface.pressed)
        press(shell, view, surface, under);
    show_map_menu(shell, view);
    if (view.drag && ui::take_key(Key::Escape))
        view.drag.reset();

    WorldPicture picture{view.atlas, view.arrows, view.camera, view.drag ? view.atlas.find(view.drag->map) : under};
    if (view.drag && picture.lit)
        drag_map(shell, view, picture, surface.released);
    if (view.drag)
        ui::set_cursor(Cursor::Hand);
    if (!surface.held)
        view.drag.reset();
    const ui::Scope inside = ui::clipped(surface.area);
    if (ui::drawing())
        paint_world(picture);
}

Rect place_in_world_view(Shell& shell, const Path& map) {
    const WorldPage& view = shell.state<WorldPage>();
    const AtlasMap* const found = view.atlas.find(map);
    return found ? view.camera.to_screen(to_rect(found->area)) : Rect();
}

} // namespace bramble::editor
