#pragma once

#include <array>
#include <string>

namespace bramble::editor {

/// The areas that hold panels.
enum class Dock { LeftTop, LeftBottom, RightTop, RightBottom, Bottom };

/// How the window is divided. It is remembered from one run to the next.
struct LayoutSettings {
    // In pixels of an ordinary screen.
    float left_width = 280;
    float right_width = 300;
    float bottom_height = 170;
    // The share of a side that its upper area has.
    float left_split = 0.68F;
    float right_split = 0.36F;
    /// Multiplies the screen's own scale.
    float scale = 1;
    bool bottom_open = false;
    /// The title of the panel in front, by Dock.
    std::array<std::string, 5> fronts;

    std::string& front(Dock dock) { return fronts.at(static_cast<std::size_t>(dock)); }
    bool operator==(const LayoutSettings&) const = default;
};

/// The defaults, for whatever the file lacks or has wrong.
LayoutSettings load_layout();
/// Throws Error. Leaves alone a file that a newer Bramble wrote.
void save_layout(const LayoutSettings& layout);

} // namespace bramble::editor
