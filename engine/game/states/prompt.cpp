#include "engine/core/ticks.hpp"
#include "engine/game/session.hpp"
#include "engine/game/states/states.hpp"
#include "engine/game/ui/menu.hpp"
#include "engine/game/ui/message_box.hpp"

namespace bramble {
namespace {

constexpr int blip_ticks = 5;

/// Types out a prompt's text page by page, and then offers its options if it has any. The world goes on beneath.
class Prompt : public BasicState<Prompt> {
public:
    explicit Prompt(PromptCue cue) : cue_(std::move(cue)) {}

    std::string_view name() const override { return is_choosing() ? "choice" : "message"; }
    StateRole role() const override { return is_choosing() ? StateRole::Choice : StateRole::Message; }

    void enter(Session& session) override {
        box_ = MessageBox(session.skin(), cue_.text, cue_.speaker, session.picture(cue_.portrait));
        session.stack().every(*this, blip_ticks, 0);
        lay_out_options(session.skin());
        if (box_.pages().empty() && cue_.options.empty())
            finish(session, 0);
        else
            begin_page(session);
    }

    void step(Session& session, const Input& input) override {
        if (input.pressed[Button::Menu]) {
            session.push(pause_state());
            return;
        }
        session.run_world({});
        if (is_choosing()) {
            if (options_.step(session, input) == MenuAction::Chosen)
                finish(session, options_.selected());
        } else if (input.pressed[Button::Confirm] || input.pressed[Button::Cancel]) {
            go_on(session);
        } else if (is_typing()) {
            typed_ += session.options().text_speed == 0 ? whole_page : session.options().text_speed;
        }
    }

    void on_alarm(Session& session, int) override {
        if (is_typing() && &session.stack().top() == this)
            session.jingle("text");
    }

    void draw(const Session& session, Painter& painter, const View& view) const override {
        const Shifts shifts = shifts_for(session, painter.list().size(), view);
        const Painter box_painter = painter.moved(shifts.box);
        if (!box_.pages().empty())
            box_.draw(box_painter, page_, typed_ / ticks_per_second);
        if (is_choosing())
            options_.draw(painter.moved(shifts.options));
        else if (!is_typing())
            MessageBox::draw_more_mark(box_painter, session.tick());
    }

    Buttons point(const Session& session, const Pointer& pointer) const override {
        if (!is_choosing())
            return State::point(session, pointer);
        Menu shown = options_;
        shown.place(options_.box().position() + shifts_for(session, pointer.screen, pointer.view).options, {0, 0});
        return shown.point(pointer);
    }

    std::array<Rect, 3> areas(const Session& session, IVec2 screen, const View& view) const {
        const Shifts shifts = shifts_for(session, screen, view);
        const bool has_box = !box_.pages().empty();
        return {has_box ? MessageBox::area(session.skin()).moved(shifts.box) : Rect{},
                has_box ? box_.name_area(session.skin()).moved(shifts.box) : Rect{},
                is_choosing() ? options_.box().moved(shifts.options) : Rect{}};
    }

    /// A choice that has no question of its own keeps the last page of this one in view.
    void keep_in_view(const Prompt& before, const Skin& skin) {
        if (!box_.pages().empty() || !before.cue_.options.empty())
            return;
        box_ = before.box_;
        page_ = before.page_;
        typed_ = whole_page;
        lay_out_options(skin);
    }

    void reword(PromptCue cue, const Session& session) {
        // Without a question of its own, a choice goes on showing the message before it.
        if (!cue.text.empty() || !cue_.text.empty())
            box_ = MessageBox(session.skin(), cue.text, cue.speaker, session.picture(cue.portrait));
        cue_ = std::move(cue);
        page_ = std::min(page_, std::max<std::size_t>(box_.pages().size(), 1) - 1);
        typed_ = whole_page;
        lay_out_options(session.skin());
    }

private:
    static constexpr std::size_t whole_page = 1 << 30;

    /// From where they lie at the foot of the screen.
    struct Shifts {
        Vec2 box{};
        Vec2 options{};
    };

    /// Where the box would hide the hero, it goes to the top of the screen, with the options under it.
    Shifts shifts_for(const Session& session, IVec2 screen, const View& view) const {
        const Rect box = MessageBox::area(session.skin());
        const Vec2 feet = camera_focus(session.world(), session.world_time(view));
        if (box_.pages().empty() || to_units(session.camera(screen, view).to_screen(feet), screen).y < box.y)
            return {};
        const float top = room_above(session.skin());
        return {{0, top - box.y}, {0, top + box.height + 2 - options_.box().y}};
    }

    /// For the speaker's name.
    static float room_above(const Skin& skin) { return skin.line_height() + 12; }

    bool is_choosing() const { return !cue_.options.empty() && page_ + 1 >= box_.pages().size(); }
    bool is_typing() const { return !box_.pages().empty() && typed_ / ticks_per_second < box_.characters_on(page_); }

    void lay_out_options(const Skin& skin) {
        std::vector<MenuRow> rows;
        rows.reserve(cue_.options.size());
        for (const std::string& option : cue_.options)
            rows.push_back({option});
        const Rect box = MessageBox::area(skin);
        const auto stand_on = [&](float bottom) {
            options_.set_rows(skin, rows, {.most_width = box.width * 0.63F, .most_height = bottom - room_above(skin)});
            options_.place({box.right(), bottom}, {1, 1});
        };
        stand_on(box_.pages().empty() ? box.bottom() : box.y - 2);
        if (const Rect name = box_.name_area(skin); !box_.pages().empty() && name.overlaps(options_.box()))
            stand_on(name.y - 2);
    }

    void begin_page(const Session& session) {
        typed_ = is_choosing() || session.options().text_speed == 0 ? whole_page : 0;
    }

    void go_on(Session& session) {
        if (is_typing()) {
            typed_ = whole_page;
        } else if (page_ + 1 < box_.pages().size()) {
            ++page_;
            begin_page(session);
        } else {
            finish(session, 0);
        }
    }

    void finish(Session& session, int option) const {
        session.pop();
        session.answer(option);
        if (auto* const next = dynamic_cast<Prompt*>(&session.stack().top()))
            next->keep_in_view(*this, session.skin());
    }

    PromptCue cue_;
    MessageBox box_;
    Menu options_;
    std::size_t page_ = 0;
    /// In sixtieths of a character.
    std::size_t typed_ = 0;
};

} // namespace

std::unique_ptr<State> prompt_state(const PromptCue& prompt) {
    return std::make_unique<Prompt>(prompt);
}

void reword_prompt(State& state, const PromptCue& prompt, const Session& session) {
    dynamic_cast<Prompt&>(state).reword(prompt, session);
}

std::array<Rect, 3> areas_of_prompt(const State& state, const Session& session, IVec2 screen, const View& view) {
    const auto* const prompt = dynamic_cast<const Prompt*>(&state);
    return prompt ? prompt->areas(session, screen, view) : std::array<Rect, 3>{};
}

bool is_prompt_state(const State& state) {
    return dynamic_cast<const Prompt*>(&state) != nullptr;
}

} // namespace bramble
