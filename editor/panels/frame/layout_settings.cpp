#include "editor/panels/frame/layout_settings.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/places.hpp"
#include "engine/tiled/file.hpp"

#include <algorithm>

namespace bramble::editor {
namespace {

constexpr int layout_format = 1;

struct Measure {
    std::string_view key;
    float LayoutSettings::* member;
    double least;
    double most;
};

constexpr std::array<Measure, 6> measures{{
    {"left_width", &LayoutSettings::left_width, 100, 2000},
    {"right_width", &LayoutSettings::right_width, 100, 2000},
    {"bottom_height", &LayoutSettings::bottom_height, 60, 2000},
    {"left_split", &LayoutSettings::left_split, 0.1, 0.9},
    {"right_split", &LayoutSettings::right_split, 0.1, 0.9},
    {"scale", &LayoutSettings::scale, 0.5, 3},
}};

Path layout_file() {
    return join_path(config_folder(), "editor.json");
}

Node stored_layout() {
    try {
        return load_file(layout_file(), FileKind::Data).root;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

LayoutSettings load_layout() {
    const Node stored = stored_layout();
    LayoutSettings layout;
    if (stored["format"].as_int() != layout_format)
        return layout;
    for (const auto& [key, member, least, most] : measures)
        layout.*member = static_cast<float>(std::clamp(stored[key].as_double(layout.*member), least, most));
    layout.bottom_open = stored["bottom_open"].as_bool();
    const List& fronts = stored["fronts"].as_list();
    for (std::size_t dock = 0; dock < std::min(fronts.size(), layout.fronts.size()); ++dock)
        layout.fronts.at(dock) = fronts[dock].as_string();
    return layout;
}

void save_layout(const LayoutSettings& layout) {
    if (const int format = stored_layout()["format"].as_int(); format > layout_format)
        throw Error(layout_file(), "", "a newer Bramble wrote it (format " + std::to_string(format) + ")");
    File file{layout_file(), FileKind::Data, {{"format", layout_format}}};
    for (const Measure& measure : measures)
        file.root.set(measure.key, static_cast<double>(layout.*measure.member));
    file.root.set("bottom_open", layout.bottom_open);
    file.root.set("fronts", List(layout.fronts.begin(), layout.fronts.end()));
    make_folders(config_folder());
    save_file(file);
}

} // namespace bramble::editor
