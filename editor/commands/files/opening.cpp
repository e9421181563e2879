// Starting up, new maps, opening, and what happens to files outside the editor.

#include "editor/commands/files/assets.hpp"
#include "editor/commands/files/files.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/document/journal.hpp"
#include "engine/content/game.hpp"
#include "engine/core/files/places.hpp"
#include "engine/features/features.hpp"
#include "engine/tiled/limits.hpp"
#include "engine/tiled/references.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bramble::editor {
namespace {

constexpr int recent_format = 1;
constexpr std::size_t most_recent_files = 12;

Path recent_list() {
    return join_path(state_folder(), "recent.json");
}

/// Nothing if the list is a newer Bramble's, and must be left alone. A damaged list is just empty.
std::optional<std::vector<Path>> read_recent() {
    std::vector<Path> files;
    try {
        const File list = load_file(recent_list(), FileKind::Data);
        if (list.root["format"].as_int() > recent_format)
            return std::nullopt;
        for (const Value& file : list.root["files"].as_list())
            files.push_back(file.as_string());
    } catch (const Error&) {
        files.clear();
    }
    return files;
}

void take_back(Editor& editor, LostWork& work) {
    forbid_cancelling();
    // With the file open first, one undo leads back to what it holds.
    for (const LostDocument& lost : work.documents) {
        try {
            editor.workspace.open(lost.file.path, lost.file.kind);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the journal holds all that is needed
        }
    }
    for (const DocumentId document : editor.workspace.recover(work)) {
        editor.views.erase(document);
        if (can_have_tab(*editor.workspace.find(document)))
            activate(editor, document);
    }
    if (std::ranges::count(editor.tabs, editor.workspace.active) == 0)
        editor.workspace.active = 0;
    editor.status = "Recovered your changes. They are not saved yet";
}

void offer_lost_work(Editor& editor, std::vector<LostWork> found) {
    std::string names;
    for (const LostWork& work : found)
        for (const LostDocument& lost : work.documents)
            names += "\n    " + (is_inside(untitled_folder(), lost.file.path) ? stem_of(lost.file.path)
                                                                              : shown_path(lost.file.path));
    const auto held = std::make_shared<std::vector<LostWork>>(std::move(found));
    const auto recover = [held](Editor& into) {
        for (LostWork& work : *held)
            take_back(into, work);
    };
    const auto discard = [held](Editor&) {
        for (const LostWork& work : *held)
            work.journal.remove();
    };
    editor.requests.emplace_back(Question{
        "Recover unsaved work?",
        fmt::format("The editor stopped with changes unsaved in:{}\nRecovering them changes no file until you save.",
                    names),
        {{"Recover", recover}, {"Discard them", discard}, {"Ask next time"}}});
}

void reload(Editor& editor, DocumentId document) {
    editor.workspace.reload(document);
    if (const auto view = editor.views.find(document); view != editor.views.end())
        view->second.marked.clear();
    editor.status = "Reloaded " + editor.workspace.find(document)->title();
}

void report(Editor& editor, const Interrupted& change) {
    const FileMove* const move = change.moves.empty() ? nullptr : &change.moves.front();
    const std::string what =
        move ? fmt::format("moving {} to {}", shown_path(move->from), shown_path(move->to)) : "saving several files";
    if (!change.failure) {
        editor.status =
            fmt::format("Finished {}, which had been interrupted", move ? "moving " + name_of(move->from) : what);
        return;
    }
    editor.requests.emplace_back(Question{
        "A change was left unfinished",
        fmt::format("The editor stopped while {}, and that cannot be finished.\n{}\n{}", what, change.failure->what(),
                    move ? "No file has been removed, and some may still use the old name."
                         : "The Problems panel shows what no longer fits."),
        {{"OK"}}});
}

void answer_outside_change(Editor& editor, const Document& document, bool is_there) {
    const DocumentId id = document.id();
    if (!is_there && !document.modified() && std::ranges::count(editor.tabs, id) == 0) {
        editor.workspace.close(id);
    } else if (!is_there) {
        editor.workspace.mark_unsaved(id);
        editor.status = document.title() + " is no longer on the disk. Saving can put it back";
    } else if (document.modified()) {
        const auto take_theirs = [id](Editor& asked) { reload(asked, id); };
        editor.requests.emplace_back(
            Question{"Changed by another program",
                     fmt::format("{} has changed on the disk, and has unsaved changes here. Reloading can be undone.{}",
                                 document.title(), half_done_without(editor, {id})),
                     {{"Reload", take_theirs}, {"Keep mine"}}});
    } else {
        try {
            reload(editor, id);
        } catch (const Error& error) {
            // It may be half written, and the next change brings another try.
            editor.status = fmt::format("Not reloaded: {}", error.what());
        } catch (const Cancelled&) {
            editor.workspace.mark_unsaved(id);
            editor.status = document.title() + " has changed on the disk, and was not reloaded";
        }
    }
}

bool report_journal(Editor& editor) {
    const std::optional<Error> failure = editor.workspace.journal().failure();
    const bool is_news = failure && !editor.journal_failed;
    editor.journal_failed = failure.has_value();
    if (is_news)
        editor.requests.emplace_back(Question{
            "Changes cannot be recovered",
            fmt::format("{}\nUntil this is put right, a crash would lose what you have not saved.", failure->what()),
            {{"OK"}}});
    return is_news;
}

/// Where `lost` would be if it had moved along with `missing`, which is now `found`.
Path moved_along(const Path& lost, const Path& missing, const Path& found) {
    return lost == missing ? found : resolve_reference(found, make_reference(missing, lost));
}

} // namespace

void start_up(Editor& editor) {
    editor.recent_files = read_recent().value_or(std::vector<Path>{});
    std::vector<Error> trouble;
    std::vector<Interrupted> interrupted;
    if (std::vector<LostWork> found = find_lost_work(trouble, &interrupted); !found.empty())
        offer_lost_work(editor, std::move(found));
    for (const Interrupted& change : interrupted)
        report(editor, change);
    for (const Error& error : trouble)
        editor.requests.emplace_back(Question{"Unsaved work cannot be recovered", error.what(), {{"OK"}}});
}

void note_recent(Editor& editor, const Path& path) {
    // Read again, because another editor may have added to it.
    const std::optional<std::vector<Path>> stored = read_recent();
    std::vector<Path> files = stored && !stored->empty() ? *stored : editor.recent_files;
    // One map stands for its whole game.
    const Path game = game_file_above(editor.workspace.library(), path);
    std::erase_if(
        files, [&](const Path& file) { return file == path || (!game.empty() && is_inside(folder_of(game), file)); });
    files.insert(files.begin(), path);
    files.resize(std::min(files.size(), most_recent_files));
    editor.recent_files = files;
    if (!stored)
        return;
    try {
        make_folders(state_folder());
        save_file(
            {recent_list(), FileKind::Data, {{"format", recent_format}, {"files", List(files.begin(), files.end())}}});
    } catch (const Error& error) {
        editor.status = error.what();
    }
}

bool watch_files(Editor& editor) {
    if (editor.workspace.busy())
        return false;
    bool any = report_journal(editor);
    std::erase_if(editor.noticed, [&](const auto& entry) { return !editor.workspace.find(entry.first); });
    for (const Document* const document : editor.workspace.documents()) {
        const std::optional<FileStamp> now = stamp_of(document->path());
        if (now == document->stamp || !document->stamp) {
            editor.noticed.erase(document->id());
            continue;
        }
        // Some programs save by removing the file first, so one that is gone gets until the next look to come back.
        const auto [noticed, is_first] = editor.noticed.try_emplace(document->id(), now ? now : document->stamp);
        if (is_first ? !now : std::exchange(noticed->second, now) == now)
            continue;
        answer_outside_change(editor, *document, now.has_value());
        any = true;
    }
    any = editor.workspace.refresh_library() || any;
    if (any)
        attempt(editor, [] {});
    return any;
}

void catch_up(Editor& editor) {
    if (editor.workspace.busy())
        return;
    for (const Document* const document : editor.workspace.documents())
        if (document->stamp && !document->modified() && editor.workspace.changed_outside(document->id()))
            answer_outside_change(editor, *document, stamp_of(document->path()).has_value());
    editor.workspace.refresh_library();
}

void revert(Editor& editor, DocumentId document) {
    const std::string warning = half_done_without(editor, {document});
    if (warning.empty())
        return reload(editor, document);
    editor.requests.emplace_back(
        Question{"Reload the file?",
                 fmt::format("Reloading {} gives up its changes.{}", editor.workspace.find(document)->title(), warning),
                 {{"Reload", [document](Editor& asked) { reload(asked, document); }}, {"Cancel"}}});
}

Node blank_map(Workspace& workspace, const Path& path, const MapSettings& settings) {
    constexpr int tile_layers = 2;
    check_map_size(settings.size, tile_layers);
    const IVec2 tile = settings.tile_size;
    if (std::min(tile.x, tile.y) < 1 || std::max(tile.x, tile.y) > max_tile_side)
        throw Error(fmt::format("A tile has from 1 to {} pixels a side", max_tile_side));
    const IRect cells = settings.infinite ? IRect{} : IRect::at({}, settings.size);
    List layers{blank_layer(LayerType::Tiles, "Ground", cells), blank_layer(LayerType::Tiles, "Details", cells),
                blank_layer(LayerType::Objects, "Objects", cells)};
    int next_id = 1;
    for (Value& layer : layers)
        layer.node()->set("id", next_id++);

    List tilesets;
    Gid first_gid = 1;
    for (const std::string_view name : {"tilesets/outdoors.tsj", "tilesets/props.tsj"}) {
        const Path file = join_path(starter_folder(), name);
        const auto tileset = settings.starter_tiles && is_file(file) ? workspace.library().get<Tileset>(file) : nullptr;
        if (!tileset || (tilesets.empty() && tileset->tile_size != tile))
            break;
        tilesets.emplace_back(embedded_copy(file, path)).node()->set("firstgid", first_gid);
        first_gid += tileset->tiles[tileset->by_id.back()].id + 1;
    }
    return {{"type", "map"},
            {"version", "1.10"},
            {"orientation", "orthogonal"},
            {"renderorder", "right-down"},
            {"width", settings.size.x},
            {"height", settings.size.y},
            {"tilewidth", tile.x},
            {"tileheight", tile.y},
            {"infinite", settings.infinite},
            {"nextlayerid", next_id},
            {"nextobjectid", 1},
            {"tilesets", std::move(tilesets)},
            {"layers", std::move(layers)}};
}

void new_map(Editor& editor, const MapSettings& settings) {
    Node root = blank_map(editor.workspace, join_path(untitled_folder(), "map.tmj"), settings);
    activate(editor, editor.workspace.open_untitled(std::move(root)).id());
}

void open_map(Editor& editor, const Path& path) {
    const std::size_t open_before = editor.workspace.documents().size();
    const Document& map = editor.workspace.open(path, FileKind::Map);
    try {
        editor.workspace.compiled_map(map.id());
        report_progress();
        forbid_cancelling();
    } catch (...) {
        if (editor.workspace.documents().size() > open_before)
            editor.workspace.close(map.id());
        throw;
    }
    activate(editor, map.id());
    if (!map.untitled())
        note_recent(editor, map.path());
}

bool can_have_tab(const Document& document) {
    const FileKind kind = document.file().kind;
    return (kind == FileKind::Map || kind == FileKind::Data) && !is_trashed(document.path());
}

Path usual_folder(const Editor& editor) {
    const Document* const active = editor.workspace.find(editor.workspace.active);
    if (active && !is_borrowed(active->path()))
        return folder_of(active->path());
    for (const Path& recent : editor.recent_files)
        if (!is_borrowed(recent) && is_file(recent))
            return folder_of(recent);
    return absolute_path(".");
}

void ask_to_open(Editor& editor) {
    editor.requests.emplace_back(
        FileRequest{"Open a map", false, usual_folder(editor), "", {".tmj", ".json", ".tmx"}, open_map});
}

void ask_to_locate(Editor& editor, const Path& missing) {
    const Path near = is_folder(folder_of(missing)) ? folder_of(missing) : usual_folder(editor);
    editor.requests.emplace_back(FileRequest{
        "Where is " + name_of(missing) + "?", false, near, "", {}, [missing](Editor& asked, const Path& found) {
            relink(asked, missing, found);
        }});
}

void relink(Editor& editor, const Path& missing, const Path& found) {
    const MapRef map = editor.compiled_map();
    std::vector<std::pair<Path, FileKind>> holders{{map->file, FileKind::Map}};
    for (const MapTileset& listed : map->tilesets)
        if (listed.tileset && !listed.tileset->gaps.empty() && listed.tileset->file != map->file)
            holders.emplace_back(listed.tileset->file, FileKind::Tileset);
    for (const auto& [path, held] : map->templates)
        if (std::ranges::any_of(map->gaps, [&](const Gap& gap) { return held && gap.error.file() == path; }))
            holders.emplace_back(path, FileKind::Template);

    Transaction transaction(editor.workspace, "Locate " + name_of(missing));
    for (const auto& [path, kind] : holders) {
        const Document& holder = editor.workspace.open(path, kind);
        std::vector<std::tuple<NodeId, std::string, Path>> changes;
        for_each_reference(holder.file(), path_properties(), [&](const Reference& reference) {
            const Path there = moved_along(reference.target, missing, absolute_path(found));
            if (reference.target == missing || (!is_file(reference.target) && is_file(there)))
                changes.emplace_back(reference.holder.id, reference.key, there);
        });
        for (const auto& [node, key, target] : changes)
            transaction.set(holder.ref(node), key, make_reference(path, target));
    }
    // What was chosen may be of no use either, and the user should hear so at once.
    const MapRef relinked = editor.compiled_map();
    for (const Gap& gap : relinked->gaps)
        if (gap.file == absolute_path(found))
            throw Error(gap.error);
    transaction.commit();
}

} // namespace bramble::editor
