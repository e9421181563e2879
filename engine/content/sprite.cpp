#include "engine/content/sprite.hpp"

#include "engine/content/library.hpp"
#include "engine/content/record.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>
#include <glm/common.hpp>

#include <algorithm>

namespace bramble {
namespace {

constexpr int most_pixels = 16384;
constexpr int longest_frame_ms = 60'000;
constexpr std::size_t most_frames = 10'000;

Field pixels(std::string_view key, std::string_view help, int least, Value fallback = {}) {
    const bool required = fallback.is_null();
    return {key, FieldKind::Int, help, std::move(fallback), static_cast<double>(least), most_pixels, required};
}

Field exact_pixels(std::string_view key, std::string_view help, double least) {
    return {.key = key, .kind = FieldKind::Float, .help = help, .least = least, .most = most_pixels, .required = true};
}

/// Finds frames by their number in the grid or by their name.
class FrameCutter {
public:
    FrameCutter(const Record& sprite, const Path& file, IVec2 sheet) : sprite_(sprite), file_(file), sheet_(sheet) {}

    SpriteFrame cut(const Value& which, const std::string& place) const {
        const SpriteFrame frame = which.is_number() ? numbered(which.as_int(), place) : named(which, place);
        if (!IRect::at({}, sheet_).contains(frame.source))
            throw Error(file_, place,
                        fmt::format("frame {} lies outside the picture, which is {}x{}", format_json(which), sheet_.x,
                                    sheet_.y));
        return {frame.source, frame.offset - anchor(frame)};
    }

private:
    Vec2 anchor(const SpriteFrame& frame) const {
        const Record given = sprite_.record("anchor");
        if (sprite_.has("anchor"))
            return {given["x"].as_double(), given["y"].as_double()};
        return frame.offset + Vec2(frame.source.width / 2, std::max(frame.source.height - 3, 0));
    }

    SpriteFrame numbered(int number, const std::string& place) const {
        const Record grid = sprite_.record("grid");
        const IVec2 size{grid["width"].as_int(sheet_.x), grid["height"].as_int(sheet_.y)};
        const int margin = grid["margin"].as_int();
        const IVec2 stride = size + grid["spacing"].as_int();
        const IVec2 cells = glm::max((sheet_ - margin + grid["spacing"].as_int()) / stride, 1);
        if (number < 0 || number >= cells.x * cells.y)
            throw Error(file_, place,
                        fmt::format("there is no frame {}; the grid has 0 to {}", number, cells.x * cells.y - 1));
        return {IRect::at(IVec2(number % cells.x, number / cells.x) * stride + margin, size)};
    }

    SpriteFrame named(const Value& name, const std::string& place) const {
        const Node& frames = sprite_["frames"].as_node();
        const Value* const found = frames.find(name.as_string());
        if (!found) {
            std::vector<std::string_view> names;
            names.reserve(frames.members.size());
            for (const Member& member : frames.members)
                names.emplace_back(member.key);
            throw Error(file_, place, unknown_word("frame", name.as_string(), names));
        }
        const Record frame = sprite_.entry("frames", *found);
        return {{frame["x"].as_int(), frame["y"].as_int(), frame["width"].as_int(), frame["height"].as_int()},
                {frame["offset_x"].as_int(), frame["offset_y"].as_int()}};
    }

    const Record& sprite_;
    const Path& file_;
    IVec2 sheet_;
};

Animation read_animation(const std::string& name, const Record& record, const FrameCutter& cutter, const Path& file) {
    const std::string place = "animations." + name;
    const List& frames = record["frames"].as_list();
    const Value& times = record["ms"];
    if (frames.empty() || frames.size() > most_frames)
        throw Error(file, place, fmt::format("\"frames\" must be a list of 1 to {} frames", most_frames));
    if (times.is(Value::Kind::List) && times.as_list().size() != frames.size())
        throw Error(file, place,
                    fmt::format("\"ms\" has {} times for {} frames", times.as_list().size(), frames.size()));

    Animation animation{.name = name, .loop = record["loop"].as_bool(), .mirror = record["mirror"].as_bool()};
    int end = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const int time = (times.is(Value::Kind::List) ? times.as_list()[i] : times).as_int();
        if (time < 1 || time > longest_frame_ms)
            throw Error(file, place, fmt::format("\"ms\" must be from 1 to {}", longest_frame_ms));
        animation.frames.push_back(cutter.cut(frames[i], place));
        animation.ends.push_back(end += time);
    }
    return animation;
}

/// An animation's name without its facing.
std::string_view state_in(std::string_view name) {
    const std::size_t cut = name.rfind('_');
    return cut != std::string_view::npos && parse_facing(name.substr(cut + 1)) ? name.substr(0, cut) : name;
}

bool is_called(std::string_view name, std::string_view state, std::string_view facing) {
    if (facing.empty())
        return name == state;
    return name.size() == state.size() + 1 + facing.size() && name.starts_with(state) && name[state.size()] == '_' &&
           name.ends_with(facing);
}

} // namespace

Fields sprite_fields() {
    using enum FieldKind;
    static const std::vector<Field> fields{
        {.key = "image", .kind = ImageFile, .help = "The sheet.", .required = true},
        {"transparent", Color, "A colour that is not drawn."},
        {.key = "grid",
         .kind = Record,
         .help = "Cuts the sheet into frames, numbered from 0, row by row.",
         .members = {pixels("width", "Of one frame.", 1), pixels("height", "Of one frame.", 1),
                     pixels("margin", "Before the first frame.", 0, 0), pixels("spacing", "Between frames.", 0, 0)}},
        {.key = "anchor",
         .kind = Record,
         .help = "The centre of the feet, from a frame's top-left corner.",
         .members = {exact_pixels("x", "From the left.", -most_pixels),
                     exact_pixels("y", "From the top.", -most_pixels)}},
        {.key = "feet",
         .kind = Record,
         .help = "The box that an actor collides by.",
         .members = {exact_pixels("width", "In pixels.", 1), exact_pixels("height", "In pixels.", 1)}},
        {.key = "frames",
         .kind = Dictionary,
         .help = "Frames with names of their own.",
         .members = {pixels("x", "From the sheet's left.", 0), pixels("y", "From the sheet's top.", 0),
                     pixels("width", "In pixels.", 1), pixels("height", "In pixels.", 1),
                     pixels("offset_x", "How much was trimmed from its left.", -most_pixels, 0),
                     pixels("offset_y", "How much was trimmed from its top.", -most_pixels, 0)}},
        {.key = "animations",
         .kind = Dictionary,
         .help = "Named STATE or STATE_FACING, such as walk_left.",
         .members = {{.key = "frames", .kind = Any, .help = "Numbers in the grid, or names.", .required = true},
                     {"ms", Any, "How long a frame shows: one number, or one for each frame.", 150},
                     {"loop", Bool, "Starts again after the last frame.", true},
                     {"mirror", Bool, "Flips it from left to right.", false}}},
    };
    return fields;
}

const SpriteFrame& Animation::frame_at(std::int64_t milliseconds) const {
    const std::int64_t time = loop ? milliseconds % ends.back() : std::min<std::int64_t>(milliseconds, ends.back() - 1);
    return frames[std::ranges::upper_bound(ends, time) - ends.begin()];
}

Pose Sprite::pose(std::string_view state, Facing facing, std::int64_t milliseconds) const {
    const auto find = [this](std::string_view wanted, std::string_view way = {}) -> const Animation* {
        const auto found =
            std::ranges::find_if(animations, [&](const Animation& a) { return is_called(a.name, wanted, way); });
        return found == animations.end() ? nullptr : &*found;
    };
    const Animation* playing = find(state, name_of(facing));
    // A plain `idle` must not hide a walk that faces the right way.
    if (!playing && state != "idle")
        playing = find(state);
    if (!playing)
        playing = find("idle", name_of(facing));
    if (!playing) {
        playing = find("walk", name_of(facing));
        milliseconds = playing ? 0 : milliseconds;
    }
    if (!playing)
        playing = find("idle");
    if (!playing)
        playing = &animations.front();

    const SpriteFrame& frame = playing->frame_at(milliseconds);
    Rect area = Rect::at(frame.offset, Vec2(frame.source.size()));
    if (playing->mirror)
        area.x = -area.right();
    return {frame.source, area, playing->mirror};
}

bool Sprite::has_state(std::string_view state) const {
    return std::ranges::any_of(animations,
                               [&](const Animation& animation) { return state_in(animation.name) == state; });
}

std::vector<std::string> Sprite::states() const {
    std::vector<std::string> found;
    for (const Animation& animation : animations)
        if (std::ranges::find(found, state_in(animation.name)) == found.end())
            found.emplace_back(state_in(animation.name));
    return found;
}

Sprite Sprite::load(Library& library, const Path& path) {
    const auto file = load_record(library, path, sprite_format, sprite_fields());
    const Record record(file->root, sprite_fields());
    const Path sheet = resolve_reference(path, record["image"].as_string());
    if (!library.exists(sheet))
        throw Error(path, "image", fmt::format("{} is missing", format_json(record["image"])));

    Sprite sprite{path, load_image(library, sheet, parse_color(record["transparent"].as_string()))};
    if (record.has("feet"))
        sprite.feet = Vec2(record["feet"]["width"].as_double(), record["feet"]["height"].as_double());
    const FrameCutter cutter(record, path, sprite.image->size);
    for (const Member& animation : record["animations"].as_node().members)
        sprite.animations.push_back(
            read_animation(animation.key, record.entry("animations", animation.value), cutter, path));
    if (sprite.animations.empty())
        sprite.animations.push_back({"idle", {cutter.cut(0, "grid")}, {1}});
    return sprite;
}

} // namespace bramble
