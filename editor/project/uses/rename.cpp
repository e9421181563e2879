#include "editor/project/uses/rename.hpp"

#include "editor/commands/files/assets.hpp"
#include "editor/commands/map/layers.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/uses/rewrite.hpp"
#include "editor/project/world/patterns.hpp"
#include "engine/core/text.hpp"
#include "engine/story/condition.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// Whether the use is of that sort and name, on whichever map.
bool has_name(const Use& use, const Named& named) {
    if (use.name != named.name || use.table != named.table)
        return false;
    if (named.kind == FieldKind::Any)
        return use.names_file();
    return named.kind == FieldKind::Object ? use.names_object() : use.kind == named.kind;
}

/// Tells which uses mean one thing, where several maps may have an object of its name.
class Matcher {
public:
    Matcher(const Project& project, const Named& named) : project_(project), named_(named) {}

    bool operator()(const Use& use) {
        return has_name(use, named_) && (!use.names_object() || std::ranges::count(homes_of(use), named_.map) > 0);
    }

    /// The maps on which the use finds an object.
    const std::vector<Path>& homes_of(const Use& use) {
        const auto [entry, is_new] = homes_.try_emplace({use.file, use.maps, use.kind});
        if (!is_new)
            return entry->second;
        std::vector<Path> maps = project_.maps_of(use);
        // A script that nothing runs yet is taken to mean the one map that it can.
        const bool is_unused = maps.empty();
        if (is_unused)
            maps = project_.files(Role::Map);
        std::erase_if(maps, [&](const Path& map) {
            const auto names = use.kind == FieldKind::Spawn ? project_.spawns(map) : project_.objects(map);
            return !std::ranges::binary_search(names, named_.name);
        });
        return entry->second = is_unused && maps.size() > 1 ? std::vector<Path>() : std::move(maps);
    }

private:
    const Project& project_;
    const Named& named_;
    std::map<std::tuple<Path, std::vector<Path>, FieldKind>, std::vector<Path>> homes_;
};

void refuse_shared_use(const Project& project, Matcher& matcher, const Use& use, const Named& named) {
    for (const Path& map : matcher.homes_of(use))
        if (map != named.map)
            throw Error(use.file, use.place,
                        fmt::format("this means \"{}\" on {} too, and would no longer find it there", named.name,
                                    make_reference(project.game_file(), map)));
}

/// A world's hash covers the names of its flags, items, maps and music, so after a rename none can match.
void drop_hashes(Transaction& transaction, const Project& project) {
    for (const Path& file : project.files(Role::Recording)) {
        if (project.library().file(file, FileKind::Data)->root["expect"]["hash"].is_null())
            continue;
        const Document& recording = transaction.workspace().open(file, FileKind::Data);
        transaction.erase(recording.ref(recording.root()["expect"].as_node().id), "hash");
    }
}

/// The files that use a thing by either of its names.
std::set<Path> files_using(const Project& project, const Named& before, const Named& after) {
    Matcher is_before(project, before);
    Matcher is_after(project, after);
    std::set<Path> files;
    for (const Use& use : project.uses([&](const Use& one) { return is_before(one) || is_after(one); }))
        files.insert(use.file);
    return files;
}

/// Undo and redo reach only the files that the step changed, so they are refused once another uses the name.
void refuse_later_users(Editor& editor, Transaction& transaction, const Path& game_file, const Named& before,
                        const std::string& name) {
    const Named after{before.kind, name, before.map, before.table};
    transaction.check_with([&editor, game_file, before, after,
                            known = files_using(project_of(editor, game_file), before, after)](const UndoStep& step,
                                                                                               Direction direction) {
        const bool is_undo = direction == Direction::Undo;
        const Project project = project_of(editor, game_file);
        for (const Path& file : files_using(project, before, after)) {
            const Document* const open = editor.workspace.find(file);
            if (!(open && step.changes(open->id())) && !known.contains(file))
                throw Error(fmt::format("\"{}\" cannot be {}, because {} has come to use that name since.", step.label,
                                        is_undo ? "undone" : "redone", make_reference(game_file, file)));
        }
        // What a world's patterns match is not among the library's sources.
        for (const Path& world : project.files(Role::World))
            project.library().forget(world);
    });
}

/// Whether a move changes how the use is written.
bool follows(const Use& use, const FileMove& move) {
    return use.names_file() &&
           (use.name == move.from || (use.file == move.from && folder_of(move.from) != folder_of(move.to)));
}

void rewrite_paths(Transaction& transaction, const Path& game_file, const std::vector<OpenUse>& uses,
                   const FileMove& move) {
    const auto moved = [&](const Path& path) { return path == move.from ? move.to : path; };
    for (const OpenUse& open : uses) {
        const bool in_recording =
            role_of(transaction.workspace().find(open.holder.document)->file()) == Role::Recording;
        rewrite(transaction, open, moved(open.use.name), in_recording ? game_file : moved(open.use.file));
    }
}

FollowMove following_in(const Path& game_file) {
    return [game_file](const File& file, const FileMove& move) {
        if (!is_inside(folder_of(game_file), file.path) || is_trashed(file.path))
            return file.root;
        Workspace scratch;
        const Document& copy = scratch.open(file.path, file.kind);
        Transaction transaction(scratch, "");
        transaction.set_root(copy.id(), file.root);
        rewrite_paths(transaction, game_file,
                      uses_in(scratch, game_file, copy, [&](const Use& use) { return follows(use, move); }), move);
        return copy.root();
    };
}

std::string report(std::string_view done, const std::vector<OpenUse>& changed) {
    const auto uses = std::ranges::count(changed, false, [](const OpenUse& open) { return open.use.declares; });
    return fmt::format("{}, and updated {} use{}", done, uses, uses == 1 ? "" : "s");
}

} // namespace

std::vector<Use> uses_of(const Project& project, const Named& named) {
    Matcher matches(project, named);
    return project.uses([&](const Use& use) { return !use.declares && matches(use); });
}

void check_new_name(const Project& project, const Named& named, const std::string& name) {
    if (trimmed(name).empty() || name != trimmed(name))
        throw Error("A name cannot be empty, or start or end with a space");
    const bool is_object = named.kind == FieldKind::Object;
    if (is_object && name == "hero")
        throw Error("To scripts, \"hero\" is the hero");
    if (!is_object && !fits_in_condition(name))
        throw Error("The name must fit in a condition, so it cannot hold , < > = ! & | : { or }");
    const std::vector<std::string> taken = is_object                       ? project.objects(named.map)
                                           : named.kind == FieldKind::Flag ? project.flags()
                                                                           : project.rows(named.table);
    if (name != named.name && std::ranges::binary_search(taken, name))
        throw Error(fmt::format("There is already one called \"{}\"", name));
}

void rename(Editor& editor, const Path& game_file, const Named& named, const std::string& name) {
    require_own(game_file);
    catch_up(editor);
    const Project project = project_of(editor, game_file);
    check_new_name(project, named, name);
    if (name == named.name)
        return;
    Matcher matcher(project, named);
    const std::vector<OpenUse> changed =
        open_uses(editor.workspace, project, [&](const Use& use) { return matcher(use); });
    for (const OpenUse& open : changed)
        if (open.use.names_object())
            refuse_shared_use(project, matcher, open.use, named);
    // An object that takes its spawn from a template, but leads to another map, must not follow the template.
    const bool changes_model = std::ranges::any_of(changed, [&](const OpenUse& open) {
        const FileKind kind = editor.workspace.find(open.holder.document)->file().kind;
        return kind == FileKind::Template || kind == FileKind::Tileset;
    });
    const std::vector<OpenUse> pinned = open_uses(editor.workspace, project, [&](const Use& use) {
        return changes_model && use.spelling == Spelling::Inherited && has_name(use, named) && !matcher(use);
    });

    Transaction transaction(editor.workspace, "Rename " + named.name);
    // Keys go last, because renaming one replaces the nodes below it.
    for (const bool keys : {false, true})
        for (const OpenUse& open : changed)
            if ((open.use.spelling == Spelling::Key) == keys)
                rewrite(transaction, open, name);
    for (const OpenUse& open : pinned)
        rewrite(transaction, open, named.name);
    if (named.kind != FieldKind::Object) {
        drop_hashes(transaction, project);
        note_renaming(transaction, game_file,
                      {named.kind == FieldKind::Flag ? Renaming::flag : table_for(named.table).noun, named.name, name});
    }
    refuse_later_users(editor, transaction, game_file, named, name);
    transaction.commit();
    editor.status = report("Renamed " + named.name, changed);
}

void follow_rename(Editor& editor, NodeRef object, const std::string& old, std::uint64_t merge) {
    const Node* const node = editor.workspace.find(object);
    const Document* const map = editor.workspace.find(object.document);
    if (!node || old.empty() || (*node)["name"] == old || is_borrowed(map->path()))
        return;
    // The object has its new name already.
    forbid_cancelling();
    const std::string name((*node)["name"].as_string());
    const Project project = project_of(editor, map->path());
    // A copy that is given a name of its own takes nothing from the original.
    if (std::ranges::binary_search(project.objects(map->path()), old))
        return;
    const Named named{FieldKind::Object, old, map->path()};
    Transaction transaction(editor.workspace, "Rename " + old);
    transaction.set(object, "name", old);
    if (uses_of(project_of(editor, map->path()), named).empty())
        return;
    try {
        rename(editor, project.game_file(), named, std::string(trimmed(name)));
    } catch (const Error&) {
        transaction.commit(merge);
        throw;
    }
    transaction.commit(merge);
}

std::vector<Use> uses_of_selection(Editor& editor) {
    if (!editor.map() || editor.view().objects.empty())
        return {};
    const std::set<NodeId> selected(editor.view().objects.begin(), editor.view().objects.end());
    std::set<std::string> going;
    std::set<int> going_ids;
    std::set<std::string> staying;
    for (const MapRef compiled = editor.compiled_map(); const Layer& layer : compiled->layers) {
        for (const MapObject& object : layer.objects) {
            if (!object.name.empty())
                (selected.contains(object.node) ? going : staying).insert(object.name);
            if (selected.contains(object.node))
                going_ids.insert(object.id);
        }
    }
    std::erase_if(going, [&](const std::string& name) { return staying.contains(name); });
    if (going.empty())
        return {};
    const Path& map = editor.map()->path();
    const Project project = project_of(editor, map);
    return project.uses([&](const Use& use) {
        return use.names_object() && !use.declares && going.contains(use.name) &&
               !(use.file == map && going_ids.contains(use.object)) &&
               std::ranges::count(project.maps_of(use), map) > 0;
    });
}

void move_project_file(Editor& editor, const Path& game_file, const Path& from, const Path& to, bool agreed) {
    require_own(from);
    require_own(to);
    if (from == game_file)
        throw Error(from, "", "a game is found by this file, so it keeps its name");
    catch_up(editor);
    const Project project = project_of(editor, game_file);
    const Role role = role_of(project.library(), from);
    const std::optional<Error> trouble = survey(project.library(), game_file, from)->trouble;
    if (trouble && folder_of(from) != folder_of(to))
        throw Error(*trouble);
    if (file_kind_for(role) && !trouble)
        open_by_role(editor.workspace, from);
    const FileMove move{from, to};
    std::vector<OpenUse> changed =
        open_uses(editor.workspace, project, [&](const Use& use) { return follows(use, move); });

    Transaction transaction(editor.workspace, "Rename " + name_of(from));
    if (const std::string news = role == Role::Map ? keep_world_places(transaction, project, move) : "";
        !news.empty() && !agreed) {
        const auto go_on = [=](Editor& asked) { move_project_file(asked, game_file, from, to, true); };
        editor.requests.emplace_back(Question{"Move the map in its world?", news, {{"Move it", go_on}, {"Cancel"}}});
        return;
    }
    rewrite_paths(transaction, game_file, changed, move);
    if (role == Role::Map || role == Role::Sound) {
        drop_hashes(transaction, project);
        note_renaming(transaction, game_file,
                      {role == Role::Map ? Renaming::map : Renaming::sound, make_reference(game_file, from),
                       make_reference(game_file, to)});
    }
    refuse_later_users(editor, transaction, game_file, {FieldKind::Any, from}, to);
    transaction.move_at_commit(from, to, following_in(game_file));
    transaction.commit();
    std::erase_if(changed, [&](const OpenUse& open) { return open.use.name != from; });
    editor.status = report("Renamed " + name_of(from), changed);
}

void save_as_with_paths(Editor& editor, DocumentId document) {
    save_as(editor, document, [document, old = editor.workspace.find(document)->path()](Editor& saved) {
        Workspace& workspace = saved.workspace;
        const Document& moved = *workspace.find(document);
        if (moved.file().kind != FileKind::Data || role_of(moved.file()) == Role::Recording ||
            folder_of(old) == folder_of(moved.path()))
            return;
        std::vector<SetField> edits;
        for_each_use(
            workspace.library(), old, moved.file(), [&](const Use& use, const Node& holder, std::string_view key) {
                if (use.names_file())
                    edits.push_back(
                        {holder.id, std::string(key),
                         Value(make_reference(moved.path(), resolve_reference(old, holder[key].as_string())))});
            });
        for (SetField& edit : edits)
            workspace.amend(document, std::move(edit));
        write_document(saved, document, moved.path());
    });
}

void delete_flag(Editor& editor, const Path& game_file, const std::string& flag) {
    require_own(game_file);
    catch_up(editor);
    const Project project = project_of(editor, game_file);
    const std::vector<OpenUse> found =
        open_uses(editor.workspace, project, [&](const Use& use) { return has_name(use, {FieldKind::Flag, flag}); });
    Transaction transaction(editor.workspace, "Delete " + flag);
    for (const OpenUse& open : found) {
        if (open.use.spelling == Spelling::Value)
            transaction.remove(open.holder);
        else
            rewrite(transaction, open, "");
    }
    drop_hashes(transaction, project);
    note_renaming(transaction, game_file, {Renaming::flag, flag});
    transaction.commit();
}

void delete_declared(Editor& editor, const Path& game_file, const Named& named) {
    require_own(game_file);
    const auto is_it = [&](const Use& use) {
        return use.declares && has_name(use, named) && (!use.names_object() || use.file == named.map);
    };
    const std::vector<OpenUse> found = open_uses(editor.workspace, project_of(editor, game_file), is_it);
    Transaction transaction(editor.workspace, "Delete " + named.name);
    for (const OpenUse& open : found) {
        if (open.use.names_object()) {
            retire_object_ids(transaction, open.holder.document);
            transaction.remove(open.holder);
        } else {
            transaction.erase(open.holder, open.key);
        }
    }
    if (named.kind == FieldKind::Row)
        note_renaming(transaction, game_file, {table_for(named.table).noun, named.name});
    transaction.commit();
}

} // namespace bramble::editor
