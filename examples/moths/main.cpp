#include <engine/bramble.hpp>

using namespace bramble;

// A motion, for an NPC whose `motion` is "flutter": it darts a new way three times a second.
IVec2 flutter(MotionCall& call) {
    MotionMemory& memory = call.memory();
    if (memory.timer++ % 20 == 0)
        memory.heading = {call.random().between(-1, 1), call.random().between(-1, 1)};
    return memory.heading * call.actor().speed;
}

// A script step, {"do": "banner", "text": "..."}: it counts itself in a flag, and brings up the state below.
void banner(StepCall& call) {
    call.story().flags.add("banners", 1);
    call.cue(ScreenCue{"banner", {{"text", call["text"]}}});
}

// A state: it lies over the world, which waits until confirm is pressed.
struct Banner : BasicState<Banner> {
    explicit Banner(const Node& arguments) : text(arguments["text"].as_string()) {}
    std::string_view name() const override { return "banner"; }
    void step(Session& session, const Input& input) override {
        if (input.pressed[Button::Confirm])
            session.pop();
    }
    void draw(const Session&, Painter& painter, const View&) const override {
        painter.box({120, 40, 400, 80});
        painter.text(text, {140, 40, 360, 80}, {painter.theme().accent, 2, Align::Centre});
    }
    std::string text;
};

int main(int count, char** words) { // moths [GAME [RECORDING]]
    PlayOptions options{
        .game = count > 1 ? words[1] : "game", .replay = count > 2 ? words[2] : "", .headless = count > 2};
    options.motions.push_back({"flutter", {"darting"}, flutter});
    options.steps.push_back({"banner", "Shows large letters.", {{"text", FieldKind::Text, "What they say."}}, banner});
    options.screens["banner"] = [](const Node& arguments) { return std::make_unique<Banner>(arguments); };
    return play(options);
}
