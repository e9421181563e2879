#include "editor/widgets/gui.hpp"

#include "editor/widgets/compat.hpp"
#include "editor/widgets/feed.hpp"
#include "editor/widgets/painter.hpp"
#include "editor/widgets/state.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <limits>

namespace bramble::editor::ui {
namespace {

/// ImGui takes this many passes to show a new popup and to put the keyboard in one of its fields.
constexpr int passes_to_settle = 3;
/// Bounds a frame whose widgets never stop asking for another pass.
constexpr int most_rounds = 6;

void begin_root_window() {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    // The screen is cleared to the panels' colour: a blended fill of that size is slow without a GPU.
    ImGui::Begin("root", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_MenuBar);
    ImGui::PopStyleVar(3);
}

void close_popups(State& state) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const int open = context.OpenPopupStack.Size;
    if (open > 0 && state.modal_was_shown && !state.modal_shown)
        ImGui::ClosePopupToLevel(0, true);
    state.modal_was_shown = std::exchange(state.modal_shown, false);
}

/// Makes a context the current one, and afterwards any other that was.
class Current {
public:
    explicit Current(void* context) : before_(ImGui::GetCurrentContext()) {
        ImGui::SetCurrentContext(static_cast<ImGuiContext*>(context));
    }
    Current(const Current&) = delete;
    Current& operator=(const Current&) = delete;
    ~Current() { ImGui::SetCurrentContext(before_); }

private:
    ImGuiContext* before_;
};

Cursor cursor_of(ImGuiMouseCursor cursor, Cursor otherwise) {
    return cursor == ImGuiMouseCursor_TextInput ? Cursor::Text : otherwise;
}

} // namespace

Gui::Gui(Renderer& renderer, Clipboard clipboard)
    : state_(std::make_unique<State>()), painter_(std::make_unique<Painter>()), context_(ImGui::CreateContext()) {
    state_->renderer = &renderer;
    state_->clipboard = std::move(clipboard);
    const Current current(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = state_.get();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // A blinking caret would keep the editor from sleeping.
    io.ConfigInputTextCursorBlink = false;
    io.MouseDoubleClickTime = 0.35F;
    compat::connect();
}

Gui::~Gui() {
    ImGui::DestroyContext(static_cast<ImGuiContext*>(context_));
}

void Gui::run_pass(FunctionRef<void()> pass) {
    State& state = *state_;
    if (ImageRef atlas = state.fonts.update(state.scale)) {
        state.atlas = std::move(atlas);
        ImGui::GetIO().Fonts->SetTexID(compat::texture_id(state.renderer->texture(state.atlas)));
    }
    ImGui::GetIO().DeltaTime = std::max(static_cast<float>(state.seconds - passed_at_), 1e-6F);
    passed_at_ = state.seconds;
    state.wake_at = std::numeric_limits<double>::infinity();
    state.cursor = Cursor::Arrow;
    state.widgets.clear();
    state.images.clear();

    const ImGuiID active = ImGui::GetActiveID();
    ImGui::NewFrame();
    begin_root_window();
    heed_escape(state);
    pass();
    close_popups(state);
    ImGui::End();
    ImGui::Render();

    if (ImGui::GetActiveID() != active && ImGui::GetActiveID() != 0 && !ImGui::IsAnyMouseDown())
        ++state.gesture;
    state.cursor = cursor_of(ImGui::GetMouseCursor(), state.cursor);
    end_events(state);
}

void Gui::settle(FunctionRef<void()> pass) {
    for (int done = 0; state_->passes_wanted > 0 && done < most_rounds * passes_to_settle; ++done) {
        --state_->passes_wanted;
        run_pass(pass);
    }
    state_->passes_wanted = 0;
}

void Gui::frame(const FrameInput& input, FunctionRef<void()> pass) {
    State& state = *state_;
    const Current current(context_);
    const ImVec2 size = im(Vec2(std::max(input.size.x, 1), std::max(input.size.y, 1)));
    ImGuiIO& io = ImGui::GetIO();
    if (size.x != io.DisplaySize.x || size.y != io.DisplaySize.y || input.scale != state.scale)
        state.passes_wanted = passes_to_settle;
    io.DisplaySize = size;
    if (std::exchange(state.scale, input.scale) != input.scale)
        apply_theme(input.scale);
    state.seconds = input.seconds;

    state.drawing = false;
    settle(pass);
    for (std::span<const Event> waiting = input.events; !waiting.empty();) {
        const Fed fed = feed_events(state, waiting);
        waiting = waiting.subspan(fed.count);
        if (fed.needs_settling)
            state.passes_wanted = passes_to_settle;
        run_pass(pass);
        settle(pass);
    }
    for (int round = 0; round < most_rounds; ++round) {
        state.drawing = true;
        for (auto& [name, picture] : state.pictures)
            picture.used = false;
        run_pass(pass);
        if (round == most_rounds - 1 || (state.fonts.complete() && state.passes_wanted == 0))
            break;
        state.drawing = false;
        settle(pass);
    }
    std::erase_if(state.pictures, [](const auto& entry) { return !entry.second.used; });
}

void Gui::draw(const RenderTarget* target, const Gui* beneath) {
    const Current current(context_);
    for (auto& [name, picture] : state_->pictures) {
        if (!std::exchange(picture.stale, false))
            continue;
        if (!picture.target || picture.target->size() != picture.area.size())
            picture.target = std::make_shared<RenderTarget>(picture.area.size());
        state_->renderer->draw(picture.list, *picture.target);
        if (state_->renderer->unfinished()) {
            picture.version = 0;
            state_->wake_at = state_->seconds;
        }
    }
    std::vector<ImageRef> images = state_->images;
    images.push_back(state_->atlas);
    painter_->keep(*ImGui::GetDrawData(), std::move(images));
    const IVec2 size(from_im(ImGui::GetIO().DisplaySize));
    Painter::begin(target);
    if (beneath)
        beneath->painter_->draw(size);
    painter_->draw(size);
}

double Gui::wake_at() const {
    return state_->wake_at;
}

Cursor Gui::cursor() const {
    return state_->cursor;
}

void Gui::list_widgets() {
    state_->listing = true;
}

const std::vector<Widget>& Gui::widgets() const {
    return state_->widgets;
}

} // namespace bramble::editor::ui
