#pragma once

#include "editor/commands/files/files.hpp"
#include "editor/commands/objects/properties.hpp"
#include "editor/document/transaction.hpp"
#include "editor/play/play.hpp"
#include "engine/sim/saving/capture.hpp"
#include "tests/document/sample_documents.hpp"
#include "tests/play/small_game.hpp"

#include <gtest/gtest.h>

namespace bramble::test {

/// An editor without widgets that has the small game's room open.
class OnSmallGame : public testing::Test {
protected:
    OnSmallGame() { editor::open_map(author, game.room); }
    ~OnSmallGame() override {
        for (const editor::Document* const document : workspace.documents())
            workspace.close(document->id());
    }

    void start(editor::Launch launch) { play.emplace(workspace, std::move(launch)); }
    void start_here() { start(editor::launch_here(author, {game.game})); }

    void run(int ticks) {
        while (ticks-- > 0)
            play->step();
    }
    void hold(Key key, int ticks) {
        play->handle(KeyEvent{key, key});
        run(ticks);
        play->handle(KeyEvent{key, key, false});
        run(1);
    }
    /// Waits for a page to be typed out, and confirms.
    void confirm() {
        run(30);
        hold(Key::Enter, 1);
    }
    /// A frame in which no time passes.
    void frame() { play->advance(0); }

    Vec2 hero() const { return to_pixels(play->session().world().hero().position); }
    std::string hash() const { return hash_of(play->session().world()); }
    std::string said() const {
        const PromptCue* const prompt = play->session().world().prompt();
        return prompt ? prompt->text : "";
    }

    void set(editor::NodeRef node, std::string_view key, const Value& value) {
        editor::set_field(author, node, key, value);
    }
    /// The value of an object's first property.
    void set_first_property(std::string_view object, const Value& value) {
        const editor::NodeRef node = object_called(author, object);
        set({node.document, (*workspace.find(node))["properties"].as_list().front().as_node().id}, "value", value);
    }
    const editor::Document& script() { return workspace.open(game.talk, FileKind::Data); }
    editor::NodeRef step(int index) { return script().ref(script().root()["steps"].as_list().at(index).as_node().id); }
    void insert_step(int index, Node node) {
        const editor::NodeRef root = script().root_ref();
        editor::Transaction transaction(workspace, "Add");
        transaction.insert(root, "steps", index, std::move(node));
        transaction.commit();
    }
    void paint_wall(IVec2 cell) {
        editor::Transaction transaction(workspace, "Paint");
        transaction.set_cells(author.in_map(author.compiled_map()->layers[1].node),
                              {editor::Region(IRect{cell.x, cell.y, 1, 1}), {2}});
        transaction.commit();
    }

    EditorFolder folder;
    SmallGame game{folder};
    editor::Editor author;
    editor::Workspace& workspace = author.workspace;
    std::optional<editor::Play> play;
};

} // namespace bramble::test
