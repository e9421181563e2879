#pragma once

#include "editor/commands/editor.hpp"
#include "editor/commands/table.hpp"
#include "editor/panels/frame/layout_settings.hpp"
#include "editor/tools/toolbox.hpp"
#include "editor/widgets/icons.hpp"
#include "engine/data/field.hpp"

#include <typeindex>

namespace bramble::editor {

struct Shell;
struct FieldEdit;
struct MapCanvas;

/// Shows widgets in the current region. If it throws Error, the message is shown there instead.
using ShowPanel = std::function<void(Shell&)>;

/// A tab in one of the areas round the middle.
struct Panel {
    std::string title;
    Dock dock = Dock::LeftTop;
    ShowPanel show;
    /// Whether it has anything to show now. An area with no such panel gives up its room.
    std::function<bool(Shell&)> wanted;
    /// Otherwise its region has no padding and does not scroll, and it makes regions of its own.
    bool scrolls = true;
    /// Follows the title on its tab, as a count of problems does.
    std::function<std::string(Shell&)> badge;
};

/// What the middle shows for a kind of document that has a tab.
struct View {
    std::function<bool(Shell&, const Document&)> shows;
    icon::Icon icon;
    ShowPanel show;
};

/// A tab in the middle that is no document, such as the tileset editor. The active document stays what it was.
struct Page {
    /// Opening a page replaces the one that has the same id.
    std::string id;
    std::string title;
    icon::Icon icon;
    ShowPanel show;
    /// The panels make way for it.
    bool wide = false;
    /// It closes with this document, and makes it the active one while it is in front. 0 is none.
    DocumentId document = 0;
    ShowPanel closed;
};

/// A dialog. `show` gives false once it is done; see dialogs/dialog.hpp.
struct Modal {
    std::string title;
    /// On an ordinary screen.
    float width = 420;
    std::function<bool(Shell&, bool first)> show;
    /// Further requests wait until it is answered.
    bool question = false;

    int serial = 0;
    bool seen = false;
};

/// A button of the toolbar. One without a command is a divider.
struct ToolButton {
    std::string command;
    icon::Icon icon;
    std::string_view help;
};

/// Opens a file that was dropped, named on the command line or picked by name, and gives true; or gives false if it is
/// not of its kind. May throw Error.
using Opener = std::function<bool(Shell&, const Path&)>;

/// The Editor with all that its widgets keep. `furnish` fills the tables.
struct Shell {
    Shell() = default;
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    Editor editor;
    Toolbox toolbox{editor};
    LayoutSettings layout;

    CommandTable commands;
    std::vector<Panel> panels;
    std::vector<ToolButton> toolbar;
    // In these two the last that fits is used.
    std::vector<View> views;
    std::vector<Opener> openers;
    /// The widget that forms use for each kind of field.
    std::map<FieldKind, std::function<void(Shell&, const FieldEdit&)>> field_widgets;
    /// Fills the middle while nothing has a tab.
    ShowPanel start_page;
    /// Called in every pass, before any widget: for work that goes on while its panel is out of sight.
    std::vector<ShowPanel> chores;
    /// Paint over the map, in its canvas.
    std::vector<std::function<void(Shell&, const MapCanvas&)>> overlays;

    std::vector<Page> pages;
    /// The id of the page in front; empty while the active document is.
    std::string front_page;
    /// Only the last one shows.
    std::vector<std::shared_ptr<Modal>> dialogs;

    /// Runs `action` through `attempt` after this pass, so that no widget sees a document change under it.
    void later(std::function<void(Editor&)> action);
    /// The same for a command of the table.
    void run(std::string_view command);
    /// Gives whether there was anything to run.
    bool run_queued();

    void open_dialog(Modal dialog);
    void open_page(Page page);
    void close_page(const std::string& id);
    /// Brings a panel's tab to the front.
    void show_panel(std::string_view title);
    /// Throws Error.
    void open_path(const Path& path);

    /// Whether the canvas of a map is what the middle shows.
    bool map_in_front() const { return editor.map() && front_page.empty(); }
    /// Whether the command is enabled, and does not work on a map that is out of sight.
    bool can_run(const Command& command);

    /// The one T that is kept here for a panel, made when it is first asked for.
    template <class T>
    T& state() {
        std::shared_ptr<void>& kept = states_[typeid(T)];
        if (!kept)
            kept = std::make_shared<T>();
        return *static_cast<T*>(kept.get());
    }

private:
    std::vector<std::function<void(Editor&)>> queue_;
    std::map<std::type_index, std::shared_ptr<void>> states_;
    int last_dialog_ = 0;
};

/// Fills in the tables, with all that the editor has.
void furnish(Shell& shell);

} // namespace bramble::editor
