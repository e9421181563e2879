#include "editor/project/art/aseprite.hpp"

#include "editor/project/art/sheet_layout.hpp"
#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace bramble::editor {
namespace {

constexpr int longest_frame_ms = 60'000;
constexpr std::size_t most_frames = 5000;

IVec2 pair_of(const Value& box, std::string_view first, std::string_view second) {
    return {std::clamp(box[first].as_int(), 0, max_image_side), std::clamp(box[second].as_int(), 0, max_image_side)};
}

void add_frame(AsepriteSheet& sheet, const Value& entry, const Path& file) {
    const std::string place = fmt::format("frame {}", sheet.frames.size());
    const IRect source = IRect::at(pair_of(entry["frame"], "x", "y"), pair_of(entry["frame"], "w", "h"));
    if (source.empty())
        throw Error(file, place, "it has no size");
    if (entry["rotated"].as_bool())
        throw Error(file, place, "it is rotated; export the sheet without rotation");
    if (sheet.frames.size() == most_frames)
        throw Error(file, "", fmt::format("it has more than the {} frames allowed", most_frames));
    if (sheet.frames.empty())
        sheet.canvas = entry["sourceSize"].is_null() ? source.size() : pair_of(entry["sourceSize"], "w", "h");
    sheet.frames.push_back({source, pair_of(entry["spriteSourceSize"], "x", "y"),
                            std::clamp(entry["duration"].as_int(100), 1, longest_frame_ms)});
}

AsepriteSheet::Tag read_tag(const Value& tag, int frames, const Path& file) {
    const int from = tag["from"].as_int();
    const int to = tag["to"].as_int();
    if (from < 0 || to < from || to >= frames)
        throw Error(file, fmt::format("tag \"{}\"", tag["name"].as_string()),
                    fmt::format("it runs from frame {} to {}, but the frames are 0 to {}", from, to, frames - 1));
    const std::string& direction = tag["direction"].as_string();
    std::vector<int> order(to - from + 1);
    std::iota(order.begin(), order.end(), from);
    if (direction.ends_with("reverse"))
        std::ranges::reverse(order);
    for (int back = to - from - 1; direction.starts_with("pingpong") && back > 0; --back)
        order.push_back(order[back]);
    return {tag["name"].as_string(), std::move(order), tag["repeat"] != "1" && tag["repeat"] != 1};
}

std::vector<std::string> words_in(std::string_view name) {
    std::string spaced;
    for (const unsigned char letter : name) {
        if (std::isupper(letter) && !spaced.empty() && std::islower(static_cast<unsigned char>(spaced.back())))
            spaced += ' ';
        spaced += letter >= 0x80 || std::isalnum(letter) ? static_cast<char>(letter) : ' ';
    }
    std::vector<std::string> words;
    for (const std::string_view word : split(spaced, ' '))
        if (!word.empty())
            words.push_back(lower_case(word));
    return words;
}

std::string_view usual_word(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> synonyms{{{"south", "down"},
                                                                                      {"front", "down"},
                                                                                      {"north", "up"},
                                                                                      {"back", "up"},
                                                                                      {"west", "left"},
                                                                                      {"east", "right"},
                                                                                      {"side", "right"},
                                                                                      {"stand", "idle"},
                                                                                      {"standing", "idle"},
                                                                                      {"walking", "walk"},
                                                                                      {"move", "walk"},
                                                                                      {"running", "run"}}};
    const auto* const found = std::ranges::find(synonyms, word, [](const auto& pair) { return pair.first; });
    return found == synonyms.end() ? word : found->second;
}

/// The grid that the frames lie on, if they are whole and do.
std::optional<SheetGrid> grid_of(const AsepriteSheet& sheet, IVec2 size) {
    const SheetGrid grid{sheet.frames.front().source.size()};
    const auto fits = [&](const AsepriteSheet::Frame& frame) {
        return frame.offset == IVec2() && IRect::at({}, size).contains(frame.source) &&
               grid.area(grid.cell_at(frame.source.position())) == frame.source;
    };
    return std::ranges::all_of(sheet.frames, fits) ? std::optional(grid) : std::nullopt;
}

Node frame_node(const AsepriteSheet::Frame& frame) {
    Node node{
        {"x", frame.source.x}, {"y", frame.source.y}, {"width", frame.source.width}, {"height", frame.source.height}};
    if (frame.offset != IVec2()) {
        node.set("offset_x", frame.offset.x);
        node.set("offset_y", frame.offset.y);
    }
    return node;
}

Node animation_of(const AsepriteSheet& sheet, const AsepriteSheet::Tag& tag, const List& names) {
    List frames;
    List times;
    for (const int frame : tag.frames) {
        frames.push_back(names[frame]);
        times.emplace_back(sheet.frames[frame].ms);
    }
    const bool is_even = std::ranges::count(times, times.front()) == std::ssize(times);
    Node node{{"frames", std::move(frames)}, {"ms", is_even ? times.front() : Value(times)}};
    if (!tag.loop)
        node.set("loop", false);
    return node;
}

/// Adds what the game looks for and the tags lack.
void complete(Node& animations, Facing drawn) {
    const auto offer = [&](const std::string& name, const std::string& model, bool mirror) {
        if (animations.has(name) || !animations.has(model))
            return;
        Node copy = animations[model].as_node();
        if (mirror)
            copy.set("mirror", true);
        animations.set(name, std::move(copy));
    };
    for (const std::string way : {"", "_down", "_up", "_left", "_right"})
        offer("walk" + way, "run" + way, false);
    const bool has_sides = animations.has("walk_left") || animations.has("walk_right") || animations.has("walk_down");
    for (const std::string state : {"walk", "idle"}) {
        offer(state + "_left", state + "_right", true);
        offer(state + "_right", state + "_left", true);
        if (!has_sides && (drawn == Facing::Left || drawn == Facing::Right))
            offer(state + (drawn == Facing::Left ? "_right" : "_left"), state, true);
    }
}

} // namespace

bool is_aseprite(const Node& root) {
    return root.has("frames") && root["meta"].is(Value::Kind::Node);
}

AsepriteSheet read_aseprite(const File& file) {
    AsepriteSheet sheet;
    for (const Value& entry : file.root["frames"].as_list())
        add_frame(sheet, entry, file.path);
    for (const Member& entry : file.root["frames"].as_node().members)
        add_frame(sheet, entry.value, file.path);
    if (sheet.frames.empty())
        throw Error(file.path, "", "it has no frames");
    for (const Value& tag : file.root["meta"]["frameTags"].as_list())
        sheet.tags.push_back(read_tag(tag, static_cast<int>(sheet.frames.size()), file.path));
    // Older versions wrote the whole path that the sheet had on the artist's machine.
    const Path named = resolve_reference(file.path, file.root["meta"]["image"].as_string());
    for (const Path& image : {named, resolve_reference(file.path, name_of(named)),
                              resolve_reference(file.path, stem_of(file.path) + ".png")})
        if (sheet.image.empty() && is_file(image))
            sheet.image = image;
    if (sheet.image.empty())
        throw Error(file.path, "meta.image", fmt::format("the sheet, \"{}\", is missing", name_of(named)));
    return sheet;
}

std::string animation_name(std::string_view tag) {
    std::string state;
    std::string way;
    for (const std::string& typed : words_in(tag)) {
        const std::string_view word = usual_word(typed);
        if (way.empty() && parse_facing(word))
            way = word;
        else
            state.append(state.empty() ? "" : "_").append(word);
    }
    return (state.empty() ? "walk" : state) + (way.empty() ? "" : "_" + way);
}

Node sprite_from_aseprite(const AsepriteSheet& sheet, IVec2 size, Facing drawn) {
    const std::optional<SheetGrid> grid = grid_of(sheet, size);
    Node frames;
    List names;
    for (const AsepriteSheet::Frame& frame : sheet.frames) {
        if (grid) {
            const IVec2 cell = grid->cell_at(frame.source.position());
            names.emplace_back(cell.y * grid->cells(size).x + cell.x);
        } else {
            frames.members.push_back({fmt::format("frame_{}", names.size()), frame_node(frame)});
            names.emplace_back(frames.members.back().key);
        }
    }
    std::vector<AsepriteSheet::Tag> tags = sheet.tags;
    if (tags.empty()) {
        tags = {{"idle", {0}}, {"walk", std::vector<int>(names.size())}};
        std::iota(tags.back().frames.begin(), tags.back().frames.end(), 0);
    }
    Node animations;
    for (const AsepriteSheet::Tag& tag : tags) {
        const std::string name = animation_name(tag.name);
        animations.set(animations.has(name) ? fmt::format("{}_{}", name, animations.members.size()) : name,
                       animation_of(sheet, tag, names));
    }
    complete(animations, drawn);
    return {grid ? Member{"grid", grid->to_node()} : Member{"frames", std::move(frames)},
            {"animations", std::move(animations)}};
}

} // namespace bramble::editor
