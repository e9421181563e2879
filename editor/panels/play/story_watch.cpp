#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/play/playing.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

struct Watched {
    bool item = false;
    std::string name;

    auto operator<=>(const Watched&) const = default;
};

struct StoryList {
    std::string filter;
    std::vector<Watched> rows;
};

Counters& counters_for(Story& story, const Watched& entry) {
    return entry.item ? story.items : story.flags;
}

/// Those that are set come first, so that what play has just changed is in view.
std::vector<Watched> gather(Story story, const Game& game, std::span<const std::string> flags,
                            std::string_view filter) {
    std::set<Watched> all;
    for (const std::string& flag : flags)
        all.insert({false, flag});
    for (const Item& item : game.items)
        all.insert({true, item.id});
    for (const bool item : {false, true})
        for (const auto& [name, value] : counters_for(story, {item}).entries())
            all.insert({item, name});
    const std::string typed(trimmed(filter));
    const std::string wanted = lower_case(typed);
    std::erase_if(all, [&](const Watched& entry) { return lower_case(entry.name).find(wanted) == std::string::npos; });
    // A name that no file has yet can be set too.
    if (all.empty() && fits_in_condition(typed))
        return game.lone ? std::vector<Watched>{{false, typed}, {true, typed}} : std::vector<Watched>{{false, typed}};
    std::vector<Watched> rows(all.begin(), all.end());
    std::ranges::stable_partition(
        rows, [&](const Watched& entry) { return counters_for(story, entry).get(entry.name) != 0; });
    return rows;
}

bool show_entry(Story& story, const Watched& entry) {
    const ui::Scope kind = ui::named(entry.item ? "Items" : "Flags");
    const ui::Scope own = ui::named(entry.name);
    Counters& counters = counters_for(story, entry);
    int value = counters.get(entry.name);
    bool changed = ui::number_field("Value", value, {.least = entry.item ? 0 : ui::Range().least + 1}, ui::px(40));
    ui::same_line(0);
    const ui::RowLook look{.icon = entry.item ? icon::item : icon::flag,
                           .color = value != 0 ? theme::text : theme::dim};
    if (ui::row(entry.name, look).clicked) {
        value = value == 0 ? 1 : 0;
        changed = true;
    }
    ui::tip(entry.name, {}, "A click on the name switches between 0 and 1.");
    counters.set(entry.name, value);
    return changed;
}

/// Leaves `below` pixels of the region over. Gives whether it changed `story`.
bool show_story(StoryList& list, Story& story, const Game& game, std::span<const std::string> flags, float below,
                bool locked = false) {
    const bool typed = ui::text_field("Find", list.filter, {.hint = "Find a flag or item"});
    const ui::Scope rows = ui::region("List", {.size = {0, -below}});
    // Rows stay where they are under the pointer and while one is typed in.
    if (typed || list.rows.empty() || (ui::drawing() && !ui::typing() && !ui::view().contains(ui::pointer())))
        list.rows = gather(story, game, flags, list.filter);
    if (list.rows.empty())
        ui::paragraph("No flags or items yet", theme::faint);
    const ui::Scope off = ui::disabled(locked);
    bool changed = false;
    ui::rows(static_cast<int>(list.rows.size()),
             [&](int row) { changed = show_entry(story, list.rows[row]) || changed; });
    return changed;
}

std::span<const std::string> flags_of(Shell& shell, const Path& game) {
    const std::optional<GameChoice> current = game_to_play(shell);
    return current && current->game == game ? known_flags(shell) : std::span<const std::string>();
}

} // namespace

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string summary_of(const Story& story) {
    const std::size_t flags = story.flags.entries().size();
    const std::size_t items = story.items.entries().size();
    return (flags > 0 ? counted(flags, "flag") : "") + (flags > 0 && items > 0 ? ", " : "") +
           (items > 0 ? counted(items, "item") : "");
}

void show_story_watch(Shell& shell) {
    Playing& state = playing(shell);
    Play& play = *state.play;
    const ui::Scope padded = ui::region("Watch", {.padding = ui::px(4), .scroll = ui::Scroll::None});
    Story story = play.story();
    if (show_story(shell.state<StoryList>(), story, play.session().game(), flags_of(shell, play.choice().game),
                   ui::row_height() + ui::spacing(), play.mode() != PlayMode::Free))
        play.set_story(story);

    Story& start = state.starts[play.choice().game];
    const std::string summary = summary_of(start);
    if (summary.empty()) {
        const ui::Scope off = ui::disabled(summary_of(story).empty());
        if (ui::button("Start with these", {.width = -1}))
            start = {story.flags, story.items};
        ui::tip("Play will start with the flags and items as they are now.");
    } else {
        if (ui::button("Start: " + summary, {.emphasis = ui::Emphasis::Primary, .width = -1}))
            shell.run("play.start_with");
        ui::tip("What play starts with. Click to change it.");
    }
}

void open_start_dialog(Shell& shell) {
    const Path file = game_to_play(shell)->game;
    const GameRef game = shell.editor.workspace.library().get<Game>(file);
    auto show = [file, game, story = playing(shell).starts[file], list = StoryList()](Shell& in, bool) mutable {
        ui::paragraph("Play starts with these, from the cursor and from the title. Recordings start with none.",
                      theme::dim);
        if (const ui::Scope inside = ui::region("Story", {.size = {0, ui::px(260)}, .scroll = ui::Scroll::None}))
            show_story(list, story, *game, flags_of(in, file), 0);
        if (ui::button("Clear all"))
            story = {};
        const Play* const play = playing(in).play.get();
        ui::same_line();
        if (const ui::Scope off = ui::disabled(!play || play->choice().game != file);
            ui::button("As in the game now") && play)
            story = {play->story().flags, play->story().items};
        const Verdict verdict = dialog_buttons("OK");
        if (verdict == Verdict::Accepted)
            playing(in).starts[file] = story;
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({"Start with flags and items", 380, std::move(show)});
}

} // namespace bramble::editor
