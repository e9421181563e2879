#pragma once

#include "editor/commands/editor.hpp"

namespace bramble::editor {

/// Runs once the saving is done; not if the user cancels or it fails.
using Then = std::function<void(Editor&)>;

/// Call it once: reads the recent files, and offers back the work of any editor that crashed.
void start_up(Editor& editor);

/// Call it about twice a second, and when the window gains focus: reloads what other programs have changed, or asks,
/// and reports a journal that cannot be written. Says whether anything needs drawing again.
bool watch_files(Editor& editor);

/// The same for the documents with no unsaved changes, and for the library, before a step that depends on all files.
void catch_up(Editor& editor);

struct MapSettings {
    IVec2 size{40, 30};
    IVec2 tile_size{16, 16};
    bool infinite = false;
    /// Start with the starter tileset, if its tiles are of this size.
    bool starter_tiles = true;
};

/// What a new map at `path` holds: a ground layer, a layer for details and one for objects.
Node blank_map(Workspace& workspace, const Path& path, const MapSettings& settings);
/// Opens an untitled map in a tab.
void new_map(Editor& editor, const MapSettings& settings);
/// Opens a map in a tab, or brings its tab to the front.
void open_map(Editor& editor, const Path& path);
/// Tilesets and templates are changed from a map's tab, and a deleted file has none.
bool can_have_tab(const Document& document);
void ask_to_open(Editor& editor);
/// Where the file browser should start: by the active document, the last file, or in the working folder.
Path usual_folder(const Editor& editor);
/// Puts a file at the head of `Editor::recent_files`, for the next start too.
void note_recent(Editor& editor, const Path& path);

/// Asks for a name if it has none, and before overwriting or putting back what another program changed or removed.
/// With it go the modified documents that it uses and that have no tab, such as tilesets, and those that share an
/// unsaved step with it.
void save(Editor& editor, DocumentId document, const Then& then = {});
/// Asks for a name, and before overwriting a file.
void save_as(Editor& editor, DocumentId document, const Then& then = {});
void save_all(Editor& editor, const Then& then = {});
/// Whether `save` has anything to write: for the mark on a tab.
bool needs_saving(Editor& editor, DocumentId document);

/// Writes a document to `path`, with the files of Bramble's that it needs, and asks nothing. Throws Error.
void write_document(Editor& editor, DocumentId document, const Path& path, const Consent& consent = {});

inline void save_moved(Editor&, const UndoStep&) {}

/// Sentences to add to a question about giving up the changes in these documents: which steps that leaves half done.
/// Empty if none.
std::string half_done_without(const Editor& editor, const std::vector<DocumentId>& documents);

/// Reads a document's file again. It asks first if that would leave a step half done.
void revert(Editor& editor, DocumentId document);

// These ask before losing changes.
/// A saved document that shares a step with another tab only loses its tab, so that the step can still be undone.
void close_tab(Editor& editor, DocumentId document);
void close_all(Editor& editor, const Then& then = {});
void quit(Editor& editor);

/// Asks where a file that the active map cannot find (a Gap's) is, then calls `relink`.
void ask_to_locate(Editor& editor, const Path& missing);
/// Points the active map and its tilesets at `found`, and at any other missing file that has moved along with it.
void relink(Editor& editor, const Path& missing, const Path& found);

} // namespace bramble::editor
