#include "engine/core/ticks.hpp"
#include "engine/game/session.hpp"
#include "engine/game/states/states.hpp"

namespace bramble {
namespace {

constexpr float text_scale = 1.15F;
constexpr Rect text_room{70, 0, 500, 0};
constexpr int lines_a_poster = 4;
constexpr int poster_fade_ticks = 30;
constexpr int least_page_ticks = 150;
/// For slow readers.
constexpr int characters_a_second = 14;

/// A picture and pages of text that turn by themselves or on a button: the intro, and the ending.
class PosterState : public BasicState<PosterState> {
public:
    explicit PosterState(bool ending) : ending_(ending) {}

    std::string_view name() const override { return ending_ ? "ending" : "intro"; }
    bool is_overlay() const override { return false; }

    void enter(Session& session) override {
        const Game& game = session.game();
        const Poster& poster = ending_ ? game.ending : game.intro;
        picture_ = session.picture(poster.picture);
        if (!ending_ || !poster.music.empty())
            session.set_music(ending_ ? poster.music : game.title_screen.music);
        const std::string text =
            fill_in(poster.text.empty() && !picture_ ? "The End" : poster.text, session.world().story());
        pages_ = page_text(*session.skin().font, text, text_room.width / session.skin().em(text_scale), lines_a_poster);
        pages_.resize(std::max<std::size_t>(pages_.size(), 1));
        begin_page(session);
    }

    void step(Session& session, const Input& input) override {
        if (input.pressed[Button::Menu])
            leave(session);
        else if (input.pressed[Button::Confirm] || input.pressed[Button::Cancel])
            turn_page(session);
    }

    void on_alarm(Session& session, int) override {
        if (&session.stack().top() == this)
            turn_page(session);
        else
            session.stack().after(*this, least_page_ticks, 0);
    }

    void draw(const Session& session, Painter& painter, const View& view) const override {
        const TextLines& lines = pages_[page_];
        Rect area = text_room;
        area.height = static_cast<float>(lines.size()) * painter.skin().line_height(text_scale);
        area.y = picture_ ? unit_screen.height - 34 - area.height : (unit_screen.height - area.height) / 2;
        if (picture_)
            painter.cover(picture_);
        painter.set_opacity(appearing_.eased(session.time(view)));
        if (picture_ && !lines.empty())
            painter.box(area.grown(16));
        painter.lines(lines, area, {painter.theme().text, text_scale, Align::Centre});
        painter.set_opacity(1);
    }

private:
    void begin_page(Session& session) {
        int characters = 0;
        for (const std::u32string& line : pages_[page_])
            characters += static_cast<int>(line.size());
        appearing_ = {session.tick(), poster_fade_ticks};
        session.stack().after(*this, least_page_ticks + characters * ticks_per_second / characters_a_second, 0);
    }

    void turn_page(Session& session) {
        if (page_ + 1 == pages_.size()) {
            leave(session);
            return;
        }
        ++page_;
        begin_page(session);
    }

    void leave(Session& session) const {
        session.change_screen(
            [ending = ending_](Session& same) { same.restart_with(ending ? credits_state() : title_state()); });
    }

    bool ending_;
    ImageRef picture_;
    std::vector<TextLines> pages_;
    std::size_t page_ = 0;
    Ramp appearing_;
};

} // namespace

std::unique_ptr<State> intro_state() {
    return std::make_unique<PosterState>(false);
}

std::unique_ptr<State> ending_state() {
    return std::make_unique<PosterState>(true);
}

} // namespace bramble
