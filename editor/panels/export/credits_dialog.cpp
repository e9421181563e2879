#include "editor/panels/export/credits_dialog.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/panels/dialogs/dialog.hpp"
#include "editor/project/art/credits.hpp"
#include "editor/project/art/licence_files.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/uses/uses.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/core/files/links.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// Laying out all of a long text in every frame would be slow.
constexpr std::size_t bytes_at_first = 20'000;

class CreditsDialog {
public:
    CreditsDialog(Path game, std::vector<LicenceFile> found) : game_(std::move(game)), found_(std::move(found)) {
        for (const LicenceFile& one : found_)
            if (one.doubt.empty())
                ticked_.insert(one.file);
    }

    bool offers(const Path& game, const std::vector<LicenceFile>& found) const {
        return game == game_ && found == found_;
    }
    void add(const Path& art) {
        if (std::ranges::count(art_, art) == 0)
            art_.push_back(art);
    }

    bool show(Shell& shell) {
        const std::string more = art_.size() > 1 ? fmt::format(" and {} more", art_.size() - 1) : "";
        ui::paragraph(fmt::format(
            "These texts lie near {}{}. Those that you tick are copied into the game, and "
            "everyone who gets the game can read them in its CREDITS.txt. Cancel leaves them out, and keeps the art.",
            name_of(art_.front()), more));
        ui::gap(ui::px(4));
        const float height = std::clamp(ui::screen().height - ui::px(260), ui::px(160), ui::px(360));
        if (const ui::Scope list = ui::region("Files", {.size = {ui::px(230), height}}))
            show_files();
        ui::same_line(ui::px(12));
        if (const ui::Scope side = ui::region("Chosen", {.size = {0, height}, .scroll = ui::Scroll::None}))
            show_text(found_[shown_]);

        const Verdict verdict = dialog_buttons("Bring them in", !ticked_.empty());
        if (verdict == Verdict::Accepted)
            shell.later([game = game_, art = art_, texts = std::vector(ticked_.begin(), ticked_.end())](
                            Editor& editor) { bring_in_credits(editor, game, art, texts); });
        return verdict == Verdict::Undecided;
    }

private:
    void show_files() {
        for (std::size_t index = 0; index < found_.size(); ++index) {
            const Path& file = found_[index].file;
            const ui::Scope own = ui::id(static_cast<std::int64_t>(index));
            bool ticked = ticked_.contains(file);
            const bool toggled = ui::checkbox("Take " + name_of(file), ticked, true);
            if (ticked)
                ticked_.insert(file);
            else
                ticked_.erase(file);
            ui::same_line();
            if (ui::row(name_of(file), {.selected = index == shown_}).clicked || toggled) {
                shown_ = index;
                bytes_shown_ = bytes_at_first;
            }
        }
    }

    void show_text(const LicenceFile& chosen) {
        ui::paragraph(chosen.file, theme::dim);
        if (!chosen.doubt.empty())
            ui::paragraph(fmt::format("{}  {}", icon::warning, chosen.doubt), theme::warning);
        const ui::Scope own = ui::id(static_cast<std::int64_t>(shown_));
        ui::fill(ui::room(), theme::backdrop);
        const ui::Scope text = ui::region("Text", {.padding = ui::px(8)});
        const std::size_t end = chosen.text.find_first_of(" \n", bytes_shown_);
        ui::paragraph(std::string_view(chosen.text).substr(0, end));
        if (end != std::string::npos && ui::button("Show more"))
            bytes_shown_ *= 4;
    }

    Path game_;
    std::vector<LicenceFile> found_;
    std::vector<Path> art_;
    std::set<Path> ticked_;
    std::size_t shown_ = 0;
    std::size_t bytes_shown_ = bytes_at_first;
};

/// Files that come together from one pack share a dialog.
struct OpenOffers {
    std::vector<std::weak_ptr<CreditsDialog>> dialogs;
};

void offer(Shell& shell, const Path& game, const Path& art, std::vector<LicenceFile> found) {
    auto& open = shell.state<OpenOffers>().dialogs;
    std::erase_if(open, [](const auto& dialog) { return dialog.expired(); });
    for (const auto& other : open)
        if (other.lock()->offers(game, found))
            return other.lock()->add(art);
    const auto dialog = std::make_shared<CreditsDialog>(game, std::move(found));
    dialog->add(art);
    open.emplace_back(dialog);
    shell.open_dialog(
        {"Bring in the licence and credits?", 860, [dialog](Shell& in, bool) { return dialog->show(in); }});
}

} // namespace

void offer_credits(Shell& shell, const Path& game_file, const Path& original, const Path& used) {
    if (game_file.empty() || is_borrowed(game_file))
        return;
    Library& library = shell.editor.workspace.library();
    const Role role = role_of(library, original);
    if (role == Role::Tileset || role == Role::Sprite) {
        for (const auto named = survey(library, game_file, original); const Use& use : named->uses)
            if (use.kind == FieldKind::ImageFile && is_of_kind(use.name, use.kind) && is_file(use.name))
                offer_credits(shell, game_file, use.name, use.name);
        return;
    }
    const bool is_art = role == Role::Picture || role == Role::Sound || role == Role::Font;
    if (!is_art || is_borrowed(original) || really_inside(folder_of(game_file), original) ||
        has_credit(credits_of(game_file), used))
        return;
    if (std::vector<LicenceFile> found = licence_files_near(original); !found.empty())
        offer(shell, game_file, used, std::move(found));
}

Path bring_in_with_credits(Shell& shell, const Path& game_file, const Path& original) {
    Path copy = bring_in(shell.editor, game_file, original);
    offer_credits(shell, game_file, original, copy);
    return copy;
}

} // namespace bramble::editor
