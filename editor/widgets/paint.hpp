#pragma once

#include "editor/widgets/theme.hpp"
#include "engine/content/images/image.hpp"

#include <array>
#include <span>
#include <string_view>

namespace bramble {
class DrawList;
} // namespace bramble

// Drawing at given pixels of the screen, clipped to the current region. None of it moves the layout on.
namespace bramble::editor::ui {

void fill(const Rect& area, Color color, float rounding = 0);
/// A frame just inside `area`.
void outline(const Rect& area, Color color, float thickness = 1, float rounding = 0);
void polyline(std::span<const Vec2> points, bool closed, Color color, float thickness = 1);
/// The polygon must be convex.
void fill_polygon(std::span<const Vec2> points, Color color);
void disc(Vec2 centre, float radius, Color color);

void image(const ImageRef& picture, const IRect& source, const Rect& area, Color tint = {});
/// The same on any four corners: those of `source`, clockwise from its top left.
void image(const ImageRef& picture, const IRect& source, const std::array<Vec2, 4>& corners, Color tint = {});
/// Where a picture of `size` goes to be as large as fits in the middle of `area`, at a whole zoom from 2 up.
Rect fitted(IVec2 size, const Rect& area);
void fitted_image(const ImageRef& picture, const IRect& source, const Rect& area, Color tint = {});

enum class Align { Left, Centre, Right };

Vec2 text_size(std::string_view text);
/// One line, midway up `area`, cut short with an ellipsis if it is too long.
void text_in(const Rect& area, std::string_view text, Color color = theme::text, Align align = Align::Left);
/// One line on a dark plate, so that it can be read over a map.
void tag(Vec2 centre, std::string_view text, Color color = theme::text);

/// Shows, opaque, what the engine's renderer draws. Gives the list to fill, whose 0,0 is the corner of `area`; or null
/// if there is no need, because this pass is not drawn or `version` is not 0 and the same as last time.
DrawList* picture(std::string_view name, const Rect& area, Color background, std::uint64_t version = 0);

} // namespace bramble::editor::ui
