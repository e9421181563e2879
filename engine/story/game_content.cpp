#include "engine/story/game_content.hpp"

#include "engine/core/text.hpp"
#include "engine/story/objects/entity_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble {
namespace {

/// What `game.json` names is otherwise first opened on its screen, which for the ending is hours in.
void load_settings_files(Library& library, const Game& game) {
    std::vector<Path> pictures{game.intro.picture, game.title_screen.picture, game.ending.picture, game.theme.skin};
    std::vector<Path> others{game.title_screen.music, game.ending.music, game.theme.font, game.hero_sprite,
                             game.npc_sprite};
    for (const Item& item : game.items)
        pictures.push_back(item.icon);
    for (const auto& [occasion, sound] : game.sounds)
        others.push_back(sound);
    others.insert(others.end(), pictures.begin(), pictures.end());
    for (const Path& path : others)
        if (!path.empty() && !library.exists(path))
            throw Error(game.file, "", fmt::format("it names \"{}\", which is missing", game.name_for(path)));
    for (const Path& picture : pictures)
        if (!picture.empty())
            load_image(library, picture);
}

class Gatherer {
public:
    explicit Gatherer(GameContent& content) : content_(content) {}

    Reachable gather(const Path& first_map) {
        want(first_map, FieldKind::MapFile);
        // The list grows on the way.
        for (std::size_t next = 0; next < wanted_.size();) {
            const auto [path, kind] = wanted_[next++];
            try {
                if (kind == FieldKind::MapFile)
                    add_map(path);
                else
                    follow(found_.scripts.emplace_back(content_.script(path)));
            } catch (const Error& error) {
                found_.failures.push_back(error);
            }
        }
        return std::move(found_);
    }

private:
    void want(const Path& path, FieldKind kind) {
        if (!path.empty() && seen_.emplace(path, kind).second)
            wanted_.emplace_back(path, kind);
    }

    void add_map(const Path& map) {
        const GameMapRef game_map = found_.game_maps.emplace_back(content_.game_map(map));
        follow(game_map->on_arrival);
        for (const Entity& entity : game_map->entities)
            for (const ScriptRef& hook : entity.hooks)
                follow(hook);
        for (const auto neighbours = content_.neighbours(map); const Neighbour& neighbour : *neighbours)
            want(neighbour.map, FieldKind::MapFile);
    }

    void follow(const ScriptRef& script) {
        if (script)
            for_each_step(script->steps, [&](const Step& step) {
                for (const Field& field : step.kind->fields)
                    if (field.kind == FieldKind::MapFile || field.kind == FieldKind::ScriptFile)
                        want(step.arguments[field.key].as_string(), field.kind);
            });
    }

    GameContent& content_;
    std::set<std::pair<Path, FieldKind>> seen_;
    std::vector<std::pair<Path, FieldKind>> wanted_;
    Reachable found_;
};

} // namespace

GameContent::GameContent(Library& library, Path game_file, std::shared_ptr<const Registry> registry)
    : library_(&library), game_file_(std::move(game_file)), registry_(std::move(registry)) {}

GameRef GameContent::game() const {
    return library_->get<Game>(game_file_);
}

GameMapRef GameContent::game_map(const Path& map) {
    GameMapRef& last = last_game_maps_[map];
    last = library_->get<GameMap>(map, game_file_, [&] { return make_game_map(*this, map, last.get()); });
    return last;
}

ScriptRef GameContent::script(const Path& path) {
    return library_->get<Script>(path, game_file_, [&] { return load_script(*this, path); });
}

ScriptRef GameContent::sound_script(const Path& path) {
    ScriptRef found = script(path);
    if (!found->problems.empty())
        throw Error(found->problems.front().error);
    return found;
}

std::shared_ptr<const Entity> GameContent::entity_from(const Archetype& archetype, const Path& map) {
    const std::string variant = format_json(List{game_file_, archetype.type, archetype.name, archetype.properties});
    return library_->get<Entity>(map, variant, [&] {
        const MapRef compiled = library_->get<Map>(map);
        std::vector<Problem> problems;
        return EntityReader(*this, *compiled, problems).read(archetype);
    });
}

ScriptRef GameContent::script_at(const ScriptAddress& address) {
    try {
        if (!address.is_hook)
            return sound_script(address.file);
        if (address.archetype)
            return entity_from(*address.archetype, address.file)->on(address.cause);
        const GameMapRef home = game_map(address.file);
        if (address.key.empty())
            return home->on_arrival;
        const std::optional<int> entity = home->find(address.key);
        return entity ? home->entities[*entity].on(address.cause) : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

std::shared_ptr<const std::vector<Neighbour>> GameContent::neighbours(const Path& map) {
    if (worlds_revision_ != library_->revision()) {
        worlds_ = world_files(*game());
        worlds_revision_ = library_->revision();
    }
    std::string variant;
    for (const Path& world : worlds_)
        variant += world + '\n';
    return library_->get<std::vector<Neighbour>>(map, variant, [&] { return neighbours_of(*library_, worlds_, map); });
}

std::optional<Problem> GameContent::vet(const Field& field, const Value& value, const Path& holder,
                                        const std::string& place) const {
    const std::string& text = value.as_string();
    const auto problem = [&](ProblemKind kind, std::string cause) {
        return Problem{kind, Error(holder, place, std::move(cause))};
    };
    if (field.required && value == "" && field.kind != FieldKind::Text && field.kind != FieldKind::Condition)
        return problem(ProblemKind::BadValue, fmt::format("\"{}\" is empty", field.key));
    if (is_file_kind(field.kind) && !text.empty()) {
        const Path file = resolve_reference(holder, text);
        if (library_->exists(file))
            return std::nullopt;
        Problem missing = problem(field.kind == FieldKind::MapFile ? ProblemKind::DeadWarp : ProblemKind::MissingFile,
                                  fmt::format("its {}, \"{}\", is missing", field.key, text));
        missing.missing = file;
        return missing;
    }
    if (field.kind == FieldKind::Row)
        if (const auto unknown = game()->unknown_row(field.table, text))
            return problem(ProblemKind::UnknownItem, *unknown);
    if (field.kind != FieldKind::Condition)
        return std::nullopt;
    try {
        for (const Term& term : parse_condition(text).terms)
            if (const auto unknown = term.item ? game()->unknown_row(item_table, term.name) : std::nullopt)
                return problem(ProblemKind::UnknownItem, *unknown);
    } catch (const Error& error) {
        return problem(ProblemKind::BadValue, error.cause());
    }
    return std::nullopt;
}

Reachable gather_reachable(GameContent& content, const Path& first_map) {
    return Gatherer(content).gather(first_map);
}

std::vector<Error> load_for_play(GameContent& content, const Path& first_map, bool forgiving) {
    const GameRef game = content.game();
    if (first_map == game->start_map && !content.library().exists(first_map))
        throw Error(game->file, "start", fmt::format("its map, \"{}\", is missing", game->name_for(first_map)));
    load_settings_files(content.library(), *game);
    const Reachable reachable = gather_reachable(content, first_map);
    if (!reachable.failures.empty())
        throw Error(reachable.failures.front());
    std::vector<Error> warnings;
    if (game->lone && !reachable.game_maps.front()->has_walls())
        warnings.emplace_back(first_map, "",
                              "it has no walls, so the hero walks over everything; name a layer \"collision\" to make "
                              "what is on it block");
    for (const GameMapRef& game_map : reachable.game_maps) {
        require_files(*game_map->map);
        for (const Gap& gap : game_map->map->gaps)
            warnings.push_back(gap.error);
        for (const Problem& problem : game_map->problems) {
            if (!forgiving && (!game->lone || problem.kind == ProblemKind::OutsideMap))
                throw Error(problem.error);
            warnings.push_back(problem.error);
        }
    }
    if (!forgiving)
        for (const ScriptRef& script : reachable.scripts)
            content.sound_script(script->file);
    return warnings;
}

} // namespace bramble
