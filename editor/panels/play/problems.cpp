#include "editor/panels/map/canvas.hpp"
#include "editor/panels/play/playing.hpp"
#include "editor/play/live_check.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace bramble::editor {
namespace {

struct Problems {
    LiveCheck check;
    bool shades = false;
    std::optional<Finding> chosen;
};

void keep_checking(Shell& shell) {
    LiveCheck& check = shell.state<Problems>().check;
    // Another program may have changed a file that only the check has read.
    for (const Event& event : ui::events())
        if (const auto* const focus = std::get_if<FocusEvent>(&event); focus && focus->focused)
            check.check_again();
    if (ui::drawing())
        ui::wake_in(check.follow(shell.editor.workspace, game_to_play(shell), ui::seconds()));
}

std::string badge(Shell& shell) {
    const CheckReport* const report = shell.state<Problems>().check.report();
    return report && !report->findings.empty() ? std::to_string(report->findings.size()) : "";
}

void show_verdict(const LiveCheck& check) {
    const CheckReport* const report = check.report();
    const TaskProgress progress = check.progress();
    if (check.busy() || !report)
        ui::label(progress.count > 0 ? fmt::format("Checking: {} story states...", progress.count)
                                     : fmt::format("{}...", progress.what.empty() ? "Checking" : progress.what),
                  theme::dim);
    else if (report->finishable == Finishable::Yes && !report->notes.empty())
        ui::label(fmt::format("{}  Finishable, but see below", icon::warning), theme::warning);
    else if (report->finishable == Finishable::Yes)
        ui::label(fmt::format("{}  It can be finished", icon::check), theme::success);
    else if (report->finishable == Finishable::No)
        ui::label(fmt::format("{}  It cannot be finished", icon::error), theme::error);
    else
        ui::label(report->findings.empty() ? "No problems found" : counted(report->findings.size(), "problem"));
}

void offer_to_watch(Shell& shell, std::string_view label, const std::optional<Recording>& recording, std::string what) {
    if (!recording)
        return;
    ui::same_line_if_fits(ui::button_width(label, {icon::play}));
    if (!ui::button(label, {icon::play}))
        return;
    Launch launch{.choice = *game_to_play(shell), .mode = PlayMode::Watching, .recording = *recording};
    shell.later(
        [&shell, launch = std::move(launch), what = std::move(what)](Editor&) { start_play(shell, launch, what); });
}

void show_finding(Shell& shell, const Finding& finding) {
    Problems& problems = shell.state<Problems>();
    const bool error = finding.severity == Severity::Error;
    const std::string file = name_of(finding.file);
    const std::string place = finding.place.empty() ? file : file + ": " + finding.place;
    const ui::RowLook look{.icon = error ? icon::error : icon::warning,
                           .detail = file,
                           .selected = problems.chosen == finding,
                           .color = error ? theme::error : theme::warning};
    if (ui::row(finding.place.empty() ? finding.message : finding.place + ": " + finding.message, look).clicked) {
        problems.chosen = finding;
        shell.later([&shell, finding](Editor&) { go_to(shell, finding.file, finding.place, finding.object); });
    }
    ui::tip(place, name_of(finding.kind), finding.message);
}

void show_problems(Shell& shell) {
    Problems& problems = shell.state<Problems>();
    const CheckReport* const report = problems.check.report();
    const ui::Scope padded = ui::region("Report", {.padding = ui::px(4), .scroll = ui::Scroll::None});
    // Of one width, so that the buttons stay where they are while it changes.
    if (const ui::Scope own =
            ui::region("Verdict", {.size = {ui::px(196), ui::row_height()}, .scroll = ui::Scroll::None}))
        show_verdict(problems.check);
    ui::same_line();
    ui::checkbox("Shade unreachable", problems.shades);
    ui::tip("Shades the ground on the map that the hero can never get to.");
    if (!report)
        return;
    offer_to_watch(shell, "Watch it being solved", report->solution, "the solution");
    offer_to_watch(shell, "Show me the soft-lock", report->soft_lock, "the way into the soft-lock");

    const ui::Scope list = ui::region("List");
    const auto findings = static_cast<int>(report->findings.size());
    ui::rows(findings + static_cast<int>(report->notes.size()), [&](int row) {
        if (row < findings)
            return show_finding(shell, report->findings[row]);
        ui::row(report->notes[row - findings], {.icon = icon::info});
        ui::tip("Left open", {}, report->notes[row - findings]);
    });
}

void shade_unreached(Shell& shell, const MapCanvas& canvas) {
    const Problems& problems = shell.state<Problems>();
    const CheckReport* const report = problems.check.report();
    if (!problems.shades || !report || !report->unreached_ground.contains(canvas.map->file))
        return;
    const Rect seen = canvas.camera.seen();
    for (const Rect& ground : report->unreached_ground.at(canvas.map->file)) {
        const Rect part = ground.intersection(seen);
        if (part.empty())
            continue;
        const Vec2 from = glm::round(canvas.camera.to_screen(part.position()));
        const Vec2 to = glm::round(canvas.camera.to_screen(part.position() + part.size()));
        if (from.x < to.x && from.y < to.y)
            ui::fill(Rect::at(from, to - from), Color{70, 0, 60, 150});
    }
}

} // namespace

const std::vector<std::string>& known_flags(Shell& shell) {
    return shell.state<Problems>().check.flags();
}

void furnish_problems(Shell& shell) {
    const auto has_game = [](Shell& in) { return game_to_play(in).has_value(); };
    shell.panels.push_back({"Problems", Dock::Bottom, show_problems, has_game, false, badge});
    shell.chores.emplace_back(keep_checking);
    shell.overlays.insert(shell.overlays.begin(), shade_unreached);
    bool& shades = shell.state<Problems>().shades;
    shell.commands.push_back({.id = "play.problems",
                              .label = "Show the problems",
                              .menu = "Play",
                              .run = [&shell](Editor&) { shell.show_panel("Problems"); },
                              .enabled = [&shell, has_game](Editor&) { return has_game(shell); },
                              .starts_group = true});
    shell.commands.push_back({.id = "play.shade",
                              .label = "Shade unreachable ground",
                              .menu = "Play",
                              .run = [&shades](Editor&) { shades = !shades; },
                              .checked = [&shades](Editor&) { return shades; }});
}

} // namespace bramble::editor
