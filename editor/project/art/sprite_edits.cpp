#include "editor/project/art/sprite_edits.hpp"

#include "editor/project/uses/rewrite.hpp"
#include "engine/content/sprite.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

Node& part(Node& owner, std::string_view key) {
    if (!owner[key].is(Value::Kind::Node))
        owner.set(key, Node());
    return *owner.find(key)->node();
}

void require_free(const Node& names, const std::string& name) {
    if (trimmed(name).empty())
        throw Error("A name cannot be empty");
    if (names.has(name))
        throw Error(fmt::format("There is already one called \"{}\"", name));
}

void replace_frame(Node& sprite, const Value& from, const Value& to) {
    for (Member& animation : part(sprite, "animations").members)
        if (animation.value["frames"].is(Value::Kind::List))
            std::ranges::replace(*animation.value.node()->find("frames")->list(), from, to);
}

} // namespace

void edit_sprite(Editor& editor, DocumentId sprite, std::string label, FunctionRef<void(Node&)> change,
                 std::uint64_t merge) {
    const Document* const document = editor.workspace.find(sprite);
    if (!document)
        return;
    Node root = document->root();
    change(root);
    if (root == document->root())
        return;
    Transaction transaction(editor.workspace, std::move(label));
    transaction.set_root(sprite, std::move(root));
    transaction.commit(merge);
}

void add_animation(Node& sprite, const std::string& name, Value first_frame) {
    require_free(part(sprite, "animations"), name);
    part(sprite, "animations").set(name, Node{{"frames", List{std::move(first_frame)}}});
}

void rename_animation(Node& sprite, const std::string& from, const std::string& to) {
    if (from != to)
        require_free(part(sprite, "animations"), to);
    rename_key(part(sprite, "animations"), from, to);
}

void remove_animation(Node& sprite, const std::string& name) {
    part(sprite, "animations").erase(name);
}

std::vector<Beat> beats_of(const Node& sprite, const std::string& animation) {
    const Value& given = sprite["animations"][animation];
    const int usual = find_field(find_field(sprite_fields(), "animations")->members, "ms")->fallback.as_int();
    const List& times = given["ms"].as_list();
    std::vector<Beat> beats;
    for (const Value& frame : given["frames"].as_list())
        beats.push_back({frame, (beats.size() < times.size() ? times[beats.size()] : given["ms"]).as_int(usual)});
    return beats;
}

void put_beats(Node& sprite, const std::string& animation, const std::vector<Beat>& beats) {
    if (beats.empty())
        throw Error("An animation needs a frame");
    List frames;
    List times;
    for (const Beat& beat : beats) {
        frames.push_back(beat.frame);
        times.emplace_back(beat.ms);
    }
    const bool is_even = std::ranges::count(beats, beats.front().ms, &Beat::ms) == std::ssize(beats);
    Node& node = part(part(sprite, "animations"), animation);
    node.set("frames", std::move(frames));
    node.set("ms", is_even ? Value(beats.front().ms) : Value(std::move(times)));
}

void name_frame(Node& sprite, const std::string& name, const IRect& area, std::optional<int> number) {
    require_free(part(sprite, "frames"), name);
    part(sprite, "frames")
        .set(name, Node{{"x", area.x}, {"y", area.y}, {"width", area.width}, {"height", area.height}});
    if (number)
        replace_frame(sprite, *number, name);
}

void rename_frame(Node& sprite, const std::string& from, const std::string& to) {
    if (from != to)
        require_free(part(sprite, "frames"), to);
    rename_key(part(sprite, "frames"), from, to);
    replace_frame(sprite, from, to);
}

void remove_frame(Node& sprite, const std::string& name) {
    for (const auto& [animation, held] : sprite["animations"].as_node().members)
        if (std::ranges::count(held["frames"].as_list(), Value(name)) > 0)
            throw Error(fmt::format("The animation \"{}\" shows this frame", animation));
    part(sprite, "frames").erase(name);
}

} // namespace bramble::editor
