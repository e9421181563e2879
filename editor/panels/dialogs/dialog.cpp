#include "editor/panels/dialogs/dialog.hpp"

#include "editor/commands/objects/properties.hpp"
#include "editor/panels/frame/frame.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/popups.hpp"
#include "editor/widgets/text_field.hpp"

#include <algorithm>
#include <cstdio>

namespace bramble::editor {
namespace {

bool enter_pressed() {
    return !ui::typing_lines() && !ui::popup_open() && ui::take_key(Key::Enter);
}

/// Buttons side by side at the right. Gives the one that was clicked, or -1.
int button_line(std::span<const std::string_view> labels, bool first_accepts, bool can_accept) {
    const auto width_of = [](std::string_view label) { return std::max(ui::button_width(label), ui::px(80)); };
    float width = -ui::spacing();
    for (const std::string_view label : labels)
        width += width_of(label) + ui::spacing();
    ui::gap(ui::px(8));
    ui::align_right(width);
    int clicked = -1;
    for (int index = 0; index < std::ssize(labels); ++index) {
        const bool accepts = index == 0 && first_accepts;
        if (index > 0)
            ui::same_line_if_fits(width_of(labels[index]));
        const ui::Scope off = ui::disabled(accepts && !can_accept);
        if (ui::button(labels[index],
                       {{}, accepts ? ui::Emphasis::Primary : ui::Emphasis::Plain, width_of(labels[index])}))
            clicked = index;
    }
    if (first_accepts && can_accept && enter_pressed())
        return 0;
    return ui::take_key(Key::Escape) ? static_cast<int>(labels.size()) - 1 : clicked;
}

void open_question(Shell& shell, const Question& question) {
    // An error reaches standard error too, as it would from the command line.
    if (question.answers.size() == 1)
        std::fprintf(stderr, "%s\n", question.text.c_str());
    const auto show = [question](Shell& in, bool) {
        ui::paragraph(question.text);
        std::vector<std::string_view> labels(question.answers.size());
        std::ranges::transform(question.answers, labels.begin(), &Answer::label);
        const int given = button_line(labels, true, true);
        if (given >= 0 && question.answers[given].act)
            in.later(question.answers[given].act);
        return given < 0;
    };
    shell.open_dialog({question.title, 500, show, true});
}

void open_rename_layer(Shell& shell) {
    const NodeRef layer = shell.editor.in_map(shell.editor.view().layer);
    if (const Node* const node = shell.editor.workspace.find(layer))
        ask_for_text(shell, "Rename layer", "Rename", (*node)["name"].as_string(),
                     [layer](Editor& editor, const std::string& name) { set_field(editor, layer, "name", name); });
}

void open_form(Shell& shell, Dialog form) {
    switch (form) {
    case Dialog::NewMap:
        return open_new_map_dialog(shell);
    case Dialog::ResizeMap:
        return open_resize_dialog(shell);
    case Dialog::NewTileset:
        return open_new_tileset_dialog(shell);
    case Dialog::RenameLayer:
        return open_rename_layer(shell);
    case Dialog::OpenByName:
        return open_file_search(shell);
    case Dialog::SearchCommands:
        return open_command_search(shell);
    }
}

void take_request(Shell& shell) {
    std::vector<Request>& requests = shell.editor.requests;
    if (requests.empty() || (!shell.dialogs.empty() && shell.dialogs.back()->question))
        return;
    Request request = std::move(requests.front());
    requests.erase(requests.begin());
    attempt(shell.editor, [&] {
        std::visit(Overloaded{[&](const Question& question) { open_question(shell, question); },
                              [&](FileRequest& file) { open_file_browser(shell, std::move(file)); },
                              [&](Dialog form) { open_form(shell, form); }},
                   request);
    });
    ui::again();
}

} // namespace

Verdict dialog_buttons(std::string_view accept, bool can_accept) {
    const std::array<std::string_view, 2> labels{accept, "Cancel"};
    const int pressed = button_line(std::span(labels).subspan(accept.empty() ? 1 : 0), !accept.empty(), can_accept);
    if (pressed < 0)
        return Verdict::Undecided;
    return pressed == 0 && !accept.empty() ? Verdict::Accepted : Verdict::Cancelled;
}

void ask_for_text(Shell& shell, std::string title, std::string accept, std::string text,
                  std::function<void(Editor&, const std::string&)> accepted) {
    auto show = [accept = std::move(accept), text = std::move(text),
                 accepted = std::move(accepted)](Shell& in, bool first) mutable {
        ui::text_field("Name", text, {.focus = first});
        const Verdict verdict = dialog_buttons(accept, !text.empty());
        if (verdict == Verdict::Accepted)
            in.later([=](Editor& editor) { accepted(editor, text); });
        return verdict == Verdict::Undecided;
    };
    shell.open_dialog({std::move(title), 380, std::move(show)});
}

void show_dialogs(Shell& shell) {
    take_request(shell);
    if (shell.dialogs.empty())
        return;
    const std::shared_ptr<Modal> dialog = shell.dialogs.back();
    const ui::Scope open = ui::modal(dialog->serial, dialog->title, ui::px(dialog->width));
    if (!open)
        return;
    bool stays = false;
    const bool first = !std::exchange(dialog->seen, true);
    attempt(shell.editor, [&] { stays = dialog->show(shell, first); });
    if (!stays) {
        std::erase(shell.dialogs, dialog);
        ui::stop_typing();
        ui::again();
    }
}

} // namespace bramble::editor
