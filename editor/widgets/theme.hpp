#pragma once

#include "engine/core/color.hpp"

/// The editor's colours, by what they are for.
namespace bramble::editor::theme {

inline constexpr Color chrome{24, 26, 32};
inline constexpr Color panel{35, 38, 47};
inline constexpr Color popup{44, 48, 59};
/// Behind maps and pictures.
inline constexpr Color backdrop{17, 18, 23};
inline constexpr Color field{23, 25, 31};
inline constexpr Color control{58, 63, 78};
inline constexpr Color border{66, 72, 89};
/// Laid over whatever is under the pointer.
inline constexpr Color hover{255, 255, 255, 20};

inline constexpr Color text{226, 229, 237};
inline constexpr Color dim{151, 158, 176};
inline constexpr Color faint{101, 108, 126};

inline constexpr Color accent{124, 98, 230};
inline constexpr Color bright{178, 160, 255};
inline constexpr Color selection{72, 62, 128};
inline constexpr Color success{112, 204, 140};
inline constexpr Color warning{240, 190, 90};
inline constexpr Color error{244, 112, 112};

} // namespace bramble::editor::theme
