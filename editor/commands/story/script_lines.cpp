#include "editor/commands/story/script_lines.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/features/features.hpp"
#include "engine/story/scripts/step_kind.hpp"
#include "engine/tiled/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace bramble::editor {
namespace {

std::string describe(const Term& term) {
    if (term.value == 0 && term.comparison == Comparison::NotEqual)
        return (term.item ? "has " : "") + term.name;
    if (term.value == 0 && term.comparison == Comparison::Equal)
        return (term.item ? "has no " : "not ") + term.name;
    if (term.item)
        return fmt::format("has {} {} {}", sign_for(term.comparison), term.value, term.name);
    return fmt::format("{} {} {}", term.name, sign_for(term.comparison), term.value);
}

std::string condition_in_words(const std::string& text) {
    try {
        return editor::describe(parse_condition(text));
    } catch (const Error&) {
        return text;
    }
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const std::string_view part : split(text, '\n'))
        if (!trimmed(part).empty())
            line += (line.empty() ? "" : " / ") + std::string(trimmed(part));
    return line;
}

std::string value_in_words(const Field& field, const Value& value) {
    if (value.is(Value::Kind::Bool))
        return value.as_bool() ? "yes" : "no";
    if (!value.is(Value::Kind::String))
        return value.is_null() ? "" : format_json(value);
    if (field.kind == FieldKind::Condition)
        return condition_in_words(value.as_string());
    return is_file_kind(field.kind) ? stem_of(value.as_string()) : on_one_line(value.as_string());
}

/// The first field's value, and then the others that are given, each after its key.
std::string summary_of(const Node& node, Fields fields) {
    std::string summary;
    for (const Field& field : fields) {
        const bool leads = &field == &fields.front() && field.kind != FieldKind::Bool;
        const std::string words =
            holds_lines(field) ? "" : value_in_words(field, leads ? field.in(node) : node[field.key]);
        if (!words.empty())
            summary += leads ? words : fmt::format("{}{} {}", summary.empty() ? "" : "  ·  ", field.key, words);
    }
    return summary;
}

class Lister {
public:
    std::vector<ScriptLine> lines;

    void add_steps(const Node& holder, std::string_view key, int parent) {
        const List& steps = holder[key].as_list();
        for (int index = 0; index < std::ssize(steps); ++index)
            add_step(steps[index].as_node(), {holder.id, std::string(key), index}, parent);
    }

private:
    /// `name` is what the line adds to its parent's place.
    int open(ScriptLine line, int parent, const std::string& name) {
        line.parent = parent;
        line.depth = parent < 0 ? 0 : lines[parent].depth + 1;
        line.place = parent < 0 ? name : lines[parent].place + ", " + name;
        lines.push_back(std::move(line));
        return static_cast<int>(lines.size()) - 1;
    }

    void close(int line) { lines[line].end = static_cast<int>(lines.size()); }

    void add_step(const Node& step, const Slot& slot, int parent) {
        const StepKind* const kind = find_step_kind(standard_steps(), step["do"].as_string());
        const Fields fields = kind ? Fields(kind->fields) : Fields();
        const int line = open({.node = step.id,
                               .slot = slot,
                               .fields = fields,
                               .word = step["do"].as_string(),
                               .summary = summary_of(step, fields)},
                              parent, fmt::format("step {}", slot.index + 1));
        for (const Field& field : fields) {
            if (field.kind == FieldKind::Steps)
                add_branch(step, field.key, line);
            else if (holds_lines(field))
                add_options(step, field, line);
        }
        close(line);
    }

    void add_branch(const Node& step, std::string_view key, int parent) {
        const std::string word(key);
        const int line =
            open({.kind = LineKind::Branch, .node = step.id, .slot = lines[parent].slot, .list = key, .word = word},
                 parent, word);
        add_steps(step, key, line);
        close(line);
    }

    void add_options(const Node& step, const Field& field, int parent) {
        lines[parent].list = field.key;
        const List& options = step[field.key].as_list();
        for (int index = 0; index < std::ssize(options); ++index) {
            const Node& option = options[index].as_node();
            const int line = open({.kind = LineKind::Option,
                                   .node = option.id,
                                   .slot = {step.id, std::string(field.key), index},
                                   .list = "steps",
                                   .fields = field.members,
                                   .word = "option",
                                   .summary = summary_of(option, field.members)},
                                  parent, fmt::format("option {}", index + 1));
            add_steps(option, "steps", line);
            close(line);
        }
    }
};

} // namespace

std::vector<ScriptLine> script_lines(const Node& script) {
    Lister lister;
    lister.add_steps(script, "steps", -1);
    return std::move(lister.lines);
}

int line_at_place(std::span<const ScriptLine> lines, std::string_view place) {
    int found = -1;
    int end = static_cast<int>(lines.size());
    for (int index = 0; index < end;) {
        const ScriptLine& line = lines[index];
        if (place == line.place || place.starts_with(line.place + ',')) {
            found = index++;
            end = line.end;
        } else {
            index = line.end;
        }
    }
    return found;
}

int line_of_node(std::span<const ScriptLine> lines, NodeId node) {
    const auto line = std::ranges::find(lines, node, &ScriptLine::node);
    return line == lines.end() || node == 0 ? -1 : static_cast<int>(line - lines.begin());
}

bool holds_lines(const Field& field) {
    return field.kind == FieldKind::Steps || (field.kind == FieldKind::Records && find_field(field.members, "steps"));
}

std::string describe(const Condition& condition) {
    std::string words;
    for (const Term& term : condition.terms)
        words += (words.empty() ? "" : " and ") + describe(term);
    return words;
}

std::string_view sign_for(Comparison comparison) {
    constexpr std::array<std::string_view, 6> signs{"=", "≠", "<", "≤", ">", "≥"};
    return signs.at(static_cast<std::size_t>(comparison));
}

} // namespace bramble::editor
