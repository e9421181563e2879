#include "editor/cli/subcommand.hpp"
#include "engine/content/library.hpp"
#include "engine/content/tilesets/width_change.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/terminal.hpp"
#include "engine/core/text.hpp"
#include "engine/draw/scene.hpp"
#include "engine/gl/renderer.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "engine/platform/pacer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace bramble::editor {
namespace {

/// The picture is in memory whole while it is compressed, at four bytes a pixel.
constexpr double most_pixels = 1 << 30;
constexpr double longest_side = 1 << 20;
/// Past this, a float no longer tells map pixels apart.
constexpr int farthest = 1 << 24;
constexpr int band_height = 256;

/// A line on a terminal that appears once the work has taken a while, and is wiped at the end.
class RenderProgress {
public:
    RenderProgress() = default;
    RenderProgress(const RenderProgress&) = delete;
    RenderProgress& operator=(const RenderProgress&) = delete;
    ~RenderProgress() {
        if (shown_)
            std::fputs("\r\033[K", stderr);
    }

    void show(const std::string& text) {
        shown_ = shown_ || (seconds_now() - start_ > 0.5 && messages_go_to_terminal());
        if (shown_)
            fmt::print(stderr, "\r\033[K{}", text);
    }

private:
    double start_ = seconds_now();
    bool shown_ = false;
};

template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number number{};
    text = trimmed(text);
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

double scale_from(const Arguments& arguments) {
    const auto given = arguments.find("--scale");
    const double scale = given == arguments.end() ? 1 : number_in<double>(given->second).value_or(0);
    if (!(scale >= 1e-4 && scale <= 256))
        throw UsageError(fmt::format("--scale must be a number from 0.0001 to 256, not \"{}\"", given->second));
    return scale;
}

std::optional<IRect> area_from(const Arguments& arguments) {
    const auto given = arguments.find("--area");
    if (given == arguments.end())
        return std::nullopt;
    const std::vector<std::string_view> parts = split(given->second, ',');
    std::vector<int> numbers;
    for (const std::string_view part : parts)
        if (const auto number = number_in<int>(part); number && *number >= -farthest && *number <= farthest)
            numbers.push_back(*number);
    if (parts.size() != 4 || numbers.size() != 4 || numbers[2] < 1 || numbers[3] < 1)
        throw UsageError(fmt::format("--area must be LEFT,TOP,WIDTH,HEIGHT in whole map pixels up to {}, "
                                     "with a width and height above 0, not \"{}\"",
                                     farthest, given->second));
    return IRect{numbers[0], numbers[1], numbers[2], numbers[3]};
}

IVec2 picture_size(const Path& map, const IRect& area, double scale) {
    const double width = std::max(std::floor(area.width * scale), 1.0);
    const double height = std::max(std::floor(area.height * scale), 1.0);
    if (width * height > most_pixels || std::max(width, height) > longest_side)
        throw Error(map, "",
                    fmt::format("its picture would be {:.0f}x{:.0f} pixels, and the most allowed is {:.0f} in all and "
                                "{:.0f} a side; use --scale or --area",
                                width, height, most_pixels, longest_side));
    return {width, height};
}

void draw_in_bands(const DrawList& list, PngEncoder& encoder, RenderProgress& progress) {
    const OffscreenContext context;
    Renderer renderer(OffscreenContext::gl_loader());
    const IVec2 size = list.size();
    for (int top = 0; top < size.y; top += band_height) {
        progress.show(fmt::format("Drawing: {}%", 100 * top / size.y));
        encoder.add(renderer.capture(list, {0, top, size.x, std::min(band_height, size.y - top)}).pixels);
    }
}

ExitStatus render(const Arguments& arguments) {
    const Path out = absolute_path(arguments.at("OUT"));
    if (extension_of(out) != ".png")
        throw UsageError(fmt::format("{}: OUT must end in .png", arguments.at("OUT")));
    const double scale = scale_from(arguments);
    const std::optional<IRect> asked = area_from(arguments);

    RenderProgress progress;
    Library library;
    const SceneMap map{library.get<Map>(absolute_path(arguments.at("MAP")))};
    require_files(*map.map);
    if (library.sources().contains(out))
        throw Error(out, "", "the map is drawn from this image, so it is not overwritten");
    for (const Gap& gap : map.map->gaps)
        fmt::print(stderr, "warning: {}\n", gap.error.what());
    std::set<std::string> warned;
    for (const Tileset* const tileset : tilesets_in_use(*map.map))
        if (tileset->width_change && warned.insert(width_warning(*tileset).what()).second)
            fmt::print(stderr, "warning: {}\n", width_warning(*tileset).what());

    const IRect area = asked.value_or(picture_bounds(*map.map));
    DrawList list;
    list.reset(picture_size(map.map->file, area, scale), {0, 0, 0, 0});
    draw_scene(list, {.maps = {&map, 1}, .parallax = false},
               {area.position(), static_cast<float>(scale), IRect::at({}, list.size())});
    PngEncoder encoder(list.size());
    draw_in_bands(list, encoder, progress);
    progress.show("Compressing...");
    write_file(out, encoder.finish());
    return Done;
}

} // namespace

Subcommand render_subcommand() {
    return {"render",
            "Draw a map into a PNG",
            {{"MAP", "The map to draw"},
             {"OUT", "The .png file to write"},
             {"--scale", "Picture pixels to a map pixel; 1 by default", "S"},
             {"--area", "The map pixels to draw; the whole map by default", "LEFT,TOP,WIDTH,HEIGHT"}},
            render};
}

} // namespace bramble::editor
