#include "engine/story/scripts/script.hpp"

#include "engine/content/record.hpp"
#include "engine/core/text.hpp"
#include "engine/story/game_content.hpp"

#include <fmt/core.h>

namespace bramble {
namespace {

class ScriptReader {
public:
    ScriptReader(GameContent& content, Script& script) : content_(content), script_(script) {}

    std::vector<Step> read_steps(const List& list, const std::string& outer) {
        std::vector<Step> steps;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const std::string place = fmt::format("{}step {}", outer, i + 1);
            try {
                if (std::optional<Step> step = read_step(list[i], place))
                    steps.push_back(std::move(*step));
            } catch (const Error& error) {
                script_.problems.push_back({ProblemKind::BadValue, error, list[i].as_node().id});
            }
        }
        return steps;
    }

private:
    const StepKind& kind_of(const Value& step, const std::string& place) const {
        if (!step["do"].is(Value::Kind::String))
            throw Error(script_.file, place, R"(a step needs "do", as in { "do": "say", "text": "Hello" })");
        if (const StepKind* const kind = find_step_kind(script_.registry->steps, step["do"].as_string()))
            return *kind;
        std::vector<std::string_view> names;
        for (const StepKind& kind : script_.registry->steps)
            if (!kind.is_internal)
                names.push_back(kind.name);
        throw Error(script_.file, place, unknown_word("step", step["do"].as_string(), names));
    }

    std::optional<Step> read_step(const Value& value, const std::string& place) {
        const Node& node = value.as_node();
        Step step{.kind = &kind_of(value, place), .place = place, .node = node.id};
        check_record(node, step.kind->fields, script_.file, place, "do");
        bool sound = true;
        for (const Field& field : step.kind->fields) {
            const Value& given = node[field.key];
            if (field.kind == FieldKind::Steps)
                step.branches.push_back(
                    {.steps = read_steps(given.as_list(), fmt::format("{}, {}, ", place, field.key))});
            else if (field.kind == FieldKind::Records && find_field(field.members, "steps"))
                read_options(given.as_list(), step);
            else if (!given.is_null())
                sound = read_argument(field, given, step) && sound;
        }
        return sound ? std::optional(std::move(step)) : std::nullopt;
    }

    void read_options(const List& options, Step& step) {
        static const Field when{"when", FieldKind::Condition};
        for (const Value& option : options) {
            const std::string place = fmt::format("{}, option {}", step.place, step.branches.size() + 1);
            const bool sound = vet(when, option["when"], place, step.node);
            step.branches.push_back({option["text"].as_string(),
                                     sound ? parse_condition(option["when"].as_string()) : Condition{},
                                     read_steps(option["steps"].as_list(), place + ", ")});
        }
    }

    bool read_argument(const Field& field, const Value& value, Step& step) {
        if (!vet(field, value, step.place, step.node))
            return false;
        if (field.kind == FieldKind::Condition)
            step.when = parse_condition(value.as_string());
        step.arguments.set(field.key,
                           is_file_kind(field.kind) ? resolve_reference(script_.file, value.as_string()) : value);
        return true;
    }

    bool vet(const Field& field, const Value& value, const std::string& place, NodeId node) {
        std::optional<Problem> problem = content_.vet(field, value, script_.file, place);
        if (!problem)
            return true;
        problem->node = node;
        script_.problems.push_back(std::move(*problem));
        return false;
    }

    GameContent& content_;
    Script& script_;
};

} // namespace

const Value& Step::operator[](std::string_view key) const {
    return Record(arguments, kind->fields)[key];
}

ScriptAddress address_of(const Script& script) {
    if (!script.subject)
        return {script.file};
    const std::shared_ptr<const Archetype>& archetype = script.subject->archetype;
    return {script.file, true, script.cause, script.subject->key, archetype ? std::optional(*archetype) : std::nullopt};
}

std::string cannot_walk(std::string_view actor) {
    if (!actor.empty())
        return fmt::format("\"{}\" is no npc, so it cannot walk or turn", actor);
    return "it names no actor, so it means the scenery whose script this is, which cannot walk or turn; make that an "
           "npc, or set the actor to \"hero\"";
}

Fields script_fields() {
    static const std::vector<Field> fields{
        {.key = "steps", .kind = FieldKind::Steps, .help = "Run from the top.", .required = true}};
    return fields;
}

Script load_script(GameContent& content, const Path& path) {
    const auto file = load_record(content.library(), path, script_format, script_fields());
    Script script{.file = path, .registry = content.registry()};
    script.steps = ScriptReader(content, script).read_steps(file->root["steps"].as_list(), "");
    return script;
}

void for_each_step(const std::vector<Step>& steps, const std::function<void(const Step&)>& visit) {
    for (const Step& step : steps) {
        visit(step);
        for (const Branch& branch : step.branches)
            for_each_step(branch.steps, visit);
    }
}

} // namespace bramble
