#pragma once

#include "editor/panels/forms/form.hpp"

// Lists to pick names and files from, so that none has to be remembered.
namespace bramble::editor {

/// One line of a picker.
struct Pick {
    std::string label;
    /// Paler, at the right. It is searched too.
    std::string detail;
    icon::Icon icon;
    /// Queued when it is picked.
    std::function<void(Editor&)> take;
    bool current = false;
    /// A picture or a sprite, which is shown in place of the icon, or a sound, which can be heard.
    Path sample;
};

using Picks = std::vector<Pick>;

/// Fills an open popup with a search box and what matches it. `listed` is asked once, when it opens. What `more` gives
/// for the text that has been typed stays in sight under the list: that is where new things are made.
void show_picks(Shell& shell, FunctionRef<Picks()> listed, FunctionRef<Picks(const std::string& typed)> more);

/// Does something with a name that has been picked or made.
using TakeName = std::function<void(Editor&, const std::string&)>;

/// Sets the field; an empty text clears it.
TakeName setter_of(const FieldEdit& edit);
/// A drop-down for a field that shows `shown`, and offers "None" first if the field may be cleared.
void show_picker(Shell& shell, const FieldEdit& edit, std::string_view shown, FunctionRef<Picks()> listed,
                 FunctionRef<Picks(const std::string& typed)> more, int buttons_after = 0);

/// `New flag "met"` or, with nothing typed, one that asks for the name.
Pick pick_for_new(Shell& shell, std::string_view what, const std::string& typed, const TakeName& make);

/// Does something with a flag's name or an item's.
using TakeCounter = std::function<void(Editor&, bool item, const std::string&)>;
/// Fills an open popup with the flags and the items of the game that `holder` is in, and makes new ones.
void show_counter_picks(Shell& shell, const Path& holder, const TakeCounter& take);

/// Starts a sound, or stops it if it is music that is playing.
void hear(Shell& shell, const Path& sound);
/// Whether it is music that `hear` has started. Music stops once nobody asks, as its button is then out of sight.
bool is_heard(Shell& shell, const Path& sound);

void add_picker(Shell& shell);
void add_name_pickers(Shell& shell);
void add_file_pickers(Shell& shell);
void add_condition_builder(Shell& shell);

} // namespace bramble::editor
