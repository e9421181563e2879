#pragma once

#include "editor/commands/objects/properties.hpp"
#include "editor/document/journal.hpp"
#include "editor/project/new_files.hpp"
#include "editor/project/uses/rewrite.hpp"
#include "tests/project/sample_game.hpp"
#include "tests/safety/failing_disk.hpp"
#include "tests/support/errors.hpp"

#include <algorithm>

namespace bramble::editor {

using Words = std::set<std::string>;

/// Somebody at work on the sample game, in an editor that can be killed, beside another program. Each leaves marks in
/// the files, as properties, by which their work is known.
class Author : public test::SampleGame {
protected:
    Author() {
        folder.write("maps/spare.tmj", R"({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
            "orientation": "orthogonal", "layers": []})");
        open_map(app(), town);
    }

    Editor& app() { return *running; }
    const Document& open_tab(const Path& file) {
        const Document& document = open_by_role(app().workspace, file);
        activate(app(), document.id());
        return document;
    }
    void mark(const Path& file, const std::string& name) {
        const Document& document = open_tab(file);
        Transaction transaction(app().workspace, "Mark");
        put_property(transaction, document.root_ref(), {name, "string", ""});
        transaction.commit();
    }
    static void mark_outside(const Path& path, const std::string& name) {
        File file = extension_of(path).starts_with(".t") ? load_tiled_file(path) : load_file(path, FileKind::Data);
        List properties = file.root["properties"].as_list();
        properties.emplace_back(Node{{"name", name}, {"type", "string"}, {"value", ""}});
        file.root.set("properties", std::move(properties));
        save_file(file);
    }
    /// Twice, because a file that is gone gets until the second look to come back.
    void watch() {
        watch_files(app());
        watch_files(app());
    }
    void undo() {
        attempt(app(), [&] { travel(app(), -1); });
    }
    void redo() {
        attempt(app(), [&] { travel(app(), 1); });
    }

    Question take_question() {
        Question question = std::get<Question>(app().requests.at(0));
        app().requests.erase(app().requests.begin());
        return question;
    }
    /// Gives the text of the question.
    std::string answer(std::string_view label) {
        const Question question = take_question();
        const auto given = std::ranges::find(question.answers, label, &Answer::label);
        if (given == question.answers.end())
            ADD_FAILURE() << "no answer " << label << " to: " << question.text;
        else if (given->act)
            attempt(app(), [&] { given->act(app()); });
        return question.text;
    }

    /// Gives whether the editor was killed before the action was over. If so, there is a new one, not started up yet.
    bool killed_in(int operations, FunctionRef<void()> action) {
        app().workspace.journal().wait();
        {
            const test::FailingDisk disk(test::Fault::Kill, operations);
            attempt(app(), action);
            app().workspace.journal().wait();
            if (!test::FailingDisk::has_failed())
                return false;
            running.reset();
        }
        running.emplace();
        return true;
    }

    /// The marks that start with `whose`, in the files on the disk.
    Words marks_on_disk(std::string_view whose) const {
        Words marks;
        for (const std::vector<Path>& files : {files_below(folder.path()), files_in(folder / ".trash")})
            for (const Path& file : files)
                marks.merge(marks_in(read_file(file), whose));
        return marks;
    }
    static Words marks_in(const std::string& text, std::string_view whose) {
        Words marks;
        for (std::size_t at = 0; (at = text.find(whose, at)) != std::string::npos; ++at)
            marks.insert(text.substr(at, text.find('"', at) - at));
        return marks;
    }

    /// What the files name and the game lacks.
    static Words missing_files(const Project& project) {
        Words missing;
        for (const Use& use : project.uses([](const Use& one) { return one.names_file(); }))
            if (!project.library().exists(use.name))
                missing.insert(use.name);
        return missing;
    }
    Words missing_on_disk() const {
        Library fresh;
        return missing_files(Project(fresh, game));
    }
    /// All the names that the flag "met" and the item "key" go by, which are renamed to "met 1" and so on.
    static Words names_in(const Project& project, const std::string& first) {
        Words names;
        for (const Use& use :
             project.uses([&](const Use& one) { return one.name == first || one.name.starts_with(first + " "); }))
            names.insert(use.name);
        return names;
    }
    Words names_on_disk(const std::string& first) const {
        Library fresh;
        return names_in(Project(fresh, game), first);
    }

    std::optional<Editor> running{std::in_place};
};

} // namespace bramble::editor
