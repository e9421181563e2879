#include "engine/core/files/files.hpp"
#include "engine/audio/sound_file.hpp"
#include "engine/check/files/inventory.hpp"
#include "engine/content/record.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

FindingKind kind_of(ProblemKind kind) {
    switch (kind) {
    case ProblemKind::MissingFile:
        return FindingKind::MissingFile;
    case ProblemKind::UnknownItem:
        return FindingKind::UnknownItem;
    case ProblemKind::DeadWarp:
        return FindingKind::DeadWarp;
    case ProblemKind::OutsideMap:
        return FindingKind::OutsideMap;
    default:
        return FindingKind::BadValue;
    }
}

class FileChecker {
public:
    FileChecker(GameContent& content, const Inventory& inventory, Findings& findings)
        : content_(content), library_(content.library()), game_(*inventory.game), findings_(findings) {}

    void check_game() {
        if (!game_.lone)
            check_record(library_.file(game_.file, FileKind::Data)->root, game_fields(), "");
    }

    void check_game_map(const GameMap& game_map) {
        const Map& map = *game_map.map;
        check_map(map);
        check_sound("music", game_map.music, [&] { return Finding{.file = map.file, .place = "map properties"}; });
        std::map<int, const MapObject*> objects;
        for (const Layer& layer : map.layers)
            for (const MapObject& object : layer.objects)
                if (!game_map.problems.empty() && object.id != 0)
                    objects.try_emplace(object.id, &object);
        for (const Problem& problem : game_map.problems)
            check_problem(problem, objects.contains(problem.object) ? objects[problem.object] : nullptr);
        for (const Entity& entity : game_map.entities)
            for (const Property& given : game_map.object_of(entity).properties)
                if (const Field* const field = find_field(entity.type->fields, given.name); field && !game_.lone)
                    check_content(*field, resolve_reference(map.file, given.value.as_string()),
                                  [&] { return finding_at({}, map, game_map.object_of(entity), ""); });
    }

    void check_map(const Map& map) {
        for (const Gap& gap : map.gaps) {
            Finding finding = finding_from(FindingKind::BadValue, gap.error);
            finding.node = gap.node;
            if (gap.file.empty())
                findings_.add(finding, true);
            else
                add_about(gap.file, finding);
        }
    }

    void check_script(const Script& script) {
        for (const Problem& problem : script.problems)
            check_problem(problem, nullptr);
        for_each_step(script.steps, [&](const Step& step) {
            for (const Field& field : step.kind->fields)
                check_content(field, step.arguments[field.key].as_string(),
                              [&] { return Finding{.file = script.file, .place = step.place, .node = step.node}; });
        });
    }

    /// A map that cannot be played may still lack files, and a lone one need not be meant for play.
    void check_failure(const Error& failure, bool is_needed) {
        try {
            const MapRef map = library_.get<Map>(failure.file());
            check_map(*map);
            findings_.add(finding_from(FindingKind::BadValue, failure), !is_needed || game_.lone);
        } catch (const Error&) {
            findings_.add(finding_from(FindingKind::BadFile, failure), !is_needed);
        }
    }

    void check_world(const Path& file) {
        try {
            int number = 0;
            for (const auto world = library_.get<MapWorld>(file); const WorldEntry& entry : world->maps)
                if (++number; !library_.exists(entry.map))
                    add_about(entry.map,
                              {.file = file,
                               .place = fmt::format("map {}", number),
                               .message = fmt::format("\"{}\" is missing", make_reference(file, entry.map))});
        } catch (const Error& error) {
            findings_.add(finding_from(FindingKind::BadFile, error));
        }
    }

private:
    /// `path` as it is spelt on disk, whatever its case; empty if there is no such file.
    Path spelling_of(const Path& path) {
        const Path folder = folder_of(path);
        if (folder == path)
            return path;
        const Path real_folder = is_folder(folder) ? folder : spelling_of(folder);
        if (real_folder.empty())
            return {};
        const auto [entry, is_new] = listings_.try_emplace(real_folder);
        if (is_new && is_folder(real_folder)) {
            entry->second = files_in(real_folder);
            std::ranges::copy(folders_in(real_folder), std::back_inserter(entry->second));
        }
        Path wanted = join_path(real_folder, name_of(path));
        if (has(entry->second, wanted))
            return wanted;
        const auto same =
            std::ranges::find(entry->second, lower_case(wanted), [](const Path& one) { return lower_case(one); });
        return same == entry->second.end() ? Path() : *same;
    }

    /// For a file that is missing or unreadable. One that is only in the wrong case works on some systems.
    void add_about(const Path& file, Finding finding, FindingKind if_missing = FindingKind::MissingFile) {
        finding.kind = library_.exists(file) ? FindingKind::BadFile : if_missing;
        if (const Path real = library_.exists(file) ? Path() : spelling_of(file); is_file(real)) {
            finding.kind = FindingKind::NameCase;
            finding.message = fmt::format("it names \"{}\", but the file is \"{}\"; letter case counts on most systems",
                                          make_reference(finding.file, file), make_reference(finding.file, real));
        }
        if (!file.empty() && is_folder(file)) {
            finding.kind = FindingKind::BadFile;
            finding.message = fmt::format("\"{}\" is a folder, not a file", make_reference(finding.file, file));
        }
        findings_.add(std::move(finding));
    }

    void check_problem(const Problem& problem, const MapObject* object) {
        Finding finding = finding_from(kind_of(problem.kind), problem.error);
        finding.node = problem.node;
        finding.object = problem.object;
        finding.object_name = object ? object->name : "";
        // Other games use Bramble's names for their own ends, but not its kinds of file.
        const std::string ending = extension_of(problem.missing);
        const bool is_ours = ending == ".json" || ending == ".tmj" || ending == ".tmx";
        if (game_.lone && !is_ours && problem.kind != ProblemKind::OutsideMap)
            findings_.add(finding, true);
        else if (!problem.missing.empty())
            add_about(problem.missing, finding, finding.kind);
        else if (!object || object->id != problem.object || !is_a_sprite_fault(problem))
            findings_.add(finding);
    }

    /// Those are reported once, at the sprite or the icon, and not at each object.
    bool is_a_sprite_fault(const Problem& problem) const {
        const std::string ending = extension_of(problem.error.file());
        return problem.kind == ProblemKind::BadValue && problem.error.place().find("(object ") == std::string::npos &&
               ending != ".tmj" && ending != ".tmx";
    }

    void check_record(const Node& node, Fields fields, const std::string& place) {
        for (const Field& field : fields) {
            const Value& value = node[field.key];
            const std::string inner = place.empty() ? std::string(field.key) : fmt::format("{}, {}", place, field.key);
            if (field.kind == FieldKind::Record)
                check_record(value.as_node(), field.members, inner);
            for (const Member& entry : value.as_node().members)
                if (field.kind == FieldKind::Dictionary)
                    check_record(entry.value.as_node(), field.members, fmt::format("{}, {}", inner, entry.key));
            if (!is_file_kind(field.kind) || value.is_null())
                continue;
            if (const std::optional<Problem> problem = content_.vet(field, value, game_.file, place))
                add_about(problem->missing, finding_from({}, problem->error));
            check_content(field, resolve_reference(game_.file, value.as_string()),
                          [&] { return Finding{.file = game_.file, .place = place}; });
        }
    }

    /// Each file is opened once, and each place that names a bad one is told. A lone map's music may be another game's.
    void check_sound(std::string_view key, const Path& file, FunctionRef<Finding()> where) {
        if (file.empty() || !library_.exists(file))
            return;
        const auto [fault, is_new] = sound_faults_.try_emplace(file);
        try {
            if (is_new)
                require_playable_sound(file);
        } catch (const Error& error) {
            fault->second = error.cause();
        }
        if (fault->second.empty())
            return;
        Finding finding = where();
        finding.kind = FindingKind::BadFile;
        finding.message =
            fmt::format("its {}, \"{}\", cannot be played: {}", key, make_reference(finding.file, file), fault->second);
        const bool is_mild = game_.lone && finding.file == game_.file;
        findings_.add(std::move(finding), is_mild);
    }

    /// Reads a picture, font, sound or sprite that is there. `where` gives the place that names it.
    void check_content(const Field& field, const Path& file, FunctionRef<Finding()> where) {
        if (field.kind == FieldKind::SoundFile)
            return check_sound(field.key, file, where);
        if (!is_file_kind(field.kind) || file.empty() || !read_.insert(file).second || !library_.exists(file))
            return;
        try {
            if (field.kind == FieldKind::ImageFile)
                load_image(library_, file);
            else if (field.kind == FieldKind::FontFile)
                library_.get<Font>(file);
            else if (field.kind == FieldKind::SpriteFile)
                read_sprite(file);
        } catch (const Error& error) {
            Finding finding = field.kind == FieldKind::SpriteFile ? finding_from({}, error) : where();
            if (field.kind != FieldKind::SpriteFile)
                finding.message = fmt::format("its {}, \"{}\", cannot be read: {}", field.key,
                                              make_reference(finding.file, file), error.cause());
            add_about(file, finding);
        }
    }

    void read_sprite(const Path& file) {
        const auto sprite = load_record(library_, file, sprite_format, sprite_fields());
        if (const auto problem = content_.vet(*find_field(sprite_fields(), "image"), sprite->root["image"], file, ""))
            add_about(problem->missing, finding_from({}, problem->error));
        else
            library_.get<Sprite>(file);
    }

    GameContent& content_;
    Library& library_;
    const Game& game_;
    Findings& findings_;
    std::set<Path> read_;
    /// Empty for a sound that plays.
    std::map<Path, std::string> sound_faults_;
    std::map<Path, std::vector<Path>> listings_;
};

} // namespace

void check_files(GameContent& content, const Inventory& inventory, Findings& findings, Effort& effort) {
    FileChecker checker(content, inventory, findings);
    checker.check_game();
    for (const Error& failure : inventory.linked.failures)
        checker.check_failure(failure, true);
    for (const Error& failure : inventory.unplayable)
        checker.check_failure(failure, false);
    for (const GameMapRef& game_map : inventory.all_game_maps()) {
        effort.report();
        checker.check_game_map(*game_map);
    }
    for (const ScriptRef& script : inventory.all_scripts())
        checker.check_script(*script);
    for (const Path& world : inventory.worlds)
        checker.check_world(world);
}

} // namespace bramble::checker
