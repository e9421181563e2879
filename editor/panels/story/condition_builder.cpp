#include "editor/commands/story/script_lines.hpp"
#include "editor/panels/story/picker.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/popups.hpp"

#include <fmt/core.h>

namespace bramble::editor {
namespace {

constexpr std::array<std::pair<Comparison, std::string_view>, 6> comparisons{{
    {Comparison::Equal, "is exactly"},
    {Comparison::NotEqual, "is anything but"},
    {Comparison::AtLeast, "is at least"},
    {Comparison::AtMost, "is at most"},
    {Comparison::More, "is more than"},
    {Comparison::Less, "is less than"},
}};

/// The text that is being mended by hand stays a text field until the keyboard leaves it.
struct Mending {
    bool typed_in = false;
};

using TermsChange = std::function<void(std::vector<Term>&)>;

Mutation changing_terms(const FieldEdit& edit, TermsChange change) {
    return [change = std::move(change), required = edit.field.required](Value& value) {
        Condition condition = parse_condition(value.as_string());
        change(condition.terms);
        value = condition.terms.empty() && !required ? Value() : Value(format_condition(condition));
    };
}

void set_term(Shell& shell, const FieldEdit& edit, std::size_t index, const Term& term) {
    edit.mutate(shell, changing_terms(edit, [index, term](std::vector<Term>& terms) {
                    if (index < terms.size())
                        terms[index] = term;
                }));
}

/// Gives the term at `index` another name or, past the last, adds one.
TakeCounter naming(const FieldEdit& edit, std::size_t index) {
    return [change = edit.change, index](Editor& editor, bool item, const std::string& name) {
        const auto rename = [&](Value& value) {
            Condition condition = parse_condition(value.as_string());
            Term& term = index < condition.terms.size() ? condition.terms[index] : condition.terms.emplace_back();
            term.item = item;
            term.name = name;
            value = format_condition(condition);
        };
        change(editor, rename, 0);
    };
}

/// Whether it only asks if the number is 0.
bool is_plain(const Term& term) {
    return term.value == 0 && (term.comparison == Comparison::Equal || term.comparison == Comparison::NotEqual);
}

std::string_view plain_words(bool item, Comparison comparison) {
    if (comparison == Comparison::NotEqual)
        return item ? "is held" : "is set";
    return item ? "is not held" : "is not set";
}

void show_test(Shell& shell, const FieldEdit& edit, std::size_t index, const Term& term, float width) {
    const std::string_view shown = is_plain(term) ? plain_words(term.item, term.comparison) : sign_for(term.comparison);
    const ui::Scope open = ui::drop_down("Test", shown, width);
    if (!open)
        return;
    for (const Comparison comparison : {Comparison::NotEqual, Comparison::Equal})
        if (ui::menu_item(plain_words(term.item, comparison),
                          {.checked = is_plain(term) && term.comparison == comparison}))
            set_term(shell, edit, index, {term.item, term.name, comparison, 0});
    ui::separator();
    for (const auto& [comparison, words] : comparisons)
        if (ui::menu_item(
                words, {.shortcut = sign_for(comparison), .checked = !is_plain(term) && term.comparison == comparison}))
            set_term(shell, edit, index, {term.item, term.name, comparison, term.value == 0 ? 1 : term.value});
}

void show_term(Shell& shell, const FieldEdit& edit, std::size_t index, Term term) {
    const ui::Scope own = ui::named(fmt::format("Term {}", index + 1));
    const float gap = ui::px(2);
    const float test_width = ui::px(102);
    const float sign_width = ui::px(44);
    if (const ui::Scope open =
            ui::drop_down("Name", fmt::format("{} {}", term.item ? icon::item : icon::flag, term.name),
                          -(test_width + ui::row_height() + 2 * gap)))
        show_counter_picks(shell, edit.holder, naming(edit, index));
    ui::tip(term.name);
    ui::same_line(gap);
    show_test(shell, edit, index, term, is_plain(term) ? test_width : sign_width);
    ui::same_line(gap);
    if (!is_plain(term)) {
        if (ui::number_field("Number", term.value, {}, test_width - sign_width - gap))
            set_term(shell, edit, index, term);
        ui::same_line(gap);
    }
    if (ui::icon_button(icon::close, "Remove the test"))
        edit.mutate(shell, changing_terms(edit, [index](std::vector<Term>& terms) {
                        if (index < terms.size())
                            terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(index));
                    }));
}

void show_as_text(Shell& shell, const FieldEdit& edit, const std::string& fault) {
    if (std::string text = edit.value().as_string(); ui::text_field(widget_name(edit), text)) {
        edit.set(shell, std::move(text));
        shell.state<Mending>().typed_in = true;
    }
    if (!fault.empty())
        ui::paragraph(fault, theme::error);
}

void condition_widget(Shell& shell, const FieldEdit& edit) {
    Condition condition;
    std::string fault;
    try {
        condition = parse_condition(edit.value().as_string());
    } catch (const Error& error) {
        fault = error.cause();
    }
    if (!fault.empty() || (shell.state<Mending>().typed_in && ui::typing()))
        return show_as_text(shell, edit, fault);
    shell.state<Mending>().typed_in = false;

    const ui::Scope own = ui::named(widget_name(edit));
    const std::size_t count = condition.terms.size();
    if (count > 0)
        ui::label(count == 1 ? "this holds:" : "all of these hold:", theme::dim);
    for (std::size_t index = 0; index < count; ++index)
        show_term(shell, edit, index, condition.terms[index]);
    if (ui::button("Add a test", {icon::add, ui::Emphasis::Flat}))
        ui::open_popup("test");
    ui::tip("Ask about a flag or an item");
    if (const ui::Scope open = ui::popup_under("test", ui::last_area()))
        show_counter_picks(shell, edit.holder, naming(edit, count));
}

} // namespace

void add_condition_builder(Shell& shell) {
    shell.field_widgets[FieldKind::Condition] = condition_widget;
}

} // namespace bramble::editor
