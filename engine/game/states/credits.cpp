#include "engine/core/text.hpp"
#include "engine/game/session.hpp"
#include "engine/game/states/states.hpp"

namespace bramble {
namespace {

constexpr float credits_margin = 80;
constexpr float heading_scale = 1.25F;
constexpr float units_a_tick = 0.45F;
/// The first line starts here, so that there is something to read at once.
constexpr float start_height = unit_screen.height * 0.6F;

class CreditsScreen : public BasicState<CreditsScreen> {
public:
    std::string_view name() const override { return "credits"; }
    bool is_overlay() const override { return false; }

    void enter(Session& session) override {
        const Game& game = session.game();
        const std::string text = game.credits.empty() ? "# " + game.title + "\n\nMade with Bramble"
                                                      : fill_in(game.credits, session.world().story());
        for (std::string_view paragraph : split(text, '\n')) {
            const bool heading = paragraph.starts_with("# ");
            paragraph.remove_prefix(heading ? 2 : 0);
            const float scale = heading ? heading_scale : 1;
            TextLines wrapped = session.skin().wrap(trimmed(paragraph), unit_screen.width - 2 * credits_margin, scale);
            wrapped.resize(std::max<std::size_t>(wrapped.size(), 1));
            for (std::u32string& line : wrapped) {
                lines_.push_back({std::move(line), height_, heading});
                height_ += session.skin().line_height(scale);
            }
        }
    }

    void step(Session& session, const Input& input) override {
        const int way = input.held.direction().y;
        speed_ = units_a_tick * static_cast<float>(way == 0 ? 1 : 6 * way);
        scrolled_ = std::max(0.0F, scrolled_ + speed_);
        const Buttons pressed = input.pressed;
        if (scrolled_ > start_height + height_ || pressed[Button::Confirm] || pressed[Button::Cancel] ||
            pressed[Button::Menu])
            session.change_screen([](Session& same) { same.restart_with(title_state()); });
    }

    void draw(const Session& session, Painter& painter, const View& view) const override {
        const bool rolling = &session.stack().top() == this && !session.is_changing_screen() && scrolled_ > 0;
        const float top = start_height - scrolled_ + (rolling ? speed_ * (1 - view.blend) : 0);
        for (const Line& line : lines_) {
            const float scale = line.heading ? heading_scale : 1;
            const Rect area{credits_margin, top + line.top, unit_screen.width - 2 * credits_margin,
                            painter.skin().line_height(scale)};
            // Lines melt away towards the top and the bottom.
            const float opacity = std::min(area.y, unit_screen.height - area.bottom()) / 40;
            if (opacity > 0)
                painter.text(line.text, area,
                             {(line.heading ? painter.theme().accent : painter.theme().text).faded(opacity), scale,
                              Align::Centre});
        }
    }

private:
    struct Line {
        std::u32string text;
        float top = 0;
        bool heading = false;
    };

    std::vector<Line> lines_;
    float height_ = 0;
    float scrolled_ = 0;
    float speed_ = 0;
};

} // namespace

std::unique_ptr<State> credits_state() {
    return std::make_unique<CreditsScreen>();
}

} // namespace bramble
