#include "editor/panels/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/lists.hpp"
#include "editor/widgets/paint.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

struct Entry {
    std::string name;
    bool folder = false;
};

std::string size_text(const Path& file) {
    const std::uint64_t bytes = stamp_of(file).value_or(FileStamp{}).size;
    return bytes < 1'000'000 ? fmt::format("{} kB", (bytes + 999) / 1000) : fmt::format("{:.1f} MB", bytes / 1e6);
}

class FileBrowser {
public:
    explicit FileBrowser(FileRequest request) : request_(std::move(request)), name_(request_.name) {
        enter(is_folder(request_.folder) ? request_.folder : home_folder());
    }

    bool operator()(Shell& shell, bool first) {
        show_address(shell);
        const float height = std::clamp(ui::screen().height - ui::px(260), ui::px(100), ui::px(340));
        show_places(shell, height);
        ui::same_line();
        const bool opened = show_entries(height);

        ui::text_field("File name", name_,
                       {.hint = "A name, or a whole path",
                        .width = -ui::px(100),
                        .focus = std::exchange(refocus_, false) || first});
        ui::same_line(ui::px(12));
        if (ui::checkbox("All files", all_files_))
            enter(folder_);
        ui::label(problem_, theme::warning);
        const Verdict verdict = dialog_buttons(request_.saving ? "Save" : "Open", !trimmed(name_).empty());
        return opened || verdict == Verdict::Accepted ? !accept(shell) : verdict == Verdict::Undecided;
    }

private:
    bool wanted(const Path& file) const {
        return request_.extensions.empty() || std::ranges::count(request_.extensions, extension_of(file)) > 0;
    }

    void enter(const Path& folder) {
        folder_ = absolute_path(folder);
        entries_.clear();
        problem_.clear();
        for (const Path& path : folders_in(folder_))
            entries_.push_back({name_of(path), true});
        for (const Path& path : files_in(folder_))
            if (all_files_ || wanted(path))
                entries_.push_back({name_of(path), false});
        std::ranges::sort(entries_, {}, [](const Entry& entry) {
            return std::tuple(!entry.folder, lower_case(entry.name), entry.name);
        });
        refocus_ = true;
    }

    Path typed_path() const {
        const std::string name(trimmed(name_));
        if (name == "~" || name.starts_with("~/"))
            return absolute_path(home_folder() + name.substr(1));
        return absolute_path(join_path(folder_, name));
    }

    /// Gives whether a file was chosen.
    bool accept(Shell& shell) {
        Path path = typed_path();
        refocus_ = true;
        if (is_folder(path)) {
            enter(path);
            name_ = request_.name;
            return false;
        }
        if (request_.saving && !wanted(path))
            path += request_.extensions.front();
        if (request_.saving ? !is_folder(folder_of(path)) : !is_file(path)) {
            problem_ = request_.saving ? fmt::format("There is no folder {}", folder_of(path))
                                       : fmt::format("There is no file {}", path);
            return false;
        }
        shell.later([chosen = request_.chosen, path](Editor& editor) { chosen(editor, path); });
        return true;
    }

    void show_address(Shell& shell) {
        if (ui::icon_button(icon::up, "Up one folder", {.enabled = folder_ != "/"}))
            enter(folder_of(folder_));
        if (request_.saving) {
            ui::same_line(0);
            if (ui::icon_button(icon::add, "New folder"))
                ask_for_text(shell, "New folder", "Create", "", [this](Editor&, const std::string& name) {
                    make_folders(join_path(folder_, name));
                    enter(join_path(folder_, name));
                });
        }
        // The last folders of the path that fit.
        std::vector<Path> steps;
        float room = ui::room().width - 3 * ui::row_height();
        for (Path step = folder_; step != "/" && !step.empty(); step = folder_of(step)) {
            room -= ui::button_width(name_of(step)) + ui::px(8);
            if (room < 0 && !steps.empty())
                break;
            steps.insert(steps.begin(), step);
        }
        for (const Path& step : steps) {
            const ui::Scope own = ui::id(std::ssize(step));
            ui::same_line(0);
            ui::label("/", theme::faint);
            ui::same_line(0);
            if (ui::button(name_of(step), {.emphasis = ui::Emphasis::Flat}))
                enter(step);
        }
    }

    void show_places(const Shell& shell, float height) {
        std::vector<Path> places{home_folder()};
        const auto add = [&](const Path& folder) {
            if (std::ranges::count(places, folder) == 0)
                places.push_back(folder);
        };
        add(absolute_path("."));
        for (const Path& file : shell.editor.recent_files)
            add(folder_of(file));
        add("/");
        const ui::Scope list = ui::region("Places", {.size = {ui::px(160), height}});
        ui::rows(static_cast<int>(places.size()), [&](int index) {
            const Path& place = places[index];
            const std::string name = index == 0 ? "Home" : place == "/" ? "Computer" : name_of(place);
            if (ui::row(name, {.icon = index == 0 ? icon::home : icon::folder, .selected = place == folder_}).clicked)
                enter(place);
            ui::tip(place);
        });
    }

    /// Up and Down move through the list. Gives the entry moved to, or -1.
    int step_by_keys() {
        const int step = ui::take_key(Key::Down) ? 1 : ui::take_key(Key::Up) ? -1 : 0;
        if (step == 0 || entries_.empty())
            return -1;
        const auto at = std::ranges::find(entries_, name_, &Entry::name);
        const int next = at == entries_.end() ? 0 : static_cast<int>(at - entries_.begin()) + step;
        const int index = std::clamp(next, 0, static_cast<int>(entries_.size()) - 1);
        ui::stop_typing();
        name_ = entries_[index].name;
        refocus_ = true;
        return index;
    }

    /// Gives whether an entry was double-clicked.
    bool show_entries(float height) {
        ui::fill(Rect::at(ui::room().position(), {ui::room().width, height}), theme::field, ui::px(4));
        const ui::Scope own = ui::id(std::hash<Path>{}(folder_));
        const ui::Scope list = ui::region("Files", {.size = {0, height}, .padding = ui::px(4)});
        if (entries_.empty())
            ui::label("Nothing here to open", theme::faint);
        bool opened = false;
        const auto show = [&](int index) {
            const Entry& entry = entries_[index];
            const ui::RowResult row =
                ui::row(entry.name, {.icon = entry.folder ? icon::folder : icon_for(entry.name),
                                     .detail = entry.folder ? "" : size_text(join_path(folder_, entry.name)),
                                     .selected = entry.name == name_});
            if (row.clicked || row.double_clicked) {
                ui::stop_typing();
                name_ = entry.name;
            }
            opened = opened || row.double_clicked;
        };
        ui::rows(static_cast<int>(entries_.size()), show, step_by_keys());
        return opened;
    }

    FileRequest request_;
    Path folder_;
    std::string name_;
    std::vector<Entry> entries_;
    std::string problem_;
    bool all_files_ = false;
    bool refocus_ = false;
};

} // namespace

void open_file_browser(Shell& shell, FileRequest request) {
    std::string title = request.title;
    shell.open_dialog({std::move(title), 720, FileBrowser(std::move(request))});
}

} // namespace bramble::editor
