#pragma once

#include <string_view>

/// Glyphs of Fork Awesome, which may stand in any text. To add one, take its code from that font's CSS file.
namespace bramble::editor::icon {

using Icon = std::string_view;

inline constexpr Icon add = "\uf067";
inline constexpr Icon remove = "\uf068";
inline constexpr Icon close = "\uf00d";
inline constexpr Icon trash = "\uf014";
inline constexpr Icon duplicate = "\uf24d";
inline constexpr Icon rename = "\uf040";
inline constexpr Icon check = "\uf00c";
inline constexpr Icon search = "\uf002";
inline constexpr Icon settings = "\uf013";
inline constexpr Icon more = "\uf141";

inline constexpr Icon up = "\uf062";
inline constexpr Icon down = "\uf063";
inline constexpr Icon left = "\uf060";
inline constexpr Icon right = "\uf061";
inline constexpr Icon folded = "\uf0da";
inline constexpr Icon unfolded = "\uf0d7";
inline constexpr Icon parent = "\uf148";

inline constexpr Icon undo = "\uf0e2";
inline constexpr Icon redo = "\uf01e";
inline constexpr Icon save = "\uf0c7";
inline constexpr Icon open = "\uf115";
inline constexpr Icon file = "\uf016";
inline constexpr Icon folder = "\uf07b";
inline constexpr Icon home = "\uf015";
inline constexpr Icon history = "\uf1da";

inline constexpr Icon warning = "\uf071";
inline constexpr Icon error = "\uf06a";
inline constexpr Icon info = "\uf05a";

inline constexpr Icon shown = "\uf06e";
inline constexpr Icon hidden = "\uf070";
inline constexpr Icon locked = "\uf023";
inline constexpr Icon unlocked = "\uf13e";
inline constexpr Icon highlight = "\uf0eb";
inline constexpr Icon grid = "\uf00a";
inline constexpr Icon snap = "\uf076";
inline constexpr Icon fit = "\uf0b2";
inline constexpr Icon zoom_in = "\uf00e";
inline constexpr Icon zoom_out = "\uf010";

inline constexpr Icon brush = "\uf1fc";
inline constexpr Icon terrain = "\uf06c";
inline constexpr Icon terrain_fill = "\uf18c";
inline constexpr Icon bucket = "\uf043";
inline constexpr Icon rectangle = "\uf0c8";
inline constexpr Icon ellipse = "\uf111";
inline constexpr Icon eraser = "\uf12d";
inline constexpr Icon select = "\uf125";
inline constexpr Icon wand = "\uf0d0";
inline constexpr Icon same = "\uf009";
inline constexpr Icon collision = "\uf132";
inline constexpr Icon random = "\uf074";
inline constexpr Icon flip_across = "\uf07e";
inline constexpr Icon flip_down = "\uf07d";
inline constexpr Icon rotate = "\uf021";

inline constexpr Icon pointer = "\uf245";
inline constexpr Icon place = "\uf041";
inline constexpr Icon outline = "\uf096";
inline constexpr Icon point = "\uf192";
inline constexpr Icon ring = "\uf10c";
inline constexpr Icon polygon = "\uf006";
inline constexpr Icon letter = "\uf031";
inline constexpr Icon polyline = "\uf1e0";

inline constexpr Icon map = "\uf278";
inline constexpr Icon image = "\uf03e";
inline constexpr Icon objects = "\uf1b3";
inline constexpr Icon object = "\uf1b2";
inline constexpr Icon tree = "\uf1bb";
inline constexpr Icon person = "\uf007";
inline constexpr Icon animation = "\uf008";
inline constexpr Icon script = "\uf0f6";
inline constexpr Icon sound = "\uf001";
inline constexpr Icon world = "\uf0ac";

inline constexpr Icon flag = "\uf024";
inline constexpr Icon item = "\uf219";
inline constexpr Icon chest = "\uf187";
inline constexpr Icon key = "\uf084";
inline constexpr Icon warp = "\uf090";
inline constexpr Icon trigger = "\uf0e7";
inline constexpr Icon wall = "\uf05e";
inline constexpr Icon talk = "\uf0e5";
inline constexpr Icon play = "\uf04b";
inline constexpr Icon pause = "\uf04c";
inline constexpr Icon stop = "\uf04d";
inline constexpr Icon play_title = "\uf144";
inline constexpr Icon step = "\uf051";
inline constexpr Icon fast = "\uf04e";
inline constexpr Icon record = "\uf03d";
inline constexpr Icon fly = "\uf1d8";
inline constexpr Icon loud = "\uf028";
inline constexpr Icon enlarge = "\uf065";
inline constexpr Icon keyboard = "\uf11c";
inline constexpr Icon waiting = "\uf017";

} // namespace bramble::editor::icon
