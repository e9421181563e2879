#include "editor/app/wait_box.hpp"

#include "editor/widgets/controls.hpp"
#include "editor/widgets/input.hpp"
#include "editor/widgets/popups.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

bool is_click_or_wheel(const Event& event) {
    const auto* const button = std::get_if<MouseButtonEvent>(&event);
    return (button && button->down) || std::holds_alternative<WheelEvent>(event);
}

bool is_typing(const Event& event) {
    const auto* const key = std::get_if<KeyEvent>(&event);
    return (key && key->down) || std::holds_alternative<TextEvent>(event);
}

} // namespace

bool WaitBox::frame(const ProgressReport& report, const ui::FrameInput& input) {
    // What came before the box could be seen was not meant for it.
    const bool is_seen = std::exchange(is_open_, true);
    hold(input.events, is_seen);
    if (!is_seen || what_ != report.what || report.share.value_or(0) < share_ / 2)
        share_ = 0;
    what_ = report.what;
    share_ = std::max(share_, report.share.value_or(0));

    const Event let_go_of_everything = FocusEvent{false};
    ui::FrameInput own = input;
    own.events = is_seen ? input.events : std::span(&let_go_of_everything, 1);
    bool goes_on = true;
    gui_.frame(own, [&] { goes_on = show(report) && goes_on; });
    if (!goes_on)
        std::erase_if(held_, [](const Event& event) { return is_click_or_wheel(event) || is_typing(event); });
    return goes_on;
}

bool WaitBox::show(const ProgressReport& report) {
    const ui::Scope box = ui::modal(0, {}, ui::px(380));
    if (!box)
        return true;
    ui::label((what_.empty() ? "Working" : what_) + "...");
    ui::progress_bar(report.share ? std::optional(share_) : std::nullopt);
    ui::gap(ui::px(8));
    ui::align_right(ui::px(80));
    const ui::Scope off = ui::disabled(!report.can_cancel);
    const bool closes =
        std::ranges::any_of(ui::events(), [](const Event& event) { return std::holds_alternative<CloseEvent>(event); });
    const bool asked = ui::button("Cancel", {.width = ui::px(80)}) || ui::take_key(Key::Escape) || closes;
    return !asked || !report.can_cancel;
}

void WaitBox::hold(std::span<const Event> events, bool is_seen) {
    for (const Event& event : events) {
        const auto* const key = std::get_if<KeyEvent>(&event);
        const bool is_own = is_seen && (is_click_or_wheel(event) || (key && key->down && key->key == Key::Escape));
        // A held key would ask for the work again faster than it gets done.
        if (!is_own && !(key && key->repeat))
            held_.push_back(event);
    }
}

std::vector<Event> WaitBox::close(std::span<const Event> last) {
    hold(last, true);
    is_open_ = false;
    return std::exchange(held_, {});
}

} // namespace bramble::editor
