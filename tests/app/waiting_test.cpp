#include "tests/app/on_sample.hpp"

namespace bramble::test {
namespace {

/// The editor with a WaitBox at every report of work that can be cancelled.
class Waiting : public OnSample {
protected:
    /// Deletes every tile, and gives the box one of `batches` at each of its frames, and `last` as it goes.
    void delete_all_during(std::vector<std::vector<Event>> batches, const std::vector<Event>& last = {}) {
        user.press('A', ctrl);
        user.screenshot();
        user.app().wait_box().gui().list_widgets();
        std::size_t next = 0;
        const ProgressListener listener([&](const ProgressReport& report) {
            if (!report.can_cancel || next == batches.size())
                return true;
            return user.app().wait(report, {target.size(), 1, 0, batches[next++]}, &target);
        });
        user.press(Key::Delete);
        EXPECT_EQ(next, batches.size());
        user.send(last);
    }

    static std::vector<Event> tap(Key key) { return {KeyEvent{key, key}, KeyEvent{key, key, false}}; }
    static std::vector<Event> click_at(Vec2 place) {
        return {MouseMoveEvent{place}, MouseButtonEvent{MouseButton::Left, true, place},
                MouseButtonEvent{MouseButton::Left, false, place}};
    }

    Vec2 cancel_button() {
        for (const editor::ui::Widget& widget : user.app().wait_box().gui().widgets())
            if (widget.path.ends_with("/Cancel"))
                return widget.area.centre();
        throw Error("the box has no Cancel");
    }

    Waiting() { drag_cells({1, 1}, {4, 1}); }

    bool is_deleted() { return user.editor().compiled_map()->layers[0].cells.at({2, 1}) == 0; }

    const RenderTarget target{{1280, 720}};
};

TEST_F(Waiting, EscCancelsAndDropsWhatWasTypedMeanwhile) {
    delete_all_during({{}, tap(Key{'E'}), tap(Key::Escape)});
    EXPECT_FALSE(is_deleted());
    EXPECT_TRUE(user.shows("Cancelled"));
    EXPECT_EQ(user.editor().tool, editor::ToolKind::Stamp);
    EXPECT_FALSE(user.editor().view().cells.empty()) << "the Esc was the box's alone";
}

TEST_F(Waiting, TheButtonCancelsToo) {
    delete_all_during({{}});
    ASSERT_TRUE(is_deleted());
    user.press('Z', ctrl);
    delete_all_during({{}, click_at(cancel_button())});
    EXPECT_FALSE(is_deleted());
}

TEST_F(Waiting, ClosingTheWindowCancelsAndThenAsksAsEver) {
    delete_all_during({{}, {CloseEvent{}}});
    EXPECT_FALSE(is_deleted());
    EXPECT_TRUE(user.shows("Save changes?"));
}

TEST_F(Waiting, KeysComeAfterwardsButClicksBehindTheBoxDoNot) {
    delete_all_during({tap(Key::Escape), click_at(user.at_cell({2, 1})), tap(Key{'E'})});
    EXPECT_TRUE(is_deleted()) << "an Esc from before the box was there cancels nothing";
    EXPECT_EQ(user.editor().tool, editor::ToolKind::Eraser);
}

TEST_F(Waiting, AClickThatComesAsTheWorkEndsPaintsNothing) {
    delete_all_during({{}}, click_at(user.at_cell({2, 1})));
    EXPECT_TRUE(is_deleted());
}

TEST_F(Waiting, TheBoxLiesOverTheLastPicture) {
    const IVec2 spot(user.at_cell({1, 1}));
    user.press('A', ctrl);
    const Color plain = user.screenshot().at(spot);
    delete_all_during({{}});
    const Color dimmed = target.read().at(spot);
    const Color beside = target.read().at(IVec2(user.at_cell({1, 3})));
    EXPECT_LT(dimmed.r + dimmed.g + dimmed.b, plain.r + plain.g + plain.b);
    EXPECT_NE(dimmed, beside);
}

} // namespace
} // namespace bramble::test
