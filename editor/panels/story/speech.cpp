#include "editor/panels/story/speech.hpp"

#include "editor/commands/objects/objects.hpp"
#include "editor/panels/map/canvas.hpp"
#include "editor/panels/story/picker.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/paint.hpp"
#include "editor/widgets/popups.hpp"
#include "editor/widgets/text_field.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/game/ui/message_box.hpp"
#include "engine/story/objects/object_type.hpp"
#include "engine/story/story.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace bramble::editor {
namespace {

/// A text in the game's message box.
class Pages {
public:
    /// Throws Error if the game's theme or the portrait cannot be read.
    Pages(Library& library, const Path& holder, const std::string& text, const Speaker& speaker) {
        const Path game = game_file_above(library, holder);
        skin_ = library.get<Skin>(game.empty() ? holder : game);
        box_ = MessageBox(*skin_, fill_in(text, {}), speaker.name,
                          speaker.portrait.empty() ? nullptr : load_image(library, speaker.portrait));
        const float name_room = speaker.name.empty() ? 0 : skin_->line_height() + 6;
        units_ = MessageBox::area(*skin_).grown(4);
        units_ = Rect::from_edges(units_.x, units_.y - name_room, units_.right(), units_.bottom());
    }

    const std::vector<TextLines>& all() const { return box_.pages(); }
    int count() const { return static_cast<int>(all().size()); }
    float height_for(float width) const { return std::ceil(units_.height * width / units_.width); }

    void paint(int page, const Rect& area) const {
        // The game's whole screen is drawn, and all but the box is cut away.
        const float scale = area.width / units_.width;
        const Rect screen =
            Rect::at(glm::round(area.position() - units_.position() * scale), glm::round(unit_screen.size() * scale));
        const ui::Scope cut = ui::clipped(area);
        DrawList* const list = ui::picture(fmt::format("Page {}", page), screen, theme::backdrop);
        if (!list)
            return;
        const Painter painter(*list, *skin_);
        box_.draw(painter, page);
        MessageBox::draw_more_mark(painter, 0);
    }

private:
    std::shared_ptr<const Skin> skin_;
    MessageBox box_;
    /// The part of the game's screen that the box takes up.
    Rect units_;
};

/// The dialogue that shows over the map.
struct Previewed {
    NodeRef object;
    std::string key;
    /// Set by the inspector in each pass in which it is to show.
    std::optional<Pages> pages;
    /// As they last were, to tell which page is being written.
    std::vector<TextLines> before;
    /// The last page in sight.
    int page = 0;
};

std::string count_of_pages(int count) {
    return count == 1 ? "1 page" : fmt::format("{} pages", count);
}

/// Finding one of 100,000 objects is too slow to do in every pass.
Speaker selected_speaker(Shell& shell) {
    struct Found {
        std::weak_ptr<const Map> map;
        NodeId node = 0;
        Speaker speaker;
    };
    Found& last = shell.state<Found>();
    const MapRef map = shell.editor.compiled_map();
    const NodeId node = shell.editor.view().objects.front();
    if (last.map.lock() != map || last.node != node)
        for (const FoundObject& found : find_objects(*map, {&node, 1}))
            last = {map, node, speaker_of(*map, *found.object)};
    return last.speaker;
}

void show_pager(Previewed& shown, const Pages& pages) {
    const auto changed = std::ranges::mismatch(pages.all(), shown.before).in1;
    if (changed != pages.all().end())
        shown.page = static_cast<int>(changed - pages.all().begin());
    shown.before = pages.all();
    shown.page = std::clamp(shown.page, 0, pages.count() - 1);
    ui::same_line();
    ui::align_right(2 * ui::row_height());
    shown.page -= ui::icon_button(icon::up, "Earlier page", {.enabled = shown.page > 0}) ? 1 : 0;
    ui::same_line(0);
    shown.page += ui::icon_button(icon::down, "Later page", {.enabled = shown.page + 1 < pages.count()}) ? 1 : 0;
    shown.pages = pages;
}

bool is_pointed_into(const Rect& field) {
    return ui::typing_lines() && field.intersection(ui::view()).contains(ui::pointer());
}

void dialogue_widget(Shell& shell, const FieldEdit& edit) {
    const bool wanted_little = edit.stored.is_null() && edit.field.key != "dialogue";
    const bool written =
        show_spoken_text(shell, edit, wanted_little ? 2 : 4, false) || is_pointed_into(ui::last_area());
    Previewed& shown = shell.state<Previewed>();
    const NodeRef object = shell.editor.in_map(shell.editor.view().objects.front());
    const bool showing = shown.object == object && shown.key == edit.field.key;
    if (written && !showing) {
        shown = {object, std::string(edit.field.key)};
        ui::again();
    }
    try {
        const Pages pages(shell.editor.workspace.library(), edit.holder, edit.value().as_string(),
                          selected_speaker(shell));
        if (pages.count() == 0)
            return;
        if (ui::button(count_of_pages(pages.count()), {showing ? icon::shown : icon::hidden, ui::Emphasis::Flat}))
            shown = showing ? Previewed() : Previewed{object, std::string(edit.field.key)};
        ui::tip("Show it as the game will");
        if (showing)
            show_pager(shown, pages);
    } catch (const Error& error) {
        ui::paragraph(error.what(), theme::warning);
    }
}

/// As many pages as half of the canvas has room for, on the side of it where the speaker is not.
void paint_dialogue(Shell& shell, const MapCanvas& canvas) {
    const Previewed& shown = shell.state<Previewed>();
    const Node* const object = shell.editor.workspace.find(shown.object);
    if (!shown.pages || !object)
        return;
    const Rect room = to_rect(canvas.camera.viewport).grown(-ui::px(12));
    const float width = std::floor(std::min(room.width, ui::px(570)));
    const float height = shown.pages->height_for(width);
    if (width < ui::px(100))
        return;
    const int count = std::clamp(static_cast<int>(room.height / 2 / height), 1, shown.pages->count());
    const int first = std::max(shown.page - count + 1, 0);
    const bool speaker_is_low = canvas.camera.to_screen(shape_of(*object).position).y > room.centre().y;
    Rect area{std::floor(room.centre().x - width / 2), speaker_is_low ? room.y : room.bottom() - count * height, width,
              height};
    ui::fill(Rect{area.x, area.y, width, count * height}.grown(ui::px(4)), theme::backdrop, ui::px(6));
    for (int page = first; page < first + count; ++page, area.y += height) {
        shown.pages->paint(page, area);
        ui::tag({area.right() - ui::px(34), area.y + ui::px(12)},
                fmt::format("{} of {}", page + 1, shown.pages->count()), theme::dim);
    }
}

/// An empty speaker is nobody, where an absent one is the object itself.
void speaker_widget(Shell& shell, const FieldEdit& edit) {
    const bool nobody = edit.stored == "";
    std::string name = edit.stored.as_string();
    if (ui::text_field(widget_name(edit), name,
                       {.hint = nobody ? "Nobody" : "Automatic", .width = -ui::row_height() - ui::px(2)}))
        edit.set(shell, name.empty() ? Value() : Value(name));
    ui::same_line(ui::px(2));
    if (ui::icon_button(icon::wall, "Nobody speaks", {.on = nobody, .help = "No name is shown: for narration."}))
        edit.set(shell, nobody ? Value() : Value(""));
}

} // namespace

Speaker speaker_of(const Map& map, const MapObject& object) {
    const ObjectType* const type = find_object_type(object.type);
    const Value& given = property(object.properties, "speaker");
    return {given.is_null() && type && type->body == Body::Actor ? object.name : given.as_string(),
            resolve_reference(map.file, trimmed(property(object.properties, "portrait").as_string()))};
}

bool show_spoken_text(Shell& shell, const FieldEdit& edit, int lines, bool focus) {
    ui::same_line();
    ui::align_right(ui::row_height());
    if (ui::icon_button(icon::flag, "Put in a number",
                        {.help = "A flag's value, or how many of an item the hero holds."}))
        ui::open_popup("number");
    if (const ui::Scope open = ui::popup_under("number", ui::last_area()))
        show_counter_picks(
            shell, edit.holder, [change = edit.change](Editor& editor, bool item, const std::string& name) {
                change(
                    editor,
                    [&](Value& text) {
                        text = fmt::format("{}{{{}:{}}}", text.as_string(), item ? "item" : "flag", name);
                    },
                    0);
            });
    std::string text = edit.value().as_string();
    const ui::TextLook look{.hint = lines > 1 ? "A blank line starts a new page" : "", .lines = lines, .focus = focus};
    const bool changed = ui::text_field(widget_name(edit), text, look);
    if (changed)
        edit.set(shell, text.empty() && !edit.field.required ? Value() : Value(std::move(text)));
    return changed;
}

void show_pages(Shell& shell, const Path& holder, const std::string& text, const Speaker& speaker) {
    try {
        const Pages pages(shell.editor.workspace.library(), holder, text, speaker);
        if (pages.count() > 0)
            ui::label("In the game: " + count_of_pages(pages.count()), theme::dim);
        const float width = std::floor(std::min(ui::room().width, ui::px(700)));
        for (int page = 0; page < pages.count(); ++page)
            if (const Rect area = ui::space({width, pages.height_for(width)}); area.overlaps(ui::view()))
                pages.paint(page, area);
    } catch (const Error& error) {
        ui::paragraph(error.what(), theme::warning);
    }
}

void add_speech_widgets(Shell& shell) {
    auto& widgets = shell.field_widgets;
    widgets[FieldKind::Text] = [plain = widgets[FieldKind::Text]](Shell& in, const FieldEdit& edit) {
        if (edit.siblings.has("speaker") && in.map_in_front() && !in.editor.view().objects.empty())
            dialogue_widget(in, edit);
        else
            plain(in, edit);
    };
    widgets[FieldKind::String] = [plain = widgets[FieldKind::String]](Shell& in, const FieldEdit& edit) {
        if (edit.field.key == "speaker" && !edit.field.required)
            speaker_widget(in, edit);
        else
            plain(in, edit);
    };
    shell.chores.emplace_back([](Shell& in) { in.state<Previewed>().pages.reset(); });
    shell.overlays.emplace_back(paint_dialogue);
}

} // namespace bramble::editor
