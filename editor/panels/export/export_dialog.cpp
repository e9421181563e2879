#include "editor/panels/export/export_dialog.hpp"

#include "editor/commands/files/game_id.hpp"
#include "editor/export/export.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/panels/export/credits_dialog.hpp"
#include "editor/panels/project/project_panels.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "engine/content/game.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/links.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/task.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// Where each game was last exported to.
struct Destinations {
    std::map<Path, Path> by_game;
};

Path usual_destination(Shell& shell, const Path& game) {
    const std::string name = program_name(shell.editor.workspace.library().get<Game>(game)->title) + ".zip";
    return join_path(is_inside(assets_folder(), game) ? home_folder() : folder_of(folder_of(game)), name);
}

void show_findings(const std::vector<Finding>& findings, float most_height) {
    constexpr std::size_t most_shown = 100;
    if (findings.empty())
        return;
    const float height = std::min(most_height, ui::row_height() * 2.5F * static_cast<float>(findings.size()));
    const ui::Scope list = ui::region("Findings", {.size = {0, height}});
    for (const Finding& finding : std::span(findings).first(std::min(findings.size(), most_shown))) {
        const bool error = finding.severity == Severity::Error;
        ui::paragraph(fmt::format("{}  {}: {}{}{}", error ? icon::error : icon::warning, name_of(finding.file),
                                  finding.place, finding.place.empty() ? "" : ": ", finding.message),
                      error ? theme::error : theme::warning);
    }
    if (findings.size() > most_shown)
        ui::paragraph("The Problems panel lists the rest.", theme::dim);
}

void show_files(std::string_view heading, const std::vector<Path>& files) {
    constexpr std::size_t most_in_view = 3;
    if (files.empty())
        return;
    ui::heading(fmt::format("{} ({})", heading, files.size()));
    const float height = ui::row_height() * static_cast<float>(std::min(files.size(), most_in_view));
    const ui::Scope list = ui::region(heading, {.size = {0, height}});
    ui::rows(static_cast<int>(files.size()), [&](int index) {
        const Path& file = files[index];
        ui::row(name_of(file), {.icon = icon_for(file), .detail = folder_of(file)});
        ui::tip(file);
    });
}

/// Goes from asking where, through the work, to what came of it. Each `show` gives whether the dialog stays.
class ExportDialog : public std::enable_shared_from_this<ExportDialog> {
public:
    ExportDialog(Path game, Path& zip) : game_(std::move(game)), zip_(zip) {}

    bool show(Shell& shell) {
        if (job_ && job_->is_over())
            finish();
        if (job_)
            return show_progress();
        if (!report_)
            return show_question(shell);
        return report_->outcome == ExportOutcome::Written ? show_success(shell) : show_refusal();
    }

private:
    bool show_question(Shell& shell) {
        ui::paragraph("Checks the game, and packs it with the player. A friend on Linux unzips it and plays.");
        ui::gap(ui::px(4));
        if (ui::button("Change...", {icon::open}))
            shell.later([self = shared_from_this()](Editor& editor) { self->ask_where(editor); });
        ui::same_line();
        ui::label(name_of(zip_));
        ui::paragraph(fmt::format("In {}", folder_of(zip_)), theme::dim);
        if (is_file(zip_))
            ui::paragraph(fmt::format("{}  It will replace the file of that name.", icon::warning), theme::warning);
        if (!failure_.empty())
            ui::paragraph(fmt::format("{}  {}", icon::error, failure_), theme::error);

        const bool unsaved = std::ranges::any_of(shell.editor.workspace.documents(), &Document::modified);
        const Verdict verdict = dialog_buttons(unsaved ? "Save all and export" : "Export");
        if (verdict == Verdict::Accepted)
            shell.later([self = shared_from_this()](Editor& editor) {
                save_all(editor, [self](Editor& saved) {
                    // Left to the export, it would look like another program's change.
                    give_game_id(saved.workspace, self->game_);
                    self->start(false);
                });
            });
        return verdict != Verdict::Cancelled;
    }

    bool show_progress() {
        const TaskProgress progress = job_->progress();
        ui::label(fmt::format("{}...", progress.what.empty() ? "Checking" : progress.what));
        ui::progress_bar(progress.share);
        ui::wake_in(0.05);
        if (dialog_buttons("") == Verdict::Cancelled)
            job_.reset();
        return job_.has_value();
    }

    bool show_refusal() {
        const bool story = report_->outcome == ExportOutcome::StoryErrors;
        ui::paragraph(story ? "The game has errors. You can export it for playtesters all the same."
                            : "A file of the game is missing or cannot be read, so it cannot be exported.");
        show_findings(report_->findings, ui::px(220));
        const Verdict verdict = dialog_buttons(story ? "Export anyway" : "");
        if (verdict == Verdict::Accepted)
            start(true);
        return verdict != Verdict::Cancelled;
    }

    bool show_success(Shell& shell) {
        ui::label(fmt::format("{}  Exported", icon::check), theme::success);
        ui::paragraph(zip_);
        ui::paragraph(
            fmt::format("Unzip it and double-click \"{}\". It runs on {}.", report_->program, report_->systems),
            theme::dim);
        show_files("Taken from outside the game's folder", outside_);
        if (!outside_.empty())
            show_credits_offer(shell);
        show_files("Quoted in CREDITS.txt", credited_);
        show_findings(report_->findings, ui::px(outside_.empty() ? 220 : 140));
        ui::gap(ui::px(8));
        ui::align_right(ui::px(80));
        return !ui::button("Done", {{}, ui::Emphasis::Primary, ui::px(80)}) && !ui::take_key(Key::Enter) &&
               !ui::take_key(Key::Escape);
    }

    void show_credits_offer(Shell& shell) {
        ui::paragraph("No licence or credits were taken from there.", theme::dim);
        if (ui::button("Look for their licences and credits..."))
            shell.later([&shell, self = shared_from_this()](Editor&) { self->look_for_credits(shell); });
    }

    void look_for_credits(Shell& shell) {
        const std::size_t dialogs_before = shell.dialogs.size();
        for (const Path& file : report_->outside)
            offer_credits(shell, game_, file, file);
        // What is brought in is for the next export.
        if (shell.dialogs.size() > dialogs_before)
            report_.reset();
        else
            shell.editor.requests.emplace_back(Question{
                "Nothing to bring in", "No licence or credits lie near those files that the game lacks.", {{"OK"}}});
    }

    void ask_where(Editor& editor) {
        const auto chosen = [self = shared_from_this()](Editor&, const Path& path) {
            self->zip_ = path;
            self->failure_.clear();
        };
        editor.requests.emplace_back(FileRequest{"Export to", true, folder_of(zip_), name_of(zip_), {".zip"}, chosen});
    }

    void start(bool anyway) {
        report_.reset();
        job_.emplace([game = game_, zip = zip_, anyway] { return export_game(game, zip, {anyway}); });
    }

    void finish() {
        // The dialog takes its new size only in a later pass.
        ui::again();
        try {
            report_ = job_->take();
            outside_ = report_->outside;
            std::ranges::transform(outside_, outside_.begin(), real_path);
            credited_ = report_->credited;
            std::ranges::transform(credited_, credited_.begin(),
                                   [&](const Path& file) { return make_reference(game_, file); });
        } catch (const std::exception& error) {
            failure_ = error.what();
        }
        job_.reset();
    }

    Path game_;
    /// Kept by the Shell, for the next export.
    Path& zip_;
    std::optional<Task<ExportReport>> job_;
    std::optional<ExportReport> report_;
    /// The report's files, as they are shown.
    std::vector<Path> outside_;
    std::vector<Path> credited_;
    std::string failure_;
};

void open_export_dialog(Shell& shell) {
    const Path game = current_game(shell);
    Path& zip = shell.state<Destinations>().by_game[game];
    if (zip.empty())
        zip = usual_destination(shell, game);
    shell.open_dialog({"Export the game", 520, [dialog = std::make_shared<ExportDialog>(game, zip)](Shell& in, bool) {
                           return dialog->show(in);
                       }});
}

} // namespace

void furnish_export(Shell& shell) {
    const auto place = std::ranges::find(shell.commands, "file.close", &Command::id);
    shell.commands.insert(place, {.id = "file.export",
                                  .label = "Export the game...",
                                  .menu = "File",
                                  .run = [&shell](Editor&) { open_export_dialog(shell); },
                                  .enabled = [&shell](Editor&) { return !current_game(shell).empty(); },
                                  .starts_group = true});
}

} // namespace bramble::editor
