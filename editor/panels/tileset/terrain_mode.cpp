#include "editor/commands/tilesets/terrains.hpp"
#include "editor/panels/tileset/tileset_editor.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

struct TerrainChoices {
    int set = 0;
    int color = 1;
};

/// Where a WangId's eight places lie in a tile, in halves.
constexpr std::array<std::pair<int, int>, 8> places{{{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}}};

Vec2 point_of(int place) {
    return Vec2(places.at(place).first, places.at(place).second) / 2.0F;
}

bool has_place(WangKind kind, int place) {
    return kind == WangKind::Mixed || (place % 2 == 1) == (kind == WangKind::Corner);
}

int place_at(WangKind kind, Vec2 in_tile) {
    int nearest = kind == WangKind::Corner ? 1 : 0;
    for (int place = 0; place < 8; ++place)
        if (has_place(kind, place) &&
            glm::distance(point_of(place), in_tile) < glm::distance(point_of(nearest), in_tile))
            nearest = place;
    return nearest;
}

Rect area_of_place(WangKind kind, int place, const Rect& tile) {
    const Vec2 size = tile.size() / (kind == WangKind::Corner ? 2.0F : 3.0F);
    return Rect::at(tile.position() + point_of(place) * (tile.size() - size), size);
}

/// The set that is being edited, or null if the tileset has none. Keeps the choices within it.
const WangSet* chosen_set(const TilesetWork& work) {
    TerrainChoices& choices = work.shell.state<TerrainChoices>();
    const auto& sets = work.tileset.wang_sets;
    if (sets.empty())
        return nullptr;
    choices.set = std::min(choices.set, static_cast<int>(sets.size()) - 1);
    choices.color = std::min(std::max(choices.color, 1), static_cast<int>(sets[choices.set].colors.size()));
    return &sets[choices.set];
}

void show_set_picker(const TilesetWork& work, TerrainChoices& choices) {
    std::vector<std::string_view> names;
    names.reserve(work.tileset.wang_sets.size());
    for (const WangSet& set : work.tileset.wang_sets)
        names.emplace_back(set.name);
    ui::choice("Set", choices.set, names, -2 * (ui::row_height() + ui::px(2)));
    ui::same_line(ui::px(2));
    if (ui::icon_button(icon::add, "New set"))
        ui::open_popup("kinds");
    if (const ui::Scope open = ui::popup_under("kinds", ui::last_area())) {
        for (const auto& [label, kind] : {std::pair{"Corners: ground", WangKind::Corner},
                                          {"Edges: roads and fences", WangKind::Edge},
                                          {"Corners and edges", WangKind::Mixed}})
            if (ui::menu_item(label))
                work.change([&choices, chosen = kind](Editor& editor, NodeRef tileset, std::uint64_t) {
                    choices = {add_wang_set(editor, tileset, "Terrains", chosen)};
                });
    }
    ui::same_line(ui::px(2));
    if (ui::icon_button(icon::trash, "Remove set", {.enabled = !names.empty()}))
        work.change([choices](Editor& editor, NodeRef tileset, std::uint64_t) {
            remove_wang_set(editor, tileset, choices.set);
        });
}

void show_color_form(const TilesetWork& work, WangColor color, TerrainChoices choices) {
    const ui::Scope own = ui::id(choices.color);
    ui::field_label("Name");
    bool changed = ui::text_field("Terrain name", color.name);
    ui::field_label("Mark");
    std::optional<Color> mark = color.color;
    changed = ui::color_field("Mark", mark) || changed;
    ui::field_label("Probability", "How often its tiles are picked, against others that fit.");
    double probability = without_noise(color.probability);
    changed = ui::number_field("Probability", probability, {0}) || changed;
    color.color = mark.value_or(color.color);
    color.probability = static_cast<float>(probability);
    if (changed)
        work.change([choices, color](Editor& editor, NodeRef tileset, std::uint64_t merge) {
            set_wang_color(editor, tileset, choices.set, choices.color, color, merge);
        });
}

} // namespace

void terrain_sheet(const TilesetWork& work, const Sheet& sheet) {
    const WangSet* const set = chosen_set(work);
    if (!set)
        return;
    const TerrainChoices choices = work.shell.state<TerrainChoices>();
    std::map<int, WangId> marks;
    for (const WangTile& tile : set->tiles)
        marks[tile.tile] = tile.colors;

    std::set<int> changed;
    work.trace_on(sheet, [&](Vec2 point) {
        const Tile* const tile = sheet.tile_at(IVec2(glm::floor(point)));
        const int color = work.choices.button == MouseButton::Left ? choices.color : 0;
        for (int place = 0; tile && place < 8; ++place) {
            const bool meant =
                ui::modifiers().shift ? has_place(set->kind, place) : place == place_at(set->kind, glm::fract(point));
            if (meant && std::exchange(marks[tile->id].at(place), color) != color)
                changed.insert(tile->id);
        }
    });
    for (const int id : changed)
        work.change([choices, id, colors = marks[id]](Editor& editor, NodeRef tileset, std::uint64_t merge) {
            set_wang_tile(editor, tileset, choices.set, id, colors, merge);
        });

    sheet.for_each_seen([&](const Tile& tile, const Rect& area) {
        const auto found = marks.find(tile.id);
        for (int place = 0; found != marks.end() && place < 8; ++place) {
            const int color = found->second.at(place);
            if (color == 0 || color > std::ssize(set->colors))
                continue;
            // A terrain's mark often has the colour of its tiles, so it needs an edge to be seen.
            const Rect mark = area_of_place(set->kind, place, area).grown(-ui::px(2));
            ui::fill(mark, set->colors[color - 1].color.faded(0.55F));
            ui::outline(mark, color == choices.color ? Color().faded(0.8F) : black.faded(0.45F), ui::px(1));
        }
    });
    if (sheet.pointed) {
        const Rect area = sheet.area_of(*sheet.pointed);
        const int place = place_at(set->kind, (ui::pointer() + 0.5F - area.position()) / area.size());
        ui::outline(ui::modifiers().shift ? area : area_of_place(set->kind, place, area), {}, ui::px(1));
    }
}

void terrain_form(const TilesetWork& work) {
    TerrainChoices& choices = work.shell.state<TerrainChoices>();
    show_set_picker(work, choices);
    const WangSet* const set = chosen_set(work);
    if (!set)
        return ui::paragraph("Add a set, then mark which terrain lies at each corner or edge of its tiles.",
                             theme::dim);
    ui::field_label("Set name");
    if (std::string name = set->name; ui::text_field("Set name", name))
        work.change([choices, name](Editor& editor, NodeRef tileset, std::uint64_t merge) {
            rename_wang_set(editor, tileset, choices.set, name, merge);
        });

    ui::heading("Terrains");
    const int count = static_cast<int>(set->colors.size());
    ui::rows(count, [&](int index) {
        if (terrain_row(work.tileset, *set, index + 1, index + 1 == choices.color))
            choices.color = index + 1;
    });
    if (ui::button("Add terrain", {icon::add}))
        work.change([&choices, count](Editor& editor, NodeRef tileset, std::uint64_t) {
            choices.color = add_wang_color(editor, tileset, choices.set, fmt::format("Terrain {}", count + 1));
        });
    if (count == 0)
        return;
    ui::same_line();
    if (ui::button("Remove terrain", {icon::trash}))
        work.change([choices](Editor& editor, NodeRef tileset, std::uint64_t) {
            remove_wang_color(editor, tileset, choices.set, choices.color);
        });
    show_color_form(work, set->colors[choices.color - 1], choices);
    ui::paragraph(
        "Drag over the sheet to mark where this terrain lies. Shift marks whole tiles, and the right button clears.",
        theme::dim);
}

} // namespace bramble::editor
